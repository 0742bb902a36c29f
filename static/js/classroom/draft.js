/** Reads a set from its element. */

import { attributeNamed, isProblem, settingsOf } from "../board/reflect.js";

/** @typedef {import("../../types/grundy-board.js").GrundyBoardElement} Board */

/**
 * Until then, a set may have more problems to come.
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
  // A value in curly quotes falls apart into attributes with no value, which the board joins again.
  const settings = (/** @type {Board} */ board) =>
    settingsOf(board).filter(([name, value]) => !value || attributeNamed(name));
  const problems = problemsOf(set).map((board) => new URLSearchParams(settings(board)).toString());
  return {
    name: set.getAttribute("name") ?? "",
    attempts: set.getAttribute("attempts") ?? "",
    intro: "",
    lang: "",
    problems,
  };
}
