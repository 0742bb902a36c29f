/** The peer, the native engine and the wasm engine, on the same sequences in one run. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { MODULE, finish, inBrowser, native, onPage } from "./harness.js";
import { heading, row } from "./table.js";

/** @type {[string, number][]} */
const GAMES = [
  ["0.16", 509_622],
  ["0.56", 653_570],
  ["0.127", 93_167],
  ["0.6", 2 ** 20],
  ["0.04", 2 ** 17],
];
/** @type {Record<string, number>} */
const UNITS = { s: 1, ms: 1e-3, µs: 1e-6 };

/**
 * The peer's own figure for its calculation, which leaves out its start-up.
 * @param {string} code
 * @param {number} count
 * @param {string} method
 * @param {number} limit Seconds after which it is stopped.
 */
function peer(code, count, method, limit) {
  const { stdout } = spawnSync("ogsolve", [code, "-m", method, "-n", String(count - 1)], {
    encoding: "utf8",
    timeout: Math.ceil(limit * 1000),
  });
  const [time, last] = [stdout.match(/calculation time: ([\d.]+)(\S+)/), stdout.match(/nimber of \d+: (\d+)/)];
  return { method, seconds: time ? Number(time[1]) * UNITS[time[2]] : Infinity, last: Number(last?.[1]) };
}

heading("Game", "Values", "ogsolve", "Native", "Chromium", "Chromium, first call", "Peer ÷ native", "Peer ÷ Chromium");
for (const [code, count] of GAMES) {
  let best = peer(code, count, "rc", 600);
  for (const method of ["rc2", "naive"]) {
    const other = peer(code, count, method, best.seconds * 1.2 + 0.2);
    if (other.seconds < best.seconds) best = other;
  }
  // The three take turns, so that a busy spell slows them alike, and each keeps its best time.
  /** @type {number[][]} */
  const [theirs, ours, browsers] = [[], [], []];
  await onPage(MODULE, async (page) => {
    for (let round = 0; round < (best.seconds < 1 ? 9 : 3); round++) {
      theirs.push(peer(code, count, best.method, 600).seconds);
      const [here, there] = [native(code, count), await inBrowser(page, code, count)];
      assert.deepEqual({ ...there, seconds: 0 }, { ...here, seconds: 0 });
      assert.equal(here.last, best.last);
      ours.push(here.seconds);
      browsers.push(there.seconds);
    }
  });
  const [a, b, c] = [theirs, ours, browsers].map((times) => Math.min(...times));
  const times = [b, c, browsers[0]].map((seconds) => `${seconds.toFixed(3)} s`);
  row(
    code,
    count.toLocaleString("en"),
    `${a.toFixed(3)} s (${best.method})`,
    ...times,
    (a / b).toFixed(1),
    (a / c).toFixed(1),
  );
}
await finish();
