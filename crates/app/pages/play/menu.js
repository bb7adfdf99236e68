// The things that a player does less often.

import { candidatesLeft } from "../game/edits.js";
import { exportGames } from "../game/files.js";
import { terms } from "../learn/article.js";
import { button, linkButton } from "../shell/controls.js";
import { openDialog, tell } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { linkTo } from "../shell/links.js";
import { counted } from "../shell/words.js";

/** @typedef {import("../game/game.js").Game} Game */

const KEYS = [
  ["Arrows", "Move; with Shift, select more"],
  ["1 to 9, letters", "Write a digit"],
  ["Shift + digit", "Corner mark"],
  ["Ctrl or Alt + digit", "Centre mark"],
  ["Space, or Z X C V", "Digit, corner, centre or colour"],
  ["Delete", "Erase"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
  ["Ctrl + A, Esc", "Select all, none"],
  ["? or H", "Hint, stage by stage"],
  ["P", "Pause"],
];

/**
 * @param {Game} game
 * @param {import("./referee.js").Referee} referee
 */
export function openMenu(game, referee) {
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const item = (label, act) => button(label, () => (dialog.close(), act()));
  /** @type {(title: string, ...items: Child[]) => HTMLElement} */
  const group = (title, ...items) =>
    h("section", { class: "menu" }, h("h3", {}, title), h("div", {}, ...items));
  const { checkpoints, start, puzzle } = game.record;
  const checkpoint = (/** @type {Move} */ snapshot, /** @type {number} */ at) =>
    item(
      `Back to checkpoint ${at + 1} (${counted(snapshot.filter(([, entry]) => entry).length, "digit")})`,
      () => game.restore(snapshot),
    );
  const dialog = openDialog(
    "This game",
    group(
      "Marks",
      item("Fill all candidates", () => fillCandidates(game, referee)),
      item("Clear all marks", () =>
        game.play((cells) => cells.forEach((work) => Object.assign(work, { corner: 0, centre: 0 }))),
      ),
    ),
    group(
      "Mistakes",
      item("Check my digits", () => check(game)),
      item("Rewind to before the first mistake", () => rewind(game)),
    ),
    group(
      "Checkpoints",
      item(
        "Set a checkpoint",
        () => (game.addCheckpoint(), tell(`Checkpoint ${checkpoints.length} is set.`)),
      ),
      item("Start again", () => (game.restore(start), tell("Undo brings your work back."))),
      ...checkpoints.map(checkpoint),
    ),
    group(
      "Puzzle",
      item("Share a link", () => share(puzzle)),
      linkButton("Step through the solve", linkTo("steps", puzzle)),
      linkButton("Print", linkTo("print", puzzle)),
      item("Export this game", () => exportGames([game.record])),
      item("Keyboard keys", showKeys),
    ),
  );
}

/**
 * @param {Game} game
 * @param {import("./referee.js").Referee} referee
 */
async function fillCandidates(game, referee) {
  const { candidates } = await referee.latest();
  game.play((cells) =>
    candidatesLeft(cells, candidates, game.digit).forEach((set, cell) => (cells[cell].centre = set)),
  );
}

/** @param {Game} game */
function check(game) {
  const wrong = game.cells.filter((_, cell) => game.isWrong(cell)).length;
  tell(
    wrong === 0
      ? "Every digit so far is right."
      : `${counted(wrong, "digit")} ${wrong === 1 ? "is" : "are"} wrong. A hint shows where.`,
  );
}

/** @param {Game} game */
function rewind(game) {
  const count = game.movesSinceMistake();
  if (count > 0) game.travel(-count);
  tell(
    count > 0
      ? `Went back ${counted(count, "move")}. Redo goes forward again.`
      : "There is no wrong move to take back.",
  );
}

/** @param {Puzzle} puzzle */
export function share(puzzle) {
  const link = new URL(linkTo("open", puzzle), location.href).href;
  const field = h("input", {
    readonly: true,
    value: link,
    "aria-label": "Link",
    focus: () => field.select(),
  });
  const copy = async () => {
    await navigator.clipboard.writeText(link);
    dialog.close();
    tell("The link is copied.");
  };
  const dialog = openDialog(
    "Share this puzzle",
    h(
      "p",
      {},
      "The link holds the puzzle itself, and none of your work. It can also be pasted into any other copy of Ninefold.",
    ),
    field,
    navigator.clipboard && button("Copy the link", copy, "primary"),
  );
}

function showKeys() {
  openDialog(
    "Keys",
    terms(KEYS),
    h("p", { class: "quiet" }, "A letter that is one of the board's digits writes that digit."),
  );
}
