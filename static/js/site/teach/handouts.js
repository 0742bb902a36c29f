/** The ways to give a set out: a link, markup, files and paper. */

import { download, fileName } from "../../dom.js";
import { translationFor } from "../language.js";
import { say } from "../messages.js";
import { setMarkup } from "../set-markup.js";
import { escape, inlineScript, wholePage } from "../snippets.js";
import { STANDALONE_FILE, standaloneText } from "../standalone.js";
import { printWorksheet } from "../worksheet.js";
import { scormPackage, zip } from "./scorm.js";

/** @typedef {import("../../classroom/classroom.js").Draft} Draft */

/** @param {string} name */
export const titleOf = (name) => name || "Homework";

/**
 * Runestone can assign a frame only in this form. The `static` part is what a printed book shows.
 * @param {string} title
 * @param {string} link
 */
function pretextExercise(title, link) {
  const label = `grundy-${title.toLowerCase().replace(/[^a-z0-9]+/g, "-")}`.replace(/-+$/, "");
  return `<exercise label="${label}">
  <title>${escape(title)}</title>
  <dynamic>
    <statement>
      <interactive label="${label}-frame" iframe="${escape(link)}" width="100%" aspect="2:3"/>
    </statement>
  </dynamic>
  <static>
    <statement>
      <p><url href="${escape(link)}" visual="">${escape(title)}</url></p>
    </statement>
  </static>
</exercise>`;
}

/**
 * The set's link, its markup, a frame that shows it, and a PreTeXt exercise that holds that frame.
 * @param {Draft} draft
 * @param {string} query The same set, as a link has it.
 */
export function snippets(draft, query) {
  const link = new URL(`set.html#${query}`, location.href).href;
  const script = `<script defer src="${escape(new URL(STANDALONE_FILE, location.href).href)}"></script>`;
  const frame = `<iframe src="${escape(link)}" title="${escape(titleOf(draft.name))}" width="100%" height="800" style="border:0"></iframe>`;
  return [link, `${script}\n${setMarkup(draft, "")}`, frame, pretextExercise(titleOf(draft.name), link)];
}

export async function downloadEmbeddingFiles() {
  if (location.protocol === "file:") throw new Error(say("site.files-in-folder"));
  const read = async (/** @type {string} */ name) => {
    const response = await fetch(name);
    if (!response.ok) throw new Error(say("site.not-loaded", { file: name }));
    return [name, new Uint8Array(await response.arrayBuffer())];
  };
  download("grundy-board-embedding.zip", zip(Object.fromEntries(await Promise.all(EMBEDDING_FILES.map(read)))));
}

/** @param {Draft} draft */
export async function downloadPage(draft) {
  const title = titleOf(draft.name);
  const script = inlineScript(await standaloneText());
  const page = wholePage({ title, lang: draft.lang, body: setMarkup(draft, "splice"), script });
  download(`${fileName(title)}.html`, new Blob([page], { type: "text/html" }));
}

/** @param {Draft} draft */
export async function downloadScorm(draft) {
  const title = titleOf(draft.name);
  download(`${fileName(title)}-scorm.zip`, await scormPackage(draft, title));
}

/**
 * @param {Draft} draft
 * @param {number} versions
 */
export async function print(draft, versions) {
  // Each version is dealt as for a student with this name.
  const students = [..."ABCDEFGH"].slice(0, versions).map((letter) => `Version ${letter}`);
  await printWorksheet(draft, students, await translationFor(draft.lang));
}
