/** Waits for the solver on behalf of the classroom's wasm, as src/embed/classroom/mod.rs describes. */

/**
 * Calls `attempt` until it has a result. Each time that it has none, the solver answers what `asker` wants.
 * @template Result
 * @param {import("../solver/client.js").Solver} solver
 * @param {{ wanted(): string[] | undefined, learn(numbers: Uint32Array): void }} asker
 * @param {() => Result | undefined} attempt
 * @param {() => boolean} isWanted Once this is false, an answer is no longer passed on, and the result is undefined.
 * @returns {Promise<Result>}
 */
export async function untilSolved(solver, asker, attempt, isWanted = () => true) {
  for (;;) {
    const result = attempt();
    if (result !== undefined) return result;
    const answer = await solver.answer(/** @type {string[]} */ (asker.wanted()));
    if (!isWanted()) return /** @type {Result} */ (undefined);
    asker.learn(answer);
  }
}
