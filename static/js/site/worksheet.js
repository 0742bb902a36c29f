/** A worksheet to print, in one version or several, with its answer keys on pages of their own. */

import { make } from "../dom.js";
import { byId, classroom } from "./page.js";
import { proseElements } from "./set-markup.js";

/** @typedef {import("../classroom/classroom.js").Printed} Printed */
/** @typedef {(key: string, values?: Record<string, string>) => string} Say */

/** Every picture shrinks alike, so that all have one size of text. */
const PICTURE_SCALE = 0.75;

/**
 * @param {Printed["table"]} rows
 * @param {boolean} isFilled
 */
function labels(rows, isFilled) {
  const cell = (/** @type {string[]} */ [name, label]) =>
    make("td", {}, make("small", {}, name), isFilled ? make("b", {}, label) : "");
  return make("table", { class: "cells" }, ...rows.map((row) => make("tr", {}, ...row.map(cell))));
}

/**
 * @param {Printed} problem
 * @param {Element[]} prose What the teacher says above it.
 * @param {Say} say
 */
function question(
  { title, position, points, rules, ownQuestion, question, isAnEssay, picture, table, answer },
  prose,
  say,
) {
  const drawing = picture && new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  if (drawing) drawing.style.setProperty("width", `${PICTURE_SCALE * Number(drawing.getAttribute("width"))}px`);
  return make(
    "li",
    {},
    ...prose,
    make("p", {}, make("b", {}, title), " ", table.length ? "" : make("code", {}, position), points && ` (${points})`),
    make("p", { class: "rules" }, rules),
    drawing ?? "",
    ownQuestion ? make("grundy-prose", { markdown: ownQuestion }) : "",
    make("p", {}, question),
    table.length ? labels(table, false) : "",
    answer ? make("p", { class: isAnEssay ? "essay" : "blank" }, say("paper.answer")) : "",
  );
}

/** @param {Printed} problem */
const answer = ({ title, position, table, answer }) =>
  table.length
    ? make("li", {}, title, " ", answer, labels(table, true))
    : make("li", {}, make("code", {}, position), " — ", answer);

/**
 * A browser repeats the head of a table on each page that it prints.
 * @param {Element[]} heading
 * @param {Element[]} body
 */
function withHeadingOnEachPage(heading, body) {
  const row = (/** @type {Element[]} */ contents) => make("tr", {}, make("td", {}, ...contents));
  return make(
    "table",
    { class: "sheet", role: "presentation" },
    make("thead", {}, row(heading)),
    make("tbody", {}, row(body)),
  );
}

/**
 * @param {import("../classroom/classroom.js").Draft} draft
 * @param {string[]} students Each version is dealt as for one of these names.
 * @param {import("../classroom/classroom.js").Language} language
 */
export async function printWorksheet(draft, students, language) {
  const room = await classroom();
  /** @type {Say} */
  const say = (key, values) => room.say(language, key, values);
  const [sheets, keys] = /** @type {Element[][]} */ ([[], []]);
  for (const [index, student] of students.entries()) {
    const problems = await room.print(draft, student, language);
    const definitions = [
      ...new Set([say("paper.define-outcomes"), ...problems.map(({ definition }) => definition)]),
    ].join(" ");
    const version = students.length > 1 ? say("paper.version", { letter: String.fromCharCode(65 + index) }) : "";
    const title = [draft.name || say("set.untitled"), version].filter(Boolean).join(" · ");
    const heading = [make("h1", {}, title), make("p", { class: "blank" }, say("paper.name"))];
    const body = [
      ...proseElements(draft, draft.intro),
      make("p", { class: "definitions" }, definitions),
      make(
        "ol",
        { class: "problems" },
        ...problems.map((problem, at) => question(problem, proseElements(draft, draft.prose?.[at]), say)),
      ),
      ...proseElements(draft, draft.prose?.[problems.length]),
    ];
    sheets.push(make("article", {}, withHeadingOnEachPage(heading, body)));
    keys.push(
      make("div", {}, make("h2", {}, `${say("paper.key")} · ${title}`), make("ol", {}, ...problems.map(answer))),
    );
  }
  await printPages([...sheets, make("article", { class: "key" }, ...keys)], language?.tag ?? "en");
}

/**
 * Prints these in place of the page.
 * @param {Element[]} pages
 * @param {string} lang
 */
export async function printPages(pages, lang) {
  byId("worksheet").lang = lang;
  byId("worksheet").replaceChildren(...pages);
  await Promise.all(
    [...byId("worksheet").querySelectorAll("grundy-prose")].map((prose) => Reflect.get(prose, "ready")),
  );
  document.body.classList.add("printing-worksheet");
  // Some browsers return from print() at once, so the sheet stays until the next press or key.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => document.body.classList.remove("printing-worksheet"), { once: true });
  }
  print();
}
