/**
 * Shares the solver fairly among boards. A search starts in the queue with the smallest budget, and
 * begins again in the next if it needs more. Each queue does one job at a time, so an easy search
 * never waits for a hard one, and all of them together stay within one bound on memory.
 */

import { unlessAborted } from "../tasks.js";

/** The time that a search may take in each queue, and its share of the memory budget in src/engine/limits.rs. */
const BUDGETS = [
  { ms: 150, share: 1 / 32 },
  { ms: 1500, share: 1 / 8 },
  { ms: 10_000, share: 1 },
];

/** @typedef {import("./jobs.js").Report} Report */

/**
 * @param {import("./runner.js").Runner} run
 * @param {{ ms: number, share: number }} budget
 */
function queue(run, budget) {
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /**
   * @param {string[]} request
   * @param {AbortSignal} [signal]
   */
  return async ([question, position], signal) => {
    /** @type {Report} */
    let last = { numbers: new Uint32Array(), last: true };
    const turn = queue.then(() => run({ question, position, ...budget }, (report) => (last = report), signal));
    queue = turn.catch(() => {});
    await unlessAborted(turn, signal);
    return last;
  };
}

/**
 * Gives a function that answers a board's request, in the format that src/engine/request.rs describes.
 * @param {() => import("./runner.js").Runner} newRunner
 * @returns {(request: string[], signal?: AbortSignal) => Promise<Uint32Array>}
 */
export function queues(newRunner) {
  const searches = BUDGETS.map((budget) => queue(newRunner(), budget));
  // The other questions have limits of their own, and always come to an end.
  const tables = [queue(newRunner(), { ms: Infinity, share: 0 })];
  return async (request, signal) => {
    /** @type {Uint32Array} */
    let numbers = new Uint32Array();
    for (const ask of ["verdict", "outcomes"].includes(request[0]) ? searches : tables) {
      const report = await ask(request, signal);
      numbers = report.numbers;
      if (!report.gaveUp) break;
    }
    return numbers;
  };
}
