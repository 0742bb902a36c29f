/** Sends one board's current request to the solver, cancels an outdated one, and retries after a failure. */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/**
 * @typedef {object} Listener
 * @property {(request: string[], numbers: Uint32Array) => void} answered
 * @property {(error: Error, retry: () => void) => void} failed
 * @property {() => void} recovered Whatever failed has worked, or is no longer wanted.
 */

export class SolverRequest {
  #solver;
  #listener;
  /** @type {{ key: string, stop: AbortController } | undefined} */
  #current;

  /**
   * @param {import("../solver/client.js").Solver} solver
   * @param {Listener} listener
   */
  constructor(solver, listener) {
    this.#solver = solver;
    this.#listener = listener;
  }

  /** @param {string[] | undefined} request */
  want(request) {
    const key = request?.join(" ");
    if (key === this.#current?.key) return;
    this.#current?.stop.abort();
    this.#current = undefined;
    this.#listener.recovered();
    if (!request || !key) return;
    this.#current = { key, stop: new AbortController() };
    this.#ask(request, this.#current.stop.signal);
  }

  /**
   * @param {string[]} request
   * @param {AbortSignal} signal
   */
  async #ask(request, signal) {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
      const answer = await this.#solver.answer(request, signal).catch((/** @type {Error} */ error) => error);
      if (signal.aborted) return;
      if (answer instanceof Uint32Array) {
        this.want(undefined);
        return this.#listener.answered(request, answer);
      }
      await this.#waitToRetry(answer, delay, signal);
    }
  }

  /**
   * @param {Error} error
   * @param {number} delay
   * @param {AbortSignal} signal
   */
  async #waitToRetry(error, delay, signal) {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, delay);
      waiting.signal.addEventListener("abort", () => clearTimeout(timer));
      addEventListener("online", resolve, { signal: waiting.signal });
      signal.addEventListener("abort", resolve, { signal: waiting.signal });
      this.#listener.failed(error, () => resolve(undefined));
    });
    waiting.abort();
  }
}
