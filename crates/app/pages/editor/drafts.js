// The puzzle being entered and those before it. They are read from storage each time, so tabs agree.

import { load, loadObject, store } from "../shell/storage.js";
import { emptyDraft } from "./draft.js";

/** In characters of JSON. The oldest drafts go beyond it. */
const ROOM = 100_000;

export class Drafts {
  #text = /** @type {string | null} */ (null);
  #list = /** @type {Puzzle[]} */ ([]);

  get #all() {
    if (this.#text !== load("drafts")) {
      const { drafts } = loadObject("drafts");
      const isPuzzle = (/** @type {any} */ draft) =>
        typeof draft?.givens === "string" && Number.isInteger(draft.size);
      [this.#text, this.#list] = [load("drafts"), Array.isArray(drafts) ? drafts.filter(isPuzzle) : []];
    }
    return this.#list;
  }

  /** @param {Puzzle[]} drafts */
  set #all(drafts) {
    const kept = Math.max(2, Math.floor(ROOM / JSON.stringify(drafts.at(-1) ?? "").length));
    store("drafts", JSON.stringify({ version: 1, drafts: drafts.slice(-kept) }));
  }

  get current() {
    return this.#all.at(-1) ?? emptyDraft("9");
  }

  get canUndo() {
    return this.#all.length > 0;
  }

  /** @param {Puzzle} draft */
  add(draft) {
    this.#all = [...this.#all, draft];
  }

  undo() {
    this.#all = this.#all.slice(0, -1);
  }
}
