/** The solver, which the ES module loads when it first needs it. */

import { connect } from "./solver/client.js";
import { compile } from "./wasm.js";

export const { search, sequence } = connect(
  () => compile(new URL("./grundy-solver.wasm", import.meta.url)),
  () => new Worker(new URL("./grundy-worker.js", import.meta.url)),
);
