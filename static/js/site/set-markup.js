/** A set as an element, and as the markup of one. */

import { hasMarkup } from "../board/prose-element.js";
import { make } from "../dom.js";
import { escape } from "./snippets.js";

/** @typedef {import("../classroom/classroom.js").Draft} Draft */

/**
 * The elements for a stretch of the teacher's words. A set with no key comes from before they could hold Markdown.
 * @param {Draft} draft
 * @returns {HTMLElement[]}
 */
export function proseElements(draft, text = "") {
  if (draft.key && hasMarkup(text)) return [make("grundy-prose", { markdown: text })];
  return text.split("\n").flatMap((line) => (line.trim() ? [make("p", {}, line)] : []));
}

/**
 * @param {Draft} draft
 * @param {string} report
 */
export function setElement(draft, report) {
  const { name, key = "", attempts, credit = "", reveal = "", lang, intro, problems, prose = [] } = draft;
  const attributes = Object.entries({ name, key, attempts, credit, reveal, lang, report }).filter(([, value]) => value);
  const board = (/** @type {string} */ query) => make("grundy-board", Object.fromEntries(new URLSearchParams(query)));
  return make(
    "grundy-set",
    Object.fromEntries(attributes),
    ...proseElements(draft, intro),
    ...problems.flatMap((problem, index) => [...proseElements(draft, prose[index]), board(problem)]),
    ...proseElements(draft, prose[problems.length]),
  );
}

/**
 * @param {Draft} draft
 * @param {string} report
 */
export function setMarkup(draft, report) {
  const set = setElement(draft, report);
  /** @param {Element} element */
  const markup = (element, contents = escape(element.textContent ?? "")) => {
    const attributes = [...element.attributes].map(({ name, value }) =>
      value ? ` ${name}="${escape(value)}"` : ` ${name}`,
    );
    return `<${element.localName}${attributes.join("")}>${contents}</${element.localName}>`;
  };
  return markup(set, `\n  ${[...set.children].map((child) => markup(child)).join("\n  ")}\n`);
}
