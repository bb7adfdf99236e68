// The technique library.

import { drawStep, needsNoMarks, stepStates, stepWords } from "../board/evidence.js";
import { picture } from "../board/picture.js";
import { readDigits, readSet } from "../digits.js";
import { ask } from "../engine.js";
import { candidatesLeft } from "../game/edits.js";
import { BLANK } from "../game/record.js";
import { practise } from "../game/start.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { capitalised } from "../shell/words.js";
import { paragraphs, part } from "./article.js";

/** @type {Record<string, string>} */
const ONLY_FOR = { cages: "killer", leftovers: "jigsaw" };

/** @param {Technique[]} catalogue */
export function library(catalogue) {
  const link = (/** @type {Technique} */ { name, title, family }) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "button", href: `#/technique/${name}` },
        title,
        ONLY_FOR[family] && h("small", {}, ONLY_FOR[family]),
      ),
    );
  const levels = [...new Set(catalogue.map(({ level }) => level))].map((level) =>
    h(
      "section",
      { class: "shelf" },
      h("h3", {}, capitalised(level)),
      h("ul", { class: "row" }, ...catalogue.filter((entry) => entry.level === level).map(link)),
    ),
  );
  return h("section", {}, h("h2", {}, "Techniques"), h("div", { class: "stack" }, ...levels));
}

/** @param {Visit} visit */
export async function technique({ argument, signal }) {
  const catalogue = await ask("app/catalogue", {}, signal);
  const at = catalogue.findIndex(({ name }) => name === argument);
  if (at < 0) throw new Error("There is no such technique");
  const lesson = await ask("api/v1/techniques", { name: argument }, signal);
  const neighbour = (/** @type {Technique | undefined} */ other, /** @type {string} */ form) =>
    other ? h("a", { href: `#/technique/${other.name}` }, form.replace("…", other.title)) : h("span");
  return h(
    "div",
    { class: "table lesson" },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, lesson.title),
      h("p", { class: "quiet" }, capitalised(lesson.level)),
      button("Practise", () => practise(lesson, signal), "primary"),
    ),
    h(
      "figure",
      { class: "stage" },
      await example(lesson, signal),
      h("figcaption", { class: "card words" }, ...stepWords(lesson.example.step)),
    ),
    h(
      "div",
      { class: "side prose" },
      part("The idea", paragraphs(lesson.idea)),
      part("Why it is sound", paragraphs(lesson.why)),
      part("How to spot it", paragraphs(lesson.spot)),
      h(
        "nav",
        { class: "heading", "aria-label": "Techniques" },
        neighbour(catalogue[at - 1], "‹ …"),
        neighbour(catalogue[at + 1], "… ›"),
      ),
    ),
  );
}

/**
 * @param {Lesson} lesson
 * @param {AbortSignal} signal
 */
async function example({ title, example: { puzzle, step } }, signal) {
  const [givens, entries] = [puzzle.givens, puzzle.entries ?? ""].map(readDigits);
  const digit = (/** @type {number} */ cell) => givens[cell] || entries[cell];
  const [view, review] = await Promise.all([
    picture(puzzle, `An example: ${title}`, { signal }),
    ask("app/review", { puzzle }, signal),
  ]);
  const notes = givens.map((_, cell) => ({ ...BLANK, centre: readSet(puzzle.candidates?.[cell] ?? "") }));
  const states = stepStates(view.board, step, true, digit);
  view.show((cell) => ({ given: givens[cell], entry: entries[cell], states: states[cell] }));
  view.overlay(
    drawStep(view.board, step, needsNoMarks(step) ? null : candidatesLeft(notes, review.candidates, digit)),
  );
  return view.element;
}
