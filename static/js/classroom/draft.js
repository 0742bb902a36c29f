/** Reads a set from its element. */

import { attributeNamed, isProblem, settingsOf } from "../board/reflect.js";

/** @typedef {import("../../types/grundy-board.js").GrundyBoardElement} Board */

/**
 * Resolves once the page is parsed. Until then, a set may not have all of its problems.
 * @param {Document} page
 */
export const whenParsed = (page) =>
  new Promise((resolve) => {
    if (page.readyState === "loading") page.addEventListener("readystatechange", resolve, { once: true });
    else resolve(undefined);
  });

/** @param {Element} set */
export const problemsOf = (set) =>
  [...set.querySelectorAll("grundy-board")].filter((board) => isProblem(board) && board.closest("grundy-set") === set);

/**
 * @param {Element} set
 * @returns {import("#built/classroom").Draft}
 */
export function draftOf(set) {
  // The HTML parser splits a value in curly quotes into empty attributes. They are kept so that the board can rejoin
  // them.
  const settings = (/** @type {Board} */ board) =>
    settingsOf(board).filter(([name, value]) => !value || attributeNamed(name));
  const problems = problemsOf(set).map((board) => new URLSearchParams(settings(board)).toString());
  return {
    name: set.getAttribute("name") ?? "",
    attempts: set.getAttribute("attempts") ?? "",
    key: set.getAttribute("key") ?? "",
    credit: set.getAttribute("credit") ?? "",
    reveal: set.getAttribute("reveal") ?? "",
    intro: "",
    lang: "",
    problems,
  };
}
