// Shows the screen that the address names.

import { enter } from "./editor/screen.js";
import { exportGames } from "./game/files.js";
import { openPuzzle } from "./game/start.js";
import { learn } from "./learn/screen.js";
import { technique } from "./learn/techniques.js";
import { play } from "./play/screen.js";
import { games } from "./screens/games.js";
import { home } from "./screens/home.js";
import { printing } from "./screens/print.js";
import { steps } from "./screens/steps.js";
import { button, iconButton, linkButton } from "./shell/controls.js";
import { isCancelled, notices, patiently, warn } from "./shell/dialogs.js";
import { fill, h, isForField } from "./shell/dom.js";
import { linkTo } from "./shell/links.js";
import { loadSettings, openSettings } from "./shell/settings.js";
import { hasUnsaved, storageEvents } from "./shell/storage.js";
import { causeOf } from "./shell/words.js";

/** A screen that gives nothing has gone on to another. */
const SCREENS = new Map(
  /** @type {[string, (visit: Visit) => Promise<HTMLElement | null>][]} */ (
    Object.entries({
      "": home,
      play,
      open: openPuzzle,
      enter,
      steps,
      learn,
      technique,
      print: printing,
      games,
    })
  ),
);
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const address = new URL(location.hash.slice(1).replace(/^\/*/, "/"), "https://app.invalid");
  const [, name, argument = ""] = address.pathname.split("/");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  let screen;
  try {
    const open = SCREENS.get(name);
    if (!open) throw new Error("There is no such page");
    const query = address.searchParams;
    screen = await patiently("Working…", signal, (signal) => open({ argument, query, signal }));
  } catch (error) {
    screen = failure(isCancelled(error) ? "You cancelled it." : causeOf(error));
  }
  if (signal.aborted || !screen) return;
  fill(main, screen);
  document.title = `${main.querySelector("h1")?.textContent} · Ninefold`;
  for (const link of document.querySelectorAll("nav a[data-screens]")) {
    link.ariaCurrent = link.getAttribute("data-screens")?.split(" ").includes(name) ? "page" : null;
  }
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

/** @param {string} cause */
function failure(cause) {
  const choices = h(
    "div",
    { class: "row" },
    button("Try again", show, "primary"),
    linkButton("Start page", "#/"),
  );
  return h("div", { class: "page" }, h("h1", {}, "That did not open"), h("p", {}, cause), choices);
}

document.querySelector(".masthead")?.append(iconButton("settings", "Settings", openSettings));
document.body.append(notices);
loadSettings();
addEventListener("storage", loadSettings);
addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!isCancelled(event.reason)) warn(causeOf(event.reason));
});
addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text?.trim() && !isForField(event)) location.hash = linkTo("enter", text);
});
storageEvents.addEventListener("full", () =>
  warn(
    "The browser's storage is full or switched off, so your latest moves are not saved. Export your games, or delete some.",
    button("Export", () => exportGames()),
  ),
);

const opened = new URLSearchParams(location.search).get("puzzle");
if (opened !== null) history.replaceState(null, "", location.pathname + linkTo("open", opened));
show();
