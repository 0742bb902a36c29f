/** The promise behind `ready`. One that was rejected is replaced when the board tries again. */

export class Readiness {
  /** @type {() => void} */
  #resolve = () => {};
  /** @type {(error: Error) => void} */
  #reject = () => {};
  #failed = false;
  #succeeded = false;
  promise = this.#pending();

  /** @returns {Promise<void>} */
  #pending() {
    return new Promise((resolve, reject) => ([this.#resolve, this.#reject] = [resolve, reject]));
  }

  succeed() {
    this.#succeeded = true;
    this.#resolve();
  }

  /** @param {Error} error */
  fail(error) {
    this.#failed = true;
    // The element shows the error itself, so avoid an unhandled rejection when the page does not await `ready`.
    this.promise.catch(() => {});
    this.#reject(error);
  }

  /** Makes `ready` wait again, for a new problem or a new student. */
  renew() {
    if (this.#succeeded || this.#failed) this.promise = this.#pending();
    this.#succeeded = this.#failed = false;
  }

  tryAgain() {
    if (this.#failed) this.promise = this.#pending();
    this.#failed = false;
  }
}
