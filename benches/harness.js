/** What the benchmarks share: Chromium on the built site, and the native engine. */

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { fileIn, serve } from "../scripts/lib/server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ seconds: number, period: { start: number, length: number } | null, largest: number, firstAt: number, last: number }} Result */

export const MODULE = `<script type="module" src="grundy-board.js"></script>`;
export const STANDALONE = `<script src="grundy-board.standalone.js"></script>`;

/** Notes each wasm memory, which the product keeps to itself. */
const NOTE_MEMORIES = `{
  const { instantiate } = WebAssembly;
  globalThis.memories = [];
  WebAssembly.instantiate = (...request) => instantiate(...request).then((made) => (memories.push(made.exports.memory), made));
}`;

let markup = "";
const server = await serve(async (path) => {
  if (path === "/")
    return {
      body: `<!doctype html><link rel="icon" href="data:,">${markup}`,
      headers: { "Content-Type": "text/html" },
    };
  const reply = (await fileIn("dist", path)) ?? (await fileIn("target/empty", path));
  return reply && path.endsWith("worker.js") ? { ...reply, body: NOTE_MEMORIES + reply.body } : reply;
});
export const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, "--enable-precise-memory-info"],
});
console.log(`\n${cpus()[0].model}, ${cpus().length} cores; Chromium ${browser.version()}`);

/**
 * Opens `html` with an empty cache, hands the page to `use`, and closes it.
 * @template T
 * @param {string} html
 * @param {(page: Page) => Promise<T>} use
 * @param {number} slowdown Of the processor.
 */
export async function onPage(html, use, slowdown = 1) {
  markup = html;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: "block" });
  await page.addInitScript(NOTE_MEMORIES);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(server.url);
  return use(page).finally(() => page.close());
}

/** @param {Page} page @returns {Promise<number>} */
export const wasmBytes = (page) => page.evaluate("memories.at(-1).buffer.byteLength");

/**
 * What a page and its workers hold: their wasm memories, and the page's JavaScript heap.
 * @param {Page} page
 */
async function memoryBytes(page) {
  const inWasm = "memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)";
  // A worker may end at any moment.
  const inWorkers = page.workers().map((worker) => worker.evaluate(inWasm).catch(() => 0));
  const sizes = await Promise.all([page.evaluate(`${inWasm} + performance.memory.usedJSHeapSize`), ...inWorkers]);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/**
 * The result of `act`, and the most memory that was held while it ran, sampled four times a second.
 * @template T
 * @param {Page} page
 * @param {() => Promise<T>} act
 * @returns {Promise<[T, number]>}
 */
export async function mostMemory(page, act) {
  let most = 0;
  const sample = () => memoryBytes(page).then((bytes) => (most = Math.max(most, bytes)));
  const sampling = setInterval(() => sample().catch(() => {}), 250);
  const result = await act().finally(() => clearInterval(sampling));
  await sample();
  return [result, most];
}

/**
 * The longest task on the page's thread while `act` runs, from a trace.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function longestTask(page, act) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  /** @type {{ traceEvents: { name: string, pid: number, tid: number, dur?: number, args: { name?: string } }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threads = traceEvents
    .filter((event) => event.args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name.endsWith("::RunTask") && threads.includes(`${pid} ${tid}`),
  );
  if (!tasks.length) throw new Error("The trace holds no tasks.");
  return tasks.reduce((longest, task) => Math.max(longest, task.dur ?? 0), 0) / 1000;
}

/**
 * @param {string} rules
 * @param {number} count
 * @returns {Result}
 */
export function native(rules, count) {
  const command = ["bench", "--quiet", "--no-default-features", "--bench", "sequence", "--", rules, String(count)];
  return JSON.parse(execFileSync("cargo", command, { encoding: "utf8" }));
}

/**
 * Times the public `sequence()`, from the call to the finished array.
 * @param {Page} page
 * @param {string} rules
 * @param {number} count
 * @returns {Promise<Result>}
 */
export function inBrowser(page, rules, count) {
  return page.evaluate(`(async () => {
    const { sequence } = window.GrundyBoard ?? (await import("/grundy-board.js"));
    const started = performance.now();
    const { values, period } = await sequence("${rules}", ${count});
    const seconds = (performance.now() - started) / 1000;
    const largest = values.reduce((a, b) => Math.max(a, b));
    return { seconds, period: period && { start: period.start, length: period.length }, largest, firstAt: values.indexOf(largest), last: values.at(-1) };
  })()`);
}

/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function finish() {
  await browser.close();
  server.close();
}
