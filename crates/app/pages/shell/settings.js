import { checkbox, Choices } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { loadObject, store } from "./storage.js";

/** Each with its label, and whether it is on at first. */
const SWITCHES = /** @type {const} */ ({
  peers: ["Shade the cells that the selected one sees", true],
  equals: ["Highlight equal digits", true],
  conflicts: ["Mark digits that break a rule", true],
  mistakes: ["Mark every wrong digit at once", false],
  cleanUp: ["Clean up marks when a digit is placed", true],
  combinations: ["Show the combinations of a cage", true],
  timer: ["Show the timer", true],
  uniqueness: ["Let hints assume that there is one solution", true],
});

/** @type {Record<keyof SWITCHES, boolean> & { theme: string }} */
export const settings = /** @type {any} */ ({});
/** Sends `change`. */
export const settingsEvents = new EventTarget();

export function loadSettings() {
  const usual = Object.fromEntries(Object.entries(SWITCHES).map(([key, [, isOn]]) => [key, isOn]));
  Object.assign(settings, usual, { theme: "system" }, loadObject("settings"));
  document.documentElement.dataset.theme = settings.theme;
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @param {Partial<typeof settings>} changes */
function change(changes) {
  store("settings", JSON.stringify({ ...settings, ...changes, version: 1 }));
  loadSettings();
}

/** The techniques that hints and solves leave out. */
export const shunned = () => (settings.uniqueness ? [] : ["uniqueness"]);

export function openSettings() {
  const themes = { system: "As the system", light: "Light", dark: "Dark" };
  /** @type {Choices} */
  const theme = new Choices("Theme", themes, () => change({ theme: theme.value }));
  theme.value = settings.theme;
  const switches = Object.entries(SWITCHES).map(([key, [label]]) =>
    checkbox(label, settings[/** @type {keyof SWITCHES} */ (key)], (isOn) => change({ [key]: isOn })),
  );
  openDialog("Settings", theme.element, h("div", { class: "checks" }, ...switches));
}
