// Draws the engine's geometry.

import { svg } from "../shell/dom.js";

/** A browser may refuse to draw tiny text, however it is then scaled, so a cell is this many units. */
export const UNIT = 100;

/**
 * A drawing that covers the board.
 * @param {Board} board
 * @param {string} kind
 * @param {Child[]} children
 */
export function layer({ geometry: { side } }, kind, ...children) {
  const viewBox = `0 0 ${side * UNIT} ${side * UNIT}`;
  return svg("svg", { class: `layer ${kind}`, viewBox, "aria-hidden": true }, ...children);
}

/**
 * @param {string} kind
 * @param {Point[][]} paths
 */
function strokes(kind, paths) {
  const points = (/** @type {Point[]} */ path) =>
    path.map((point) => point.map((at) => Math.round(at * UNIT)));
  return svg("path", { class: kind, d: paths.map((path) => `M${points(path).join(" ")}`).join("") });
}

/** @param {Board} board */
export function drawLines(board) {
  const { lines, borders, diagonals, cages } = board.geometry;
  const sums = cages.map(
    ({ sum, label: [x, y] }) =>
      sum !== null && svg("text", { x: x * UNIT, y: y * UNIT, dy: "0.85em" }, String(sum)),
  );
  return layer(
    board,
    "lines",
    strokes("diagonals", diagonals),
    strokes("thin", lines),
    strokes("heavy", borders),
    strokes(
      "cages",
      cages.flatMap((cage) => cage.paths),
    ),
    ...sums,
    coordinates(board.geometry.side),
  );
}

/**
 * The numbers of rows and columns, which steps speak of. They stand just outside the board.
 * @param {number} side
 */
function coordinates(side) {
  const size = 1.9 * Math.max(side, 8);
  const numbers = Array.from({ length: side }, (_, line) => [
    svg("text", { x: (line + 0.5) * UNIT, y: -0.35 * size }, String(line + 1)),
    svg("text", { x: -0.35 * size, y: (line + 0.5) * UNIT, dy: "0.35em", class: "of-row" }, String(line + 1)),
  ]);
  return svg("g", { class: "coordinates", "font-size": size }, ...numbers.flat());
}
