/** A worksheet to print, in one version or several, with its answer keys on pages of their own. */

import { make } from "../dom.js";
import { byId, classroom } from "./page.js";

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
 * @param {string | undefined} prose What the teacher says above it.
 * @param {Say} say
 */
function question({ title, position, rules, question, picture, table }, prose, say) {
  const drawing = picture && new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  if (drawing) drawing.style.setProperty("width", `${PICTURE_SCALE * Number(drawing.getAttribute("width"))}px`);
  return make(
    "li",
    {},
    prose ? make("p", { class: "intro" }, prose) : "",
    make("p", {}, make("b", {}, title), " ", table.length ? "" : make("code", {}, position)),
    make("p", { class: "rules" }, rules),
    drawing ?? "",
    make("p", {}, question),
    table.length ? labels(table, false) : make("p", { class: "blank" }, say("paper.answer")),
  );
}

/** @param {Printed} problem */
const answer = ({ title, position, table, answer }) =>
  table.length ? make("li", {}, title, labels(table, true)) : make("li", {}, make("code", {}, position), " — ", answer);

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
      make("p", { class: "intro" }, draft.intro),
      make("p", { class: "definitions" }, definitions),
      make("ol", { class: "problems" }, ...problems.map((problem, at) => question(problem, draft.prose?.[at], say))),
      make("p", { class: "intro" }, draft.prose?.[problems.length] ?? ""),
    ];
    sheets.push(make("article", {}, withHeadingOnEachPage(heading, body)));
    keys.push(
      make("div", {}, make("h2", {}, `${say("paper.key")} · ${title}`), make("ol", {}, ...problems.map(answer))),
    );
  }
  byId("worksheet").lang = language?.tag ?? "en";
  byId("worksheet").replaceChildren(...sheets, make("article", { class: "key" }, ...keys));

  document.body.classList.add("printing-worksheet");
  // Some browsers return from print() at once, so the sheet stays until the next press or key.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => document.body.classList.remove("printing-worksheet"), { once: true });
  }
  print();
}
