// A whole easy puzzle with a guide, who asks for hidden and naked singles by turns.

import { drawStep, stepStates } from "../board/evidence.js";
import { Keypad, typedDigit } from "../board/keypad.js";
import { Selection } from "../board/selection.js";
import { BoardView, indexOf } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
import { readDigits, writeDigits } from "../digits.js";
import { ask } from "../engine.js";
import { bare, begin, newGame } from "../game/start.js";
import { button, linkButton } from "../shell/controls.js";
import { fill, h, onKeys } from "../shell/dom.js";

const ORDER = { level: "easy", clues: 51, seed: 1 };
/** How many of one kind of single come in a row. */
const RUN = 3;

/**
 * @param {Step} step
 * @returns {[string, string]} A title and a task.
 */
function task({ technique, placements: [{ digit }], evidence }) {
  const house = evidence.houses?.[0].name;
  if (technique === "naked-single") {
    return [
      "Naked single",
      "Look at the selected cell. Its row, column and box already hold eight different digits. Enter the one that is missing.",
    ];
  }
  if (technique === "full-house")
    return [
      "Full house",
      `Only one cell of ${house} is empty. Select it, and enter the digit that is missing.`,
    ];
  return [
    "Hidden single",
    `The tinted house, ${house}, needs a ${digit}. Each highlighted ${digit} rules out its own row, column and box, which leaves one cell. Select it, and enter ${digit}.`.replace(
      "a 8",
      "an 8",
    ),
  ];
}

/** @param {AbortSignal} signal */
export async function firstSolve(signal) {
  const made = await ask("api/v1/generate", ORDER, signal);
  const puzzle = bare(made);
  const board = await ask("app/board", { puzzle }, signal);
  const [givens, solution] = [puzzle.givens, made.solution ?? ""].map(readDigits);
  const entries = givens.map(() => 0);
  const digitAt = (/** @type {number} */ cell) => givens[cell] || entries[cell];
  const position = () => ({ ...puzzle, entries: writeDigits(entries) });
  const view = new BoardView(board, { label: "Your first Sudoku" });
  const [selection, keypad] = [new Selection(view, draw), new Keypad(board.size, "digits", enter)];
  const guide = h("div", { class: "card words", "aria-live": "polite" });
  const onMyOwn = async () =>
    (location.hash = await begin(position(), { solution: made.solution ?? "", level: "easy" }, signal));
  const controls = h(
    "div",
    { class: "controls" },
    keypad.element,
    h("div", { class: "row" }, button("Show me", reveal), button("Finish it on my own", onMyOwn)),
  );
  const element = h(
    "div",
    { class: "table guided" },
    h("div", { class: "heading" }, h("h1", {}, "Your first solve")),
    new Zoom(view).element,
    h("div", { class: "side" }, guide, controls),
  );
  /** @type {Step | undefined} */
  let step;

  function draw() {
    const isNaked = step?.technique === "naked-single";
    const peers = step && isNaked ? board.peers[indexOf(board, step.placements[0].cell)] : [];
    const states = step && !isNaked ? stepStates(board, step, true, digitAt) : [];
    view.show((cell) => {
      // The cell itself is for the learner to find.
      const tints = peers.includes(cell)
        ? ["base"]
        : (states[cell] ?? []).map((state) => state.replace("pattern", "base"));
      return {
        given: givens[cell],
        entry: entries[cell],
        states: step && selection.cells.has(cell) ? [...tints, "selected"] : tints,
      };
    });
  }

  /** @param {string} remark */
  function say(remark, tone = "") {
    if (!step) return;
    const [title, text] = task(step);
    fill(guide, remark && h("p", { class: tone }, remark), h("h2", {}, title), h("p", {}, text));
  }

  /** @param {string} remark */
  async function next(remark) {
    const wantsNaked = Math.floor(entries.filter(Boolean).length / RUN) % 2 === 1;
    const hint = (/** @type {string[]} */ without) =>
      ask("api/v1/hint", { puzzle: position(), without }, signal);
    step = undefined;
    view.overlay();
    draw();
    const wanted = (await hint(wantsNaked ? ["full-house", "hidden-single"] : [])).step;
    step = wanted?.technique.endsWith("single") ? wanted : (await hint([])).step;
    selection.select(step?.technique === "naked-single" ? [indexOf(board, step.placements[0].cell)] : []);
    if (step) return say(remark, "praise");
    element.classList.add("solved");
    const easy = button("Play an easy puzzle", () => newGame({ level: "easy" }, {}, signal), "primary");
    const done = "Hidden and naked singles are all that an easy classic puzzle ever takes.";
    fill(
      guide,
      h("h2", {}, "Solved!"),
      h("p", {}, done),
      h("div", { class: "row" }, easy, linkButton("More techniques", "#/learn")),
    );
  }

  /** @param {number} digit */
  function enter(digit) {
    const [cell] = selection.cells;
    if (!step) return;
    if (cell === undefined || digitAt(cell)) return say("Select an empty cell first.", "problem");
    const twin = board.peers[cell].find((peer) => digitAt(peer) === digit);
    if (twin !== undefined)
      return say(`Not that: the cell already sees the ${digit} in ${board.cells[twin].name}.`, "problem");
    if (digit !== solution[cell])
      return say(
        "Nothing clashes with that yet, but it is not right. Enter only what you can prove.",
        "problem",
      );
    entries[cell] = digit;
    return next(
      board.cells[cell].name === step.placements[0].cell ? "Right." : "Right, and you found one of your own.",
    );
  }

  function reveal() {
    if (!step) return;
    selection.select([indexOf(board, step.placements[0].cell)]);
    view.overlay(drawStep(board, step, null));
    say(`${step.text} Enter it to go on.`);
  }

  onKeys((event) => {
    const { digit } = typedDigit(event, board.size, "digits");
    return digit ? (enter(digit), true) : selection.press(event);
  }, signal);
  await next(
    "Every row, column and box must hold each digit from 1 to 9 once. Two ideas will get you there.",
  );
  return element;
}
