/** Reproduces every published period and record in Chromium, and measures memory and the plot. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { MODULE, STANDALONE, finish, inBrowser, median, onPage, wasmBytes } from "./harness.js";
import { heading, row } from "./table.js";

/** @param {string} name */
const rows = (name) =>
  readFileSync(`tests/data/${name}`, "utf8")
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

heading("Game", "Values", "Reproduced", "Chromium");
await onPage(MODULE, async (page) => {
  for (const [rules, start, length, needed] of rows("periods.tsv")) {
    const count = Number(needed || 100);
    const { period, seconds } = await inBrowser(page, rules, count);
    assert.deepEqual(period, { start: Number(start), length: Number(length) });
    row(rules, count.toLocaleString("en"), `period ${length} from ${start}`, `${seconds.toFixed(2)} s`);
  }
  for (const [rules, count, value, heap] of rows("records.tsv")) {
    const { largest, firstAt, seconds } = await inBrowser(page, rules, Number(count));
    assert.deepEqual([largest, firstAt], [Number(value), Number(heap)]);
    row(rules, Number(count).toLocaleString("en"), `largest value ${value} at ${heap}`, `${seconds.toFixed(2)} s`);
  }
});

heading("Measure", "Result");
// On the page's thread, where its memory can be seen. Wasm memory never shrinks, so this is its peak.
await onPage(STANDALONE, async (page) => {
  const count = 20_126_195;
  await inBrowser(page, "0.354", count);
  row("Bytes a value for 0.354: wasm memory and the result", ((await wasmBytes(page)) / count + 4).toFixed(2));
});

await onPage("", async (page) => {
  await page.goto(`${page.url()}explore.html?game=0.16&count=2^25`);
  await page.getByText("Done:").waitFor();
  await page.locator("canvas").hover();
  await page.evaluate(`window.gaps = [];
    requestAnimationFrame(function tick(before) { requestAnimationFrame((now) => (gaps.push(now - before), tick(now))); })`);
  for (let turn = 0; turn < 120; turn++) await page.mouse.wheel(0, turn < 60 ? -70 : 90);
  const gaps = /** @type {number[]} */ (await page.evaluate("gaps"));
  row(
    "Frame time while zooming through 2^25 values: median, longest",
    `${median(gaps).toFixed(0)} ms, ${Math.max(...gaps).toFixed(0)} ms`,
  );
});
await finish();
