// The contents of Learn, and its pages.

import { ask } from "../engine.js";
import { h } from "../shell/dom.js";
import { myths, notation, oneSolution } from "./basics.js";
import { firstSolve } from "./first-solve.js";
import { rules } from "./rules.js";
import { library } from "./techniques.js";

/** @type {[string, string, string, (signal: AbortSignal) => Promise<Child[]>][]} */
const ARTICLES = [
  ["rules", "The rules", "Classic, and what each variant adds.", rules],
  ["one-solution", "One solution, 17 givens", "What makes a grid of digits a puzzle.", oneSolution],
  ["not-rules", "What is not a rule", "Diagonals, arithmetic, guessing and other rumours.", myths],
  ["notation", "Notation", "Naming cells, making marks and reading chains.", notation],
];

/** @type {(name: string, title: string, summary: string) => HTMLElement} */
const tile = (name, title, summary) =>
  h(
    "a",
    { class: "card game", href: `#/learn/${name}` },
    h("strong", {}, title),
    h("span", { class: "quiet" }, summary),
  );

/** @param {Visit} visit */
export async function learn({ argument, signal }) {
  if (argument === "first-solve") return firstSolve(signal);
  const at = ARTICLES.findIndex(([name]) => name === argument);
  if (at >= 0) {
    const [[, title, , content], next] = [ARTICLES[at], ARTICLES.at(at + 1)];
    const onward = next
      ? tile(next[0], `Next: ${next[1]}`, next[2])
      : tile("first-solve", "Next: Your first solve", "A whole puzzle, with a guide.");
    return h(
      "article",
      { class: "page prose" },
      h("a", { href: "#/learn" }, "‹ Learn"),
      h("h1", {}, title),
      ...(await content(signal)),
      onward,
    );
  }
  const tiles = ARTICLES.map(([name, title, summary]) => tile(name, title, summary));
  tiles.splice(1, 0, tile("first-solve", "Your first solve", "A whole puzzle, with a guide beside you."));
  return h(
    "div",
    { class: "page wide" },
    h("h1", {}, "Learn"),
    h("section", {}, h("h2", {}, "Start here"), h("div", { class: "tiles" }, ...tiles)),
    library(await ask("app/catalogue", {}, signal)),
  );
}
