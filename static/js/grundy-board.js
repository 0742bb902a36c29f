/** The ES module. It finds its other files beside itself. */

import init, { Analysis, Mounted, asksName, isFreePlay, summarizeSave } from "#built/board";
import { LANGUAGES } from "#built/languages";
import { install } from "./board/install.js";
import { reportCrash } from "./board/traps.js";
import { fetchText } from "./language/catalogues.js";
import { connect } from "./solver/client.js";
import { compile } from "./wasm.js";

// Bundlers recognise `new URL(…, import.meta.url)` and carry the file along.
export const { analyze, sequence, misereQuotient, GrundyBoardElement, GrundySetElement } = install({
  async loadBoard() {
    await init({ module_or_path: await compile(new URL("./grundy-board.wasm", import.meta.url)) });
    return { Analysis, Mounted, asksName, isFreePlay, summarizeSave };
  },
  solver: connect(
    (signal) => compile(new URL("./grundy-solver.wasm", import.meta.url), signal),
    () => new Worker(new URL("./grundy-worker.js", import.meta.url)),
  ),
  languages: Object.fromEntries(Object.entries(LANGUAGES).map(([tag, url]) => [tag, () => fetchText(url())])),
  loadProse: () => import("./grundy-prose.js"),
  async loadClassroom() {
    const [code, wasm] = await Promise.all([
      import("./grundy-classroom.js"),
      compile(new URL("./grundy-classroom.wasm", import.meta.url)),
    ]);
    if (code.build !== BUILD_ID) throw new Error("grundy-classroom.js and grundy-board.js come from different builds");
    await code.init({ module_or_path: wasm });
    // That file has its own copy of traps.js, and its wasm may be running the boards.
    code.onCrash(reportCrash);
    return code;
  },
});
