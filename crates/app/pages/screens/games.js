// The list of saved games.

import { download, exportGames, importGames } from "../game/files.js";
import { progress, titleOf } from "../game/record.js";
import { deleteGame, secondsOf, shelf } from "../game/shelf.js";
import { button, fileButton, iconButton, linkButton } from "../shell/controls.js";
import { askFirst, patiently } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { settings } from "../shell/settings.js";
import { capitalised, counted, duration } from "../shell/words.js";

/** @param {SavedGame} game */
export function gameLink(game) {
  const { open, filled, isSolved } = progress(game);
  const day = new Date(game.played).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const facts = [
    game.level && capitalised(game.level),
    isSolved ? "solved" : `${filled} of ${open} filled`,
    settings.timer && duration(secondsOf(game.id)),
    day,
  ];
  return h(
    "a",
    { class: "card game", href: `#/play/${game.id}` },
    h("strong", {}, titleOf(game)),
    h("span", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    !isSolved && h("progress", { max: open, value: filled, "aria-hidden": true }),
  );
}

/** @param {Visit} visit */
export async function games({ signal }) {
  const [lists, report] = [h("div", { class: "stack" }), h("div", { role: "status", class: "outcome" })];

  /** @type {(what: string, ids: string[]) => void} */
  const remove = (what, ids) =>
    askFirst(
      `Delete ${what}?`,
      "Marks, history and time go too. This cannot be undone.",
      "Delete",
      () => (ids.forEach(deleteGame), list()),
    );

  /** @param {SavedGame} game */
  const row = (game) =>
    h(
      "li",
      {},
      gameLink(game),
      iconButton("save", `Export ${titleOf(game)}`, () => exportGames([game])),
      iconButton("remove", `Delete ${titleOf(game)}`, () => remove("this game", [game.id])),
    );

  /** @param {{ id: string, text: string, cause: string }} kept */
  const damaged = ({ id, text, cause }) =>
    h(
      "li",
      {},
      h("p", { class: "card bad" }, `This game cannot be read: ${cause}. It is kept as it is.`),
      iconButton("save", "Download the unreadable game", () => download(`ninefold-${id}.json`, text)),
      iconButton("remove", "Delete the unreadable game", () => remove("this game", [id])),
    );

  /** @type {(title: string, rows: HTMLElement[], action?: Child) => Child} */
  const section = (title, rows, action) =>
    rows.length > 0 &&
    h(
      "section",
      {},
      h("div", { class: "heading" }, h("h2", {}, title), action),
      h("ul", { class: "games" }, ...rows),
    );

  function list() {
    const { games, unreadable } = shelf();
    const kindOf = (/** @type {SavedGame} */ game) =>
      game.practice ? "practice" : progress(game).isSolved ? "solved" : "open";
    const [underWay, solved, practice] = ["open", "solved", "practice"].map((kind) =>
      games.filter((game) => kindOf(game) === kind),
    );
    const clear = (/** @type {SavedGame[]} */ games, /** @type {string} */ noun) =>
      button(`Delete all ${noun}s`, () =>
        remove(
          counted(games.length, noun),
          games.map(({ id }) => id),
        ),
      );
    fill(
      lists,
      section("Cannot be read", unreadable.map(damaged)),
      section("Under way", underWay.map(row)),
      section("Solved", solved.map(row), clear(solved, "solved game")),
      section("Practice", practice.map(row), clear(practice, "position")),
      games.length === 0 &&
        h(
          "div",
          { class: "card invitation" },
          h("p", {}, "Every game that you start is saved here, move by move."),
          linkButton("Start one", "#/", "primary"),
        ),
    );
  }

  /** @param {File} file */
  async function open(file) {
    const { added, known, faults } = await patiently("Importing…", signal, (signal) =>
      importGames(file, signal),
    );
    const summary = `Imported ${counted(added, "game")}.${known > 0 ? ` ${known} ${known === 1 ? "was" : "were"} here already.` : ""}`;
    fill(
      report,
      h(
        "div",
        { class: `card ${faults.length > 0 ? "bad" : "good"}` },
        ...[summary, ...faults].map((text) => h("p", {}, text)),
      ),
    );
    list();
  }

  addEventListener("storage", ({ key }) => key?.includes(".game.") && list(), { signal });
  list();
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Saved games"),
    h(
      "p",
      { class: "quiet" },
      "They are kept in this browser alone. Export them to have a copy, or to move them.",
    ),
    h(
      "div",
      { class: "row" },
      button("Export all", () => exportGames()),
      fileButton("Import", open),
    ),
    report,
    lists,
  );
}
