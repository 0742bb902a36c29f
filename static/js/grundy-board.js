/** The ES module. It finds its other files beside itself. */

import { install } from "./board/install.js";
import { compile } from "./wasm.js";

// Bundlers recognise `new URL(…, import.meta.url)` and carry the file along.
export const { analyze, sequence, GrundyBoardElement } = install({
  board: () => compile(new URL("./grundy-board.wasm", import.meta.url)),
  solver: () => import("./grundy-solver.js"),
});
