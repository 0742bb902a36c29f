/** Prints what users download, and fails if a board is over its budget. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET_KB = 200;

/** @param {string[]} files */
const kilobytes = (...files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

const board = kilobytes("grundy-board.js", "grundy-board.wasm");
const solver = kilobytes("grundy-solver.js", "grundy-solver.wasm", "grundy-worker.js");
const standalone = "grundy-board.standalone.js";

console.log(`One board:  ${board.toFixed(1)} KB gzipped (budget ${BUDGET_KB} KB)`);
console.log(`The solver: ${solver.toFixed(1)} KB gzipped, loaded for sequences and misère searches only`);
console.log(
  `Standalone: ${kilobytes(standalone).toFixed(1)} KB gzipped, ${(readFileSync(`dist/${standalone}`).length / 1000).toFixed(1)} KB on disk`,
);

// The solver loads only when it is used, but even then a board stays within the budget.
if (board + solver > BUDGET_KB) {
  console.error("error: a board that loads the solver is over the budget");
  process.exitCode = 1;
}
