/** Runs a job in a worker where the page may start one, and between the page's frames where not. */

import { run } from "./jobs.js";

/** @typedef {import("./jobs.js").Job} Job */
/** @typedef {import("./jobs.js").Report} Report */
/** @typedef {(job: Job, hear: (report: Report) => void, signal?: AbortSignal) => Promise<void>} Runner */

const PAGE_SLICE_MS = 8;
/** A game asks for a search at each move, so a worker that did one waits this long for the next. */
const IDLE_MS = 5000;

/** Lets the page draw and take input. A timer would be slowed in a hidden tab. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {(() => Worker) | undefined} newWorker
 * @returns {Promise<Worker | undefined>}
 */
async function start(newWorker) {
  try {
    // Some browsers refuse a worker by throwing, and others with an event.
    const worker = newWorker?.();
    if (!worker) return undefined;
    return await new Promise((resolve, reject) => {
      worker.onmessage = () => resolve(worker);
      worker.onerror = reject;
    });
  } catch {
    return undefined;
  }
}

/**
 * @param {() => Promise<WebAssembly.Module>} load
 * @param {() => Worker} [newWorker]
 * @returns {Runner}
 */
export function runner(load, newWorker) {
  /** @type {{ worker: Worker, timer: ReturnType<typeof setTimeout> } | undefined} */
  let idle;

  const takeIdle = () => {
    const taken = idle;
    idle = undefined;
    clearTimeout(taken?.timer);
    return taken?.worker;
  };

  return async (job, hear, signal) => {
    signal?.throwIfAborted();
    const starting = takeIdle() ?? start(newWorker);
    let reusable = false;
    try {
      const [module, worker] = await Promise.all([load(), starting]);
      signal?.throwIfAborted();
      if (worker) {
        await inWorker(worker, module, job, hear, signal);
        reusable = "position" in job;
        return;
      }
      newWorker = undefined;
      for await (const report of run(module, job, PAGE_SLICE_MS)) {
        hear(report);
        await breathe();
        signal?.throwIfAborted();
      }
    } finally {
      const worker = await starting;
      if (worker && reusable && !idle) idle = { worker, timer: setTimeout(() => takeIdle()?.terminate(), IDLE_MS) };
      else worker?.terminate();
    }
  };
}

/**
 * @param {Worker} worker
 * @param {WebAssembly.Module} module
 * @param {Job} job
 * @param {(report: Report) => void} hear
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
function inWorker(worker, module, job, hear, signal) {
  const listening = new AbortController();
  /** @type {Promise<void>} */
  const finished = new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      try {
        if (data.error) throw new Error(data.error);
        hear(data);
        if (data.last) resolve();
      } catch (error) {
        reject(error);
      }
    };
    worker.postMessage({ module, job });
  });
  return finished.finally(() => {
    listening.abort();
    worker.onmessage = null;
  });
}
