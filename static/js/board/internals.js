/** The elements' internal hooks. The site and the classroom code use them, and they are not public API. */

/** On the board's class: its {@link Services}. */
export const SERVICES = Symbol.for("grundy-board.services");
/** On a board: the method by which a set poses a problem on it. */
export const POSE = Symbol.for("grundy-board.pose");
/** On a board: the method by which a set shows a warning under it. */
export const WARN = Symbol.for("grundy-board.warn");
/** On a board: the method that gives its running `Mounted`, whose further methods the site's pages use. */
export const MOUNTED = Symbol.for("grundy-board.mounted");
/** On the window: the function that the standalone script consists of. */
export const STANDALONE = Symbol.for("grundy-board.standalone");

/** @typedef {Pick<typeof import("#built/board"), "Mounted" | "Analysis" | "summarizeSave" | "isFreePlay" | "asksName">} Engine */

/**
 * @typedef {object} Services
 * @property {() => Promise<Engine>} engine Loads the wasm that runs the page's boards.
 * @property {import("../solver/client.js").Solver} solver
 * @property {import("../language/catalogues.js").Catalogues} catalogues
 * @property {() => Promise<import("../classroom/classroom.js").Classroom>} classroom
 */
