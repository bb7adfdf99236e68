// The pages know no rules of Sudoku. They ask here.

import { send } from "./transport.js";

/** The engine was reached, and found fault with the request. */
export class Refusal extends Error {}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal) {
  const { status, text } = await send(route, JSON.stringify(request), signal);
  signal?.throwIfAborted();
  const answer = JSON.parse(text);
  if (status !== 200) {
    // A player did not write the JSON, so its key would tell them nothing.
    const message = answer.message.replace(/^"(regions|cages|givens|puzzle)": /, "");
    const cause = answer.line > 1 ? `line ${answer.line}: ${message}` : message;
    throw new (status === 400 ? Refusal : Error)(answer.help ? `${cause}; ${answer.help}` : cause);
  }
  return answer;
}

/**
 * For questions of which only the newest matters. Asking ends the one before.
 * @param {AbortSignal} signal
 * @returns {() => AbortSignal}
 */
export function newestOnly(signal) {
  let last = new AbortController();
  signal.addEventListener("abort", () => last.abort());
  return () => {
    last.abort();
    last = new AbortController();
    return last.signal;
  };
}
