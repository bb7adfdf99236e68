// The choice of a board, rules, level and symbols. It is remembered, and offers only what can be had.

import { ask, newestOnly } from "../engine.js";
import { Choices } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { loadObject, store } from "../shell/storage.js";
import { causeOf } from "../shell/words.js";

/** @type {[string, string][]} */
export const BOARDS = [4, 6, 9, 12, 16, 25].map((size) => [String(size), `${size}×${size}`]);
BOARDS.push(["samurai", "Samurai"]);
const RULES = { killer: "Killer", jigsaw: "Jigsaw", x: "X", windoku: "Windoku" };
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", extreme: "Extreme" };
const SYMBOLS = { digits: "Digits", letters: "Letters", shapes: "Shapes" };

export class OrderChoices {
  #boards = new Choices("Board", BOARDS, () => this.update());
  #rules = new Choices("Extra rules", RULES, () => this.update(), { several: true });
  #levels = new Choices("Level", LEVELS, () => this.update());
  #symbols = new Choices("Symbols", SYMBOLS, () => this.update());
  #problem = h("p", { class: "problem", role: "status" });
  fields = [
    ...[this.#boards, this.#rules, this.#levels, this.#symbols].map(({ element }) => element),
    this.#problem,
  ];

  /**
   * @param {(canBeHad: boolean, signal: AbortSignal) => void} changed Its signal ends at the next change.
   * @param {AbortSignal} signal
   */
  constructor(changed, signal) {
    this.changed = changed;
    this.fresh = newestOnly(signal);
    const last = loadObject("order");
    /** @type {[Choices, string, string][]} */
    const usual = [
      [this.#boards, last.board, "9"],
      [this.#levels, last.level, "easy"],
      [this.#symbols, last.symbols, "digits"],
    ];
    for (const [choices, chosen, fallback] of usual) {
      choices.value = choices.inputs.some(({ value }) => value === chosen) ? chosen : fallback;
    }
    this.#rules.values = Array.isArray(last.rules) ? last.rules : [];
  }

  /** @returns {Order} */
  get order() {
    const [{ value: board }, { values: variant }] = [this.#boards, this.#rules];
    const level = /** @type {Level} */ (this.#levels.value);
    return board === "samurai"
      ? { variant: [...variant, board], level }
      : { variant, size: Number(board), level };
  }

  get symbols() {
    return /** @type {SymbolKind} */ (this.#symbols.element.hidden ? "digits" : this.#symbols.value);
  }

  async update() {
    const [signal, levels, { value: board }, { values: rules }] = [
      this.fresh(),
      this.#levels,
      this.#boards,
      this.#rules,
    ];
    this.#symbols.element.hidden = !(Number(board) <= 6) || rules.includes("killer");
    store(
      "order",
      JSON.stringify({ version: 1, board, rules, level: levels.value, symbols: this.#symbols.value }),
    );
    try {
      const offered = await ask("app/levels", { ...this.order, level: undefined }, signal);
      levels.offer((level) => offered.some((other) => other === level));
      levels.value ??= offered[offered.length - 1];
      this.#problem.textContent = "";
    } catch (error) {
      signal.throwIfAborted();
      this.#problem.textContent = causeOf(error);
    }
    this.changed(this.#problem.textContent === "", signal);
  }
}
