// A board that is only looked at.

import { readDigits } from "../digits.js";
import { ask } from "../engine.js";
import { BoardView } from "./view.js";

/**
 * @param {Puzzle} puzzle
 * @param {string} label
 * @param {{ signal: AbortSignal, symbols?: SymbolKind, extra?: (cell: number, board: Board) => Look }} options
 */
export async function picture(puzzle, label, { signal, symbols, extra }) {
  const board = await ask("app/board", { puzzle }, signal);
  const view = new BoardView(board, { label, symbols, isPicture: true });
  const [givens, entries] = [puzzle.givens, puzzle.entries ?? ""].map(readDigits);
  view.show((cell) => ({ given: givens[cell], entry: entries[cell], ...extra?.(cell, board) }));
  return view;
}
