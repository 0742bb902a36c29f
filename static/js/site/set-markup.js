/** A set as an element, and as the markup of one. */

import { make } from "../dom.js";
import { boardTag, escape } from "./snippets.js";

/** @typedef {import("../classroom/classroom.js").Draft} Draft */

/**
 * @param {Draft} draft
 * @param {string} report
 */
const attributesOf = ({ name, attempts, reveal, lang }, report) =>
  Object.entries({ name, attempts, reveal: reveal ?? "", lang, report }).filter(([, value]) => value);

/**
 * A set's paragraphs and boards, in order.
 * @template T
 * @param {Draft} draft
 * @param {(text: string) => T} paragraph
 * @param {(attributes: URLSearchParams) => T} board
 */
function contentsOf({ intro, problems, prose = [] }, paragraph, board) {
  const paragraphs = (text = "") =>
    text
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => paragraph(line));
  return [
    ...paragraphs(intro),
    ...problems.flatMap((problem, index) => [...paragraphs(prose[index]), board(new URLSearchParams(problem))]),
    ...paragraphs(prose[problems.length]),
  ];
}

/**
 * @param {Draft} draft
 * @param {string} report
 */
export function setElement(draft, report) {
  /** @type {HTMLElement[]} */
  const contents = contentsOf(
    draft,
    (text) => /** @type {HTMLElement} */ (make("p", {}, text)),
    (attributes) => make("grundy-board", Object.fromEntries(attributes)),
  );
  return make("grundy-set", Object.fromEntries(attributesOf(draft, report)), ...contents);
}

/**
 * @param {Draft} draft
 * @param {string} report
 */
export function setMarkup(draft, report) {
  const attributes = attributesOf(draft, report).map(([name, value]) => ` ${name}="${escape(value)}"`);
  const contents = contentsOf(draft, (text) => `<p>${escape(text)}</p>`, boardTag);
  return `<grundy-set${attributes.join("")}>\n  ${contents.join("\n  ")}\n</grundy-set>`;
}
