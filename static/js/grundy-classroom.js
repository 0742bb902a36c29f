/** The code of sets, paper and progress, which the ES module loads when a page first uses one of them. */

import { Analysis, Mounted, asksName, isFreePlay, summarizeSave } from "#built/classroom";

export { default as init } from "#built/classroom";
export { onCrash } from "./board/traps.js";
export { classroom } from "./classroom/classroom.js";

export const engine = { Analysis, Mounted, asksName, isFreePlay, summarizeSave };
export const build = BUILD_ID;
