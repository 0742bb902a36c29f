/** Sets, paper, puzzles, practice and progress. The rules of each are in Rust, under src/play. */

import { Homework, MountedPuzzles, Paper, Practice, Progress, Recorder, readSet } from "#built/classroom";
import { draftOf, whenParsed } from "./draft.js";
import { say } from "./messages.js";
import { RunningSet } from "./set.js";
import { untilSolved } from "./until-solved.js";

/** @typedef {ReturnType<typeof classroom>} Classroom */
/** @typedef {import("#built/classroom").Draft} Draft */
/** @typedef {import("../language/translation.js").Translation | undefined} Language */

/**
 * A problem with the texts that src/ui/paper writes for it.
 * @typedef {Record<"title" | "position" | "points" | "rules" | "question" | "definition" | "answer", string>
 *   & { picture?: string, ownQuestion?: string, isAnEssay: boolean, table: [name: string, label: string][][] }} Printed
 */

/**
 * Call it once the wasm is running.
 * @param {import("../solver/client.js").Solver} solver
 */
export function classroom(solver) {
  return {
    MountedPuzzles,
    Practice,
    Progress,
    Recorder,
    readSet,
    say,

    /** @param {import("./set.js").SetParts} parts */
    runSet: (parts) => new RunningSet(solver, parts),

    /**
     * @param {string} saved A board's save.
     * @param {Language} language
     */
    picture(saved, language) {
      const paper = new Paper(saved, language);
      return untilSolved(solver, paper, () => paper.svg()).finally(() => paper.free());
    },

    /**
     * One student's problems, for print.
     * @param {Draft} draft
     * @param {string} student
     * @param {Language} language
     */
    async print(draft, student, language) {
      const homework = new Homework(draft, language);
      /** @type {Printed[]} */
      const problems = [];
      for (const saved of await untilSolved(solver, homework, () => homework.deal(student))) {
        const paper = new Paper(saved, language);
        problems.push(/** @type {Printed} */ (await untilSolved(solver, paper, () => paper.problem())));
      }
      return problems;
    },

    /**
     * @param {Element} set
     * @param {string} text
     * @param {Language} language
     */
    async markOne(set, text, language) {
      await whenParsed(set.ownerDocument);
      const homework = new Homework(draftOf(set), language);
      return untilSolved(solver, homework, () => homework.mark(text)).finally(() => homework.free());
    },
  };
}
