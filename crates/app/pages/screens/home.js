// The start page: games under way, the daily puzzle, and a new game to order.

import { picture } from "../board/picture.js";
import { ask } from "../engine.js";
import { progress } from "../game/record.js";
import { shelf } from "../game/shelf.js";
import { newGame, today } from "../game/start.js";
import { button, linkButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { capitalised, counted } from "../shell/words.js";
import { gameLink } from "./games.js";
import { OrderChoices } from "./order.js";

const MOST_UNDER_WAY = 3;

/** @param {Visit} visit */
export async function home({ signal }) {
  const { games, unreadable } = shelf();
  const underWay = games
    .filter((game) => !game.practice && !progress(game).isSolved)
    .slice(0, MOST_UNDER_WAY);
  return h(
    "div",
    { class: "page wide home" },
    h("h1", { class: "unseen" }, "Play Sudoku"),
    unreadable.length > 0 &&
      h(
        "p",
        { class: "card bad" },
        `${counted(unreadable.length, "saved game")} cannot be read, and will be kept. `,
        h("a", { href: "#/games" }, "See why"),
      ),
    underWay.length > 0 &&
      h("section", {}, h("h2", {}, "Continue"), h("div", { class: "tiles" }, ...underWay.map(gameLink))),
    await orderForm(signal),
    h(
      "div",
      { class: "tiles" },
      daily(signal),
      invitation(
        "Your own puzzle",
        "Paste one, open a file, or copy it from a newspaper.",
        linkButton("Enter a puzzle", "#/enter"),
      ),
      invitation(
        "New to Sudoku?",
        "Solve your first one with a guide beside you.",
        linkButton("Start learning", "#/learn/first-solve"),
      ),
    ),
  );
}

/** @type {(title: string, text: string, action: Child) => HTMLElement} */
const invitation = (title, text, action) =>
  h("section", { class: "card invitation" }, h("h2", {}, title), h("p", { class: "quiet" }, text), action);

/** @param {AbortSignal} signal */
function daily(signal) {
  const { date, order, game } = today();
  const day = new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  const action = game
    ? linkButton(progress(game).isSolved ? "Solved. Look again" : "Continue today's", `#/play/${game.id}`)
    : button("Play today's", () => newGame(order, { daily: date }, signal));
  return invitation(
    "Daily puzzle",
    `${day}. ${capitalised(order.level)}, and the same for everyone.`,
    action,
  );
}

/** @param {AbortSignal} signal */
async function orderForm(signal) {
  const preview = h("div", { class: "preview" });
  const start = h("button", { class: "button primary large" }, "New game");
  const choices = new OrderChoices(changed, signal);
  /** @type {Promise<Puzzle> | undefined} */
  let early;

  /**
   * @param {boolean} canBeHad
   * @param {AbortSignal} signal
   */
  async function changed(canBeHad, signal) {
    const { order, symbols } = choices;
    start.disabled = !canBeHad;
    preview.classList.add("stale");
    // One classic grid in hundreds is extreme, so the search starts while the player reaches for the button.
    const isRare = order.level === "extreme" && order.size === 9 && order.variant?.length === 0;
    early = isRare ? ask("api/v1/generate", order, signal) : undefined;
    const sample = canBeHad && (await ask("api/v1/generate", { ...order, level: "easy", seed: 9 }, signal));
    if (!sample || !sample.solution) return;
    fill(preview, (await picture(sample, "A puzzle of this kind", { signal, symbols })).element);
    preview.classList.remove("stale");
  }

  await choices.update();
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return newGame(choices.order, { symbols: choices.symbols }, signal, early);
  };
  const form = h("form", { submit }, h("h2", {}, "Choose a puzzle"), ...choices.fields, start);
  return h("section", { class: "card order" }, form, preview);
}
