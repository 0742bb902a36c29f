/** Runs `analyze` in short slices. The analysis itself is in src/embed/analysis.rs. */

import { nextTask } from "../tasks.js";

/** Winning moves that are written out in one task. */
const MOVES_IN_A_SLICE = 5000;

/**
 * @param {import("#built/board").Analysis} analysis It is freed at the end.
 * @param {import("../solver/client.js").Solver} solver
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("../../types/grundy-board.js").Analysis>}
 */
export async function analyze(analysis, solver, signal) {
  const pause = () => nextTask().then(() => signal?.throwIfAborted());
  try {
    while (!analysis.advance()) {
      const wanted = analysis.wanted();
      if (wanted) analysis.learn(await solver.answer(wanted, signal));
      else await pause();
    }
    const text = analysis.text();
    /** @type {string[]} */
    const winningMoves = [];
    for (let edits; (edits = analysis.edits(winningMoves.length, MOVES_IN_A_SLICE));) {
      for (const edit of edits.split("\n")) {
        const [from, to, numbers] = edit.split(",");
        winningMoves.push(text.slice(0, Number(from)) + numbers + text.slice(Number(to)));
      }
      if (winningMoves.length % MOVES_IN_A_SLICE === 0) await pause();
    }
    const parts = [...analysis.values()];
    const outcome = /** @type {"P" | "N"} */ (analysis.outcome());
    return { outcome, grundy: parts.reduce((sum, value) => sum ^ value, 0), parts, winningMoves };
  } finally {
    analysis.free();
  }
}
