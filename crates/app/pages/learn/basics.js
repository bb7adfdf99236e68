// The articles on what a puzzle is, and how players write about it.

import { picture } from "../board/picture.js";
import { readSet } from "../digits.js";
import { paragraphs, part, terms } from "./article.js";

/** @param {AbortSignal} signal */
export async function oneSolution(signal) {
  const givens = ".2.4.4.221434321";
  const extra = (/** @type {number} */ cell) =>
    givens[cell] === "." ? { centre: readSet("13"), states: ["pattern"] } : {};
  const twofold = await picture(
    { size: 4, givens },
    "A 4×4 grid with four empty cells, each of which could be 1 or 3",
    { signal, extra },
  );
  return [
    part(
      "Why exactly one solution",
      paragraphs(
        "Solving means showing that a digit must go in a cell. If a grid had two solutions, then in the cells where they differ no argument could settle the digit, and you would have to toss a coin. So a proper puzzle has one solution, and every puzzle made here is proved to have just one.",
        "The simplest way to have two is shown here. The four empty cells lie in two rows, two columns and two boxes, and each could be 1 or 3. Fill them one way and then swap them: every house is just as content.",
        "Some techniques turn this round. As the puzzle has one solution, a move that would leave such a rectangle must be wrong. If you would rather not assume that, turn it off in Settings.",
      ),
      twofold,
      "Twelve givens, and still two solutions.",
    ),
    part(
      "Why at least 17 givens",
      paragraphs(
        "Every full grid has many sets of cells, like that rectangle, whose digits could be rearranged. A puzzle needs a given in each such set. For one thing, at least eight of the nine digits must be given, or the two missing ones could swap everywhere.",
        "Tens of thousands of classic puzzles with 17 givens are known. In 2012, Gary McGuire, Bastian Tugemann and Gilles Civario finished a computer search of all 5,472,730,538 essentially different full grids, and found that none has a puzzle with 16. No short proof is known.",
        "Seventeen givens do not ensure one solution: a grid with 77 can still have two. And the limit is for classic 9×9 only. Extra rules do some of the givens' work, and a killer needs none.",
      ),
    ),
  ];
}

export async function myths() {
  return [
    part(
      "The diagonals may repeat digits",
      paragraphs(
        "In classic Sudoku only rows, columns and boxes count, and a diagonal nearly always has some digit twice. Diagonals are houses only in X Sudoku, where they are drawn on the board.",
      ),
    ),
    part(
      "There is no arithmetic",
      paragraphs(
        "The digits are just nine different symbols, and letters or colours would make the same puzzle. A row adds up to 45 because it has each digit once, but that is a result and not a rule. Only a killer asks you to add.",
      ),
    ),
    part(
      "You never have to guess",
      paragraphs(
        "A proper puzzle can always be reasoned out, though the hardest take long arguments of the form “if this were a 5, that row would have no 3”. Nor is guessing forbidden. If you like to try a digit and see, set a checkpoint first.",
      ),
    ),
    part(
      "The number of givens need not be even",
      paragraphs(
        "Many puzzles look the same when turned upside down, so their givens come in pairs, with perhaps one more in the middle. That is a custom of setters, and it tells you nothing about the digits. Any number from 17 up can occur, odd or even, with or without a symmetry.",
      ),
    ),
    part(
      "Fewer givens need not mean harder",
      paragraphs(
        "Many puzzles with 17 givens need only singles, and some with 30 need chains. The level of a puzzle here comes from the techniques that it takes.",
      ),
    ),
  ];
}

/** @param {AbortSignal} signal */
export async function notation(signal) {
  /** @type {Record<number, Look>} */
  const work = {
    0: { corner: readSet("3") },
    1: { corner: readSet("3") },
    6: { centre: readSet("24"), states: ["pattern"] },
    13: { entry: 1 },
  };
  const puzzle = { size: 4, givens: "..1....34......." };
  const marked = await picture(
    puzzle,
    "A 4×4 grid with corner marks in r1c1 and r1c2, and centre marks in r2c3",
    { signal, extra: (cell) => work[cell] ?? {} },
  );
  return [
    part(
      "Cells and marks",
      paragraphs(
        "A cell is named by its row, counted from the top, and its column, counted from the left: r2c3 is in row 2 and column 3. Boxes are numbered in reading order. A samurai's cells are counted across the whole board, from r1c1 to r21c21.",
        "Corner marks are partial notes: “in this box, the 3 is in one of these two cells”. They rule nothing out, and hints ignore them.",
        "Centre marks are a cell's candidates: all the digits that it can still be. Hints take a digit that is missing from them as ruled out.",
      ),
      marked,
      "Corner marks in row 1, and the candidates of r2c3.",
    ),
    part("Words", [
      terms([
        ["House", "Cells that hold each digit once: a row, column, box, region, diagonal or window."],
        [
          "Sees",
          "Two cells see each other if they share a house or a cage. They are peers, and their digits differ.",
        ],
        ["Candidate", "A digit that a cell can still be."],
        [
          "Strong link",
          "Two candidates of which at least one is true, such as the only two in a cell. It is drawn as a solid line.",
        ],
        ["Weak link", "Two candidates that cannot both be true. It is drawn as a dashed line."],
      ]),
    ]),
    part(
      "Steps on the board",
      paragraphs(
        "A step tints the houses that it is about. A green disc is a digit to place, and a red one a candidate to remove. Discs of other colours are the pattern, and those of one colour belong together.",
      ),
    ),
    part("Chains in Eureka notation", [
      terms([
        ["(5)r1c3", "The candidate 5 in r1c3."],
        ["A = B", "A strong link: if A is false, B is true."],
        ["A - B", "A weak link: if A is true, B is false."],
        ["(5=2)r1c3", "A strong link within a cell: if it is not 5, it is 2."],
        ["=> r5c3<>5", "The conclusion: r5c3 is not 5."],
      ]),
      ...paragraphs(
        "Read a chain from the left, supposing that its first candidate is false. Its last is then true, so one end or the other holds.",
      ),
    ]),
  ];
}
