/** The classic script with everything inside, for file:// and for sandboxed frames. */

import { install } from "./board/install.js";
import { classroom, engine, init } from "./grundy-classroom.js";
import { connect } from "./solver/client.js";
import { once } from "./tasks.js";
import { compilePacked, unpack } from "./wasm.js";

// The classroom's wasm holds the board's too, so this script carries only that one.
const loadClassroom = once(async () => {
  await init({ module_or_path: await compilePacked(PACKED_CLASSROOM) });
  return { classroom, engine };
});

window.GrundyBoard ??= install({
  loadBoard: async () => (await loadClassroom()).engine,
  loadClassroom,
  loadProse: () => import("./grundy-prose.js"),
  // A worker needs an address of its own, so here the solver shares the page's thread.
  solver: connect(() => compilePacked(PACKED_SOLVER)),
  languages: Object.fromEntries(
    Object.entries(PACKED_LANGUAGES).map(([tag, packed]) => [tag, () => unpack(packed).text()]),
  ),
});
