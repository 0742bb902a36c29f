/** How long `misereQuotient` takes in Chromium, from the call to the result, and the memory that it needs. */

import assert from "node:assert/strict";
import { MODULE, finish, mostMemory, onPage } from "./harness.js";
import { heading, row } from "./table.js";

/** The game, the largest heap, and the published order and size of the P-portion. */
const CASES = /** @type {const} */ ([
  ["kayles", 200, 40, 9],
  ["dawson", 25, 144, 23],
  ["dawson", 30, 360, 65],
  ["dawson", 31, 520, 89],
  ["dawson", 32, 552, 93],
  ["dawson", 33, 638, 109],
]);

heading("Game", "Order", "Period", "Chromium", "Most memory");
for (const [rules, heaps, order, portion] of CASES) {
  const solve = `(async () => {
    const { misereQuotient } = await import("/grundy-board.js");
    const started = performance.now();
    const { elements, p, period } = await misereQuotient("${rules}", { heaps: ${heaps} });
    return { sizes: [elements.length, p.length], period, seconds: (performance.now() - started) / 1000 };
  })()`;
  const [{ sizes, period, seconds }, bytes] = await onPage(MODULE, (page) =>
    mostMemory(page, () => page.evaluate(solve)),
  );
  assert.deepEqual(sizes, [order, portion]);
  row(
    `${rules} to heap ${heaps}`,
    order,
    period ? `${period.length}, proved` : "none",
    `${seconds.toFixed(2)} s`,
    seconds < 0.5 ? "too brief to sample" : `${(bytes / 1e6).toFixed(0)} MB`,
  );
}
await finish();
