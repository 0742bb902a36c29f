/** The solver's jobs, cut into slices of time. The same code runs in a worker and in a page. */

import init, { QuotientJob, RequestJob, SequenceJob } from "#built/solver";

/** @typedef {{ question: string, position: string, ms: number, share: number }} Request Includes its budget. */
/** @typedef {Request | { rules: string, count: number } | { rules: string, heaps: number }} Job */

/**
 * @typedef {object} Report
 * @property {Uint32Array} numbers The next values of a sequence, a finished quotient, or the answer to a request.
 * @property {boolean} last
 * @property {boolean} [gaveUp] Whether the budget ran out before the answer was complete.
 * @property {number[]} [period] The start, length and saltus, if a period is proved.
 * @property {Uint32Array} [progress] The largest heap of a quotient that is solved, and its order.
 * @property {string} [json] The finished quotient.
 */

/**
 * Gives a function that calls `work` with an amount sized to take about `sliceMs`.
 * @template T
 * @param {(amount: number) => T} work
 * @param {number} sliceMs
 */
function paced(work, sliceMs) {
  let amount = 256;
  const slice = () => {
    const started = performance.now();
    const result = work(amount);
    const elapsed = performance.now() - started;
    slice.spentMs += elapsed;
    amount = Math.min(Math.ceil(amount * Math.min(sliceMs / Math.max(elapsed, 0.1), 4)), 2 ** 20);
    return result;
  };
  slice.spentMs = 0;
  return slice;
}

/**
 * @param {WebAssembly.Module} module
 * @param {Job} job
 * @param {number} sliceMs
 * @returns {AsyncGenerator<Report>}
 */
export async function* run(module, job, sliceMs) {
  await init({ module_or_path: module });
  if ("position" in job) yield* answer(job, sliceMs);
  else yield* "heaps" in job ? quotient(job.rules, job.heaps, sliceMs) : sequence(job.rules, job.count, sliceMs);
}

/**
 * @param {Request} request
 * @param {number} sliceMs
 * @returns {Generator<Report>}
 */
function* answer({ question, position, ms, share }, sliceMs) {
  const job = new RequestJob(question, position, share);
  try {
    const slice = paced((steps) => job.advance(steps), sliceMs);
    let complete;
    while ((complete = slice()) === false && slice.spentMs < ms) yield { numbers: new Uint32Array(), last: false };
    for (let since = performance.now(); job.free_some_memory();) {
      if (performance.now() - since < sliceMs) continue;
      yield { numbers: new Uint32Array(), last: false };
      since = performance.now();
    }
    yield { numbers: job.answer(), last: true, gaveUp: !complete };
  } finally {
    job.free();
  }
}

/**
 * Once a period is proved it sends no more than the first repeat: the receiver does the rest.
 * @param {string} rules
 * @param {number} count
 * @param {number} sliceMs
 * @returns {Generator<Report>}
 */
function* sequence(rules, count, sliceMs) {
  const job = new SequenceJob(rules, count);
  try {
    const slice = paced((heaps) => job.advance(heaps), sliceMs);
    for (let sent = 0, last = false; !last;) {
      const known = slice();
      const period = [...job.period()];
      const end = period.length ? Math.min(count, Math.max(sent, period[0] + period[1])) : known;
      last = known === count;
      yield { numbers: job.values(sent, end), last, period };
      sent = end;
    }
  } finally {
    job.free();
  }
}

/**
 * @param {string} rules
 * @param {number} heaps
 * @param {number} sliceMs
 * @returns {Generator<Report>}
 */
function* quotient(rules, heaps, sliceMs) {
  const job = new QuotientJob(rules, heaps);
  try {
    const slice = paced((steps) => job.advance(steps), sliceMs);
    while (!slice()) yield { numbers: new Uint32Array(), last: false, progress: job.progress() };
    yield { numbers: job.numbers(), last: true, progress: job.progress(), json: job.json() };
  } finally {
    job.free();
  }
}
