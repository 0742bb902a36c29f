/** Defines the elements and builds the exported functions, for both the ES module and the standalone script. */

import { Catalogues } from "../language/catalogues.js";
import { once, unlessAborted } from "../tasks.js";
import { analyze } from "./analyze.js";
import { defineElement, startWaitingBoards } from "./element.js";
import { defineProse } from "./prose-element.js";
import { defineSet } from "./set-element.js";

/** @typedef {import("./internals.js").Engine} Engine */

/**
 * @typedef {object} Parts
 * @property {() => Promise<Engine>} loadBoard
 * @property {() => Promise<typeof import("../classroom/classroom.js") & { engine: Engine }>} loadClassroom
 * @property {() => Promise<typeof import("../grundy-prose.js")>} loadProse
 * @property {import("../solver/client.js").Solver} solver
 * @property {import("../language/catalogues.js").Shipped} languages
 */

/** A page with one of these will need the classroom's wasm. The site's own pages use the attribute. */
const NEEDS_CLASSROOM = "grundy-set, [data-grundy-classroom]";

/**
 * @param {Parts} parts
 * @returns {typeof import("../../types/grundy-board.js")}
 */
export function install({ loadBoard, loadClassroom, loadProse, solver, languages }) {
  let usesClassroom = false;
  const classroomCode = once(() => {
    usesClassroom = true;
    return loadClassroom();
  });
  const classroom = once(async () => (await classroomCode()).classroom(solver));
  // The classroom's wasm holds the board's too, so a page that needs both downloads only that one.
  const engine = once(async () => {
    const needsClassroom = usesClassroom || globalThis.document?.querySelector(NEEDS_CLASSROOM);
    const loaded = needsClassroom ? (await classroomCode()).engine : await loadBoard();
    startWaitingBoards(loaded);
    return loaded;
  });
  const services = { solver, catalogues: new Catalogues(languages), classroom, engine };

  // A second copy of the script finds the elements defined, and loads nothing until it is called.
  if (globalThis.customElements && !customElements.get("grundy-board")) {
    // The download then goes on while the boards are being set up. Each of them reports a failure itself.
    if (document.querySelector("grundy-board")) engine().catch(() => {});
    defineProse(once(loadProse));
    defineElement(services);
    defineSet(services);
  }

  return {
    GrundyBoardElement: /** @type {any} */ (globalThis.customElements?.get("grundy-board")),
    GrundySetElement: /** @type {any} */ (globalThis.customElements?.get("grundy-set")),

    async analyze(position, options) {
      const loaded = await unlessAborted(engine(), options?.signal);
      return analyze(new loaded.Analysis(String(position ?? ""), Boolean(options?.misere)), solver, options?.signal);
    },

    async sequence(rules, count, options) {
      return solver.sequence(String(rules ?? ""), Number(count), options ?? {});
    },

    async misereQuotient(rules, options) {
      const { json, done } = await solver.quotient(String(rules ?? ""), Number(options?.heaps), options ?? {});
      const solved = JSON.parse(json);
      if (done >= options.heaps) return solved;
      const message = `The quotient outgrew its budget after heap ${done}, which is the last that was solved.`;
      throw Object.assign(new Error(message), { solved });
    },
  };
}
