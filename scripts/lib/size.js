/** Prints what users download, and fails if a board has grown. docs/performance.md has the goal. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const GOAL_KB = 250;
/** A little above the present size, so that growth is a decision. */
const CEILING_KB = 420;

/** @param {string[]} files */
const kilobytes = (...files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

const board = kilobytes("grundy-board.js", "grundy-board.wasm");
const solver = kilobytes("grundy-solver.wasm", "grundy-worker.js");
const classroom = kilobytes("grundy-classroom.js", "grundy-classroom.wasm");
const standalone = "grundy-board.standalone.js";

console.log(`One board:  ${board.toFixed(1)} KB gzipped (the goal is ${GOAL_KB} KB)`);
console.log(`The solver: ${solver.toFixed(1)} KB gzipped, loaded for long calculations only`);
console.log(`Sets:       ${classroom.toFixed(1)} KB gzipped, loaded in place of a board on a page with a set`);
console.log(
  `Markdown:   ${kilobytes("grundy-prose.js").toFixed(1)} KB gzipped, loaded only for a question or prose that needs it`,
);
console.log(
  `Standalone: ${kilobytes(standalone).toFixed(1)} KB gzipped, ${(readFileSync(`dist/${standalone}`).length / 1000).toFixed(1)} KB on disk`,
);

if (board > CEILING_KB) {
  console.error(`error: a board has grown past ${CEILING_KB} KB`);
  process.exitCode = 1;
}
