/** The students' feedback sheets, as files to send and as pages to print. */

import { strToU8 } from "fflate";
import { download, fileName, make } from "../../dom.js";
import { printPages } from "../worksheet.js";
import { titleOf } from "./handouts.js";
import { zip } from "./scorm.js";

/** @typedef {import("#built/site").FeedbackSheet} FeedbackSheet */

/**
 * Each sheet is a plain text file, which any e-mail can carry. A question stays as the teacher typed it.
 * @param {string} title
 * @param {FeedbackSheet[]} sheets
 */
export function downloadFeedback(title, sheets) {
  const files = sheets.map(([student, heading, problems], index) => {
    const text = [heading, ...problems.map((lines) => lines.join("\n"))].join("\n\n");
    // The number keeps apart two students whose names would make the same file name.
    return [`${index + 1}-${fileName(student)}.txt`, strToU8(`\ufeff${text}\n`)];
  });
  download(`${fileName(titleOf(title))}-feedback.zip`, zip(Object.fromEntries(files)));
}

/** @param {import("#built/site").ProblemFeedback} problem */
const printedProblem = ([heading, question, details]) =>
  make("div", {}, make("h2", {}, heading), make("grundy-prose", { markdown: question }), make("p", {}, details));

/** @param {FeedbackSheet} sheet */
const printedSheet = ([, heading, problems]) =>
  make("article", { class: "feedback-sheet" }, make("h1", {}, heading), ...problems.map(printedProblem));

/** @param {FeedbackSheet[]} sheets */
export function printFeedback(sheets) {
  printPages(sheets.map(printedSheet), document.documentElement.lang);
}
