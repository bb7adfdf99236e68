// Keeps up with what the engine says of the entries: conflicts, candidates and combinations.

import { ask } from "../engine.js";

export class Referee {
  /** @type {Review | undefined} */
  review;
  conflicts = /** @type {Set<number>} */ (new Set());
  /** The entries that were last asked about. */
  #entries = "";
  /** @type {Promise<Review> | undefined} */
  #answer;

  /**
   * @param {import("../game/game.js").Game} game
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(game, changed, signal) {
    this.game = game;
    this.changed = changed;
    this.signal = signal;
    game.addEventListener("change", () => this.latest());
    this.latest();
  }

  /** The review of the entries as they are now. A question takes a millisecond, so none is cancelled. */
  latest() {
    const { entries } = this.game.position();
    if (this.#answer && entries === this.#entries) return this.#answer;
    this.#entries = entries;
    return (this.#answer = this.#ask(entries));
  }

  /** @param {string} entries */
  async #ask(entries) {
    try {
      const review = await ask(
        "app/review",
        { puzzle: { ...this.game.record.puzzle, entries } },
        this.signal,
      );
      if (entries === this.#entries) {
        [this.review, this.conflicts] = [review, new Set(review.conflicts)];
        this.changed();
      }
      return review;
    } catch (error) {
      this.#entries = "";
      throw error;
    }
  }
}
