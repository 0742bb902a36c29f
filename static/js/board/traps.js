/**
 * Notices when the board's wasm panics or runs out of memory. Its memory cannot be trusted after
 * that, and all boards share it, so no later call gets through.
 */

import { message } from "./messages.js";

/** @type {Error | undefined} */
let crash;
/** @type {((error: Error) => void)[]} */
const listeners = [];

export const crashed = () => crash;

/** @param {(error: Error) => void} listener */
export const onCrash = (listener) => void listeners.push(listener);

/** @param {Error} error Only the first one counts. */
export function reportCrash(error) {
  if (crash) return;
  crash = error;
  for (const listener of listeners) listener(error);
}

/** @param {Function} exported */
function guard(exported) {
  return (/** @type {unknown[]} */ ...values) => {
    if (crash) throw crash;
    try {
      return exported(...values);
    } catch (cause) {
      // Ordinary errors are returned, so an exception here means that Rust code was interrupted part-way.
      reportCrash(new Error(message("crashed"), { cause }));
      throw crash;
    }
  };
}

/**
 * The build has the bindings call this, as Yew's own tasks enter the wasm through them too.
 * @param {WebAssembly.Exports} exports
 */
export function guardExports(exports) {
  return Object.fromEntries(
    Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guard(value) : value]),
  );
}
