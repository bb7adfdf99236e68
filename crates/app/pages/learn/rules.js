// The rules of each variant, with a picture and a game to try.

import { picture } from "../board/picture.js";
import { ask } from "../engine.js";
import { newGame } from "../game/start.js";
import { button } from "../shell/controls.js";
import { paragraphs, part } from "./article.js";

/** @type {[string, Order, ...string[]][]} */
const VARIANTS = [
  [
    "Classic",
    {},
    "Fill the empty cells so that every row, every column and every 3×3 box holds each digit from 1 to 9 exactly once.",
    "Rows, columns and boxes are called houses. The digits that are there at the start are the givens. In the picture, the 20 tinted cells share a house with the middle one, so none of them can have its digit.",
  ],
  [
    "Mini",
    { size: 6 },
    "The same rule on a smaller board. A 4×4 has 2×2 boxes and four digits, and a 6×6 has 2×3 boxes and six. Letters or shapes serve as well as digits.",
  ],
  [
    "Large",
    { size: 12 },
    "A 12×12 has 3×4 boxes, a 16×16 has 4×4 boxes, and a 25×25 has 5×5 boxes. After 9, the digits go on with letters: A is 10, B is 11, and so on.",
  ],
  [
    "X",
    { variant: ["x"] },
    "The two long diagonals are houses too: each holds every digit once. They are always marked.",
  ],
  [
    "Windoku",
    { variant: ["windoku"] },
    "The four shaded windows are houses too: each holds every digit once.",
  ],
  [
    "Jigsaw",
    { variant: ["jigsaw"] },
    "Irregular regions take the place of the boxes. Every row, column and region holds each digit once.",
  ],
  [
    "Killer",
    { variant: ["killer"] },
    "The classic rule holds, and dashed lines mark cages. The digits in a cage add up to the small number in its corner, and no digit repeats within a cage.",
    "There are often no givens. Start with small or large sums: two cells that make 3 can only be 1 and 2. It also helps that every house adds up to 45.",
  ],
  [
    "Samurai",
    { variant: ["samurai"] },
    "Five classic grids overlap, the middle one sharing a corner box with each of the others. Each grid follows the classic rule, and a shared box counts for both. The five are one puzzle, so carry what you find from grid to grid.",
  ],
];

/** @param {AbortSignal} signal */
export async function rules(signal) {
  const parts = [];
  for (const [name, kind, ...texts] of VARIANTS) {
    /** @type {Order} */
    const order = { ...kind, level: "easy" };
    const puzzle = await ask("api/v1/generate", { ...order, seed: 4 }, signal);
    /** @type {(cell: number, board: Board) => Look} */
    const extra = (cell, { peers }) => ({
      states: cell === 40 ? ["pattern"] : peers[40].includes(cell) ? ["base"] : [],
    });
    const view = await picture(puzzle, `An easy puzzle: ${name}`, {
      signal,
      extra: name === "Classic" ? extra : undefined,
    });
    parts.push(
      part(
        name,
        [...paragraphs(...texts), button(`Play an easy ${name}`, () => newGame(order, {}, signal))],
        view,
      ),
    );
  }
  return [
    ...parts,
    part(
      "Mixes",
      paragraphs("Rules combine. In a Killer X, the cages, the boxes and the diagonals all count."),
    ),
  ];
}
