/** The solver as the rest of the code sees it: answers to a board's requests, sequences and quotients. */

import { nextTask, once } from "../tasks.js";
import { queues } from "./queues.js";
import { STALLED_MS, runner } from "./runner.js";

/** @typedef {import("../../types/grundy-board.js").SequenceOptions} SequenceOptions */
/** @typedef {import("../../types/grundy-board.js").Sequence} Sequence */
/** @typedef {ReturnType<typeof connect>} Solver */

/** Values written in one task when a period is being repeated. */
const REPEAT_SLICE = 2 ** 20;

/**
 * Gives a function that estimates the seconds left. A sequence takes between linear and quadratic
 * time, and the exponent is fitted to the later part of the work so far.
 * @param {number} total
 */
function estimator(total) {
  const started = performance.now();
  let earlier = { done: 0, ms: 0 };
  let later = earlier;
  return (/** @type {number} */ done) => {
    const ms = performance.now() - started;
    if (done >= 2 * later.done) [earlier, later] = [later, { done, ms }];
    if (done === total) return 0;
    if (!earlier.done || ms < 200) return null;
    const exponent = Math.min(Math.max(Math.log(ms / earlier.ms) / Math.log(done / earlier.done), 1), 2);
    return (ms * ((total / done) ** exponent - 1)) / 1000;
  };
}

/**
 * @param {(signal: AbortSignal) => Promise<WebAssembly.Module>} load
 * @param {() => Worker} [newWorker]
 */
export function connect(load, newWorker) {
  const loadOnce = once(() => {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(new Error("its download stalled")), STALLED_MS);
    return load(stop.signal).finally(() => clearTimeout(timer));
  });
  const run = runner(loadOnce, newWorker);

  return {
    answer: queues(() => runner(loadOnce, newWorker)),

    /**
     * Gives the last report, which holds the quotient of as many heaps as were solved.
     * @param {string} rules
     * @param {number} heaps
     * @param {Omit<import("../../types/grundy-board.js").QuotientOptions, "heaps">} options
     */
    async quotient(rules, heaps, { signal, onProgress }) {
      let last = { numbers: new Uint32Array(), json: "", done: 0 };
      /** @param {import("./jobs.js").Report} report */
      const hear = ({ numbers, json = "", progress: [done, order] = new Uint32Array(2) }) => {
        last = { numbers: new Uint32Array(numbers), json, done };
        onProgress?.({ done, total: heaps, order });
      };
      await run({ rules, heaps }, hear, signal);
      return last;
    },

    /**
     * @param {string} rules
     * @param {number} count
     * @param {SequenceOptions} options
     * @returns {Promise<Sequence>}
     */
    async sequence(rules, count, { signal, onProgress }) {
      const estimate = estimator(count);
      let values = new Uint32Array();
      let done = 0;
      /** @type {number[]} */
      let proved = [];
      const report = () =>
        onProgress?.({ done, total: count, values: values.subarray(0, done), secondsLeft: estimate(done) });

      /** @param {import("./jobs.js").Report} next */
      const hear = (next) => {
        // The array is allocated only now, once the solver has accepted the count as valid.
        if (!values.length) values = new Uint32Array(count);
        values.set(next.numbers, done);
        done += next.numbers.length;
        proved = next.period ?? [];
        report();
      };
      await run({ rules, count }, hear, signal);

      const [start, length, saltus] = proved;
      while (done < count) {
        await nextTask();
        signal?.throwIfAborted();
        done = repeat(values, done, length, saltus);
        report();
      }
      return { values, period: proved.length ? { start, length, saltus } : null };
    },
  };
}

/**
 * Continues a period for one slice, and gives how many values there are then.
 * @param {Uint32Array} values
 * @param {number} from
 * @param {number} length
 * @param {number} saltus
 */
function repeat(values, from, length, saltus) {
  const to = Math.min(values.length, from + REPEAT_SLICE);
  for (let heap = from; heap < to; heap++) values[heap] = values[heap - length] + saltus;
  return to;
}
