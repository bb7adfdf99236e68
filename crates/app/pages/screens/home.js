// The start page: games under way, the daily puzzle, and a new game to order.

import { picture } from "../board/picture.js";
import { ask, newestOnly } from "../engine.js";
import { progress } from "../game/record.js";
import { shelf } from "../game/shelf.js";
import { newGame, today } from "../game/start.js";
import { button, Choices, linkButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { loadObject, store } from "../shell/storage.js";
import { capitalised, causeOf, counted } from "../shell/words.js";
import { gameLink } from "./games.js";

const MOST_UNDER_WAY = 3;
/** @type {[string, string][]} */
export const BOARDS = [
  ...["4", "6", "9", "12", "16", "25"].map(
    (size) => /** @type {[string, string]} */ ([size, `${size}×${size}`]),
  ),
  ["samurai", "Samurai"],
];
const RULES = { killer: "Killer", jigsaw: "Jigsaw", x: "X", windoku: "Windoku" };
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", extreme: "Extreme" };
const SYMBOLS = { digits: "Digits", letters: "Letters", shapes: "Shapes" };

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
  const fresh = newestOnly(signal);
  const boards = new Choices("Board", BOARDS, update);
  const rules = new Choices("Extra rules", RULES, update, { several: true });
  const levels = new Choices("Level", LEVELS, remember);
  const symbols = new Choices("Symbols", SYMBOLS, update);
  const [preview, problem] = [h("div", { class: "preview" }), h("p", { class: "problem", role: "status" })];
  const start = h("button", { class: "button primary large" }, "New game");
  const last = loadObject("order");
  /** @type {[Choices, string, string][]} */
  const usual = [
    [boards, last.board, "9"],
    [levels, last.level, "easy"],
    [symbols, last.symbols, "digits"],
  ];
  for (const [choices, chosen, fallback] of usual)
    choices.value = choices.inputs.some(({ value }) => value === chosen) ? chosen : fallback;
  rules.values = Array.isArray(last.rules) ? last.rules : [];

  /** @type {(variant?: string[]) => Order} */
  const order = (variant = rules.values) =>
    boards.value === "samurai"
      ? { variant: [...variant, "samurai"] }
      : { variant, size: Number(boards.value) };
  const symbolKind = () => /** @type {SymbolKind} */ (symbols.element.hidden ? "digits" : symbols.value);

  function remember() {
    const { value: board } = boards;
    store(
      "order",
      JSON.stringify({ version: 1, board, rules: rules.values, level: levels.value, symbols: symbols.value }),
    );
  }

  async function update() {
    const signal = fresh();
    symbols.element.hidden = !(Number(boards.value) <= 6) || rules.values.includes("killer");
    remember();
    try {
      const offered = await ask("app/levels", order(), signal);
      levels.offer((level) => offered.some((other) => other === level));
      if (!levels.value) levels.value = offered[offered.length - 1];
      [problem.textContent, start.disabled] = ["", false];
      preview.classList.add("stale");
      showSample(signal);
    } catch (error) {
      signal.throwIfAborted();
      [problem.textContent, start.disabled] = [causeOf(error), true];
    }
  }

  /** @param {AbortSignal} signal */
  async function showSample(signal) {
    const sample = await ask("api/v1/generate", { ...order(), level: "easy", seed: 9 }, signal);
    if (!sample.solution) return;
    fill(
      preview,
      (await picture(sample, "A puzzle of this kind", { signal, symbols: symbolKind() })).element,
    );
    preview.classList.remove("stale");
  }

  await update();
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return newGame(
      { ...order(), level: /** @type {Level} */ (levels.value) },
      { symbols: symbolKind() },
      signal,
    );
  };
  const fields = [boards, rules, levels, symbols].map(({ element }) => element);
  return h(
    "section",
    { class: "card order" },
    h("form", { submit }, h("h2", {}, "Choose a puzzle"), ...fields, problem, start),
    preview,
  );
}
