/** The students' feedback sheets, as files to send and as pages to print. */

import { strToU8 } from "fflate";
import { download, fileName, make } from "../../dom.js";
import { printPages } from "../worksheet.js";
import { titleOf } from "./handouts.js";
import { zip } from "./scorm.js";

/**
 * @param {string} title
 * @param {string[]} names
 * @param {string[]} sheets
 */
export function downloadFeedback(title, names, sheets) {
  // The number keeps apart two students whose names would make the same file name.
  const files = sheets.map((sheet, index) => [
    `${index + 1}-${fileName(names[index])}.txt`,
    strToU8(`\ufeff${sheet}\n`),
  ]);
  download(`${fileName(titleOf(title))}-feedback.zip`, zip(Object.fromEntries(files)));
}

/** @param {string[]} sheets */
export function printFeedback(sheets) {
  printPages(
    sheets.map((sheet) => make("article", { class: "intro" }, sheet)),
    document.documentElement.lang,
  );
}
