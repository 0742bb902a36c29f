/** Files that are chosen or dropped. One that holds a set opens it, and any other is taken for hand-ins. */

import { strFromU8, unzipSync } from "fflate";
import PostalMime from "postal-mime";
import { draftOf, problemsOf } from "../../classroom/draft.js";
import { byId } from "../page.js";

/** This is well above the size of a set's single HTML file or SCORM package. */
const LARGEST_SET_FILE = 8 << 20;
/** This is a little above the marker's size limit, so that the marker reports a file that is too large. */
const READ_BYTES = 33 << 20;

/**
 * The text above each problem of a set, and then the text below the last. Each paragraph becomes one line.
 * @param {Element} set
 */
function proseOf(set) {
  /** @type {Node[]} */
  const problems = problemsOf(set);
  /** @type {string[][]} */
  const stretches = [[]];
  /** @param {Node} node */
  function read(node) {
    if (problems.includes(node)) stretches.push([]);
    else if (node instanceof Element && node.hasAttribute("markdown"))
      stretches.at(-1)?.push(node.getAttribute("markdown") ?? "");
    else if (problems.some((problem) => node.contains(problem))) node.childNodes.forEach(read);
    else if (node.nodeType !== Node.COMMENT_NODE)
      stretches.at(-1)?.push((node.textContent ?? "").replace(/\s+/g, " ").trim());
  }
  set.childNodes.forEach(read);
  return stretches.map((lines) => lines.filter(Boolean).join("\n"));
}

/** @param {string} markup */
export function setInMarkup(markup) {
  const set = new DOMParser().parseFromString(markup, "text/html").querySelector("grundy-set");
  if (!set) return undefined;
  const [intro, ...prose] = proseOf(set);
  return { ...draftOf(set), intro, prose: ["", ...prose], lang: set.closest("[lang]")?.getAttribute("lang") ?? "" };
}

/**
 * The set in a single file or in a SCORM package. Any other kind of file has none.
 * @param {File} file
 */
async function setInFile(file) {
  if (!/\.(html?|zip)$/i.test(file.name) || file.size > LARGEST_SET_FILE) return undefined;
  try {
    if (!/zip$/i.test(file.name)) return setInMarkup(await file.text());
    const filter = (/** @type {import("fflate").UnzipFileInfo} */ { name, originalSize }) =>
      name === "index.html" && originalSize < LARGEST_SET_FILE;
    return setInMarkup(strFromU8(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter })["index.html"]));
  } catch {
    return undefined;
  }
}

/**
 * A saved e-mail gives its body and its attachments. Any other file gives its text.
 * @param {File} file
 */
async function textOf(file) {
  const content = file.slice(0, READ_BYTES);
  if (!/\.eml$/i.test(file.name)) return content.text();
  const { text, html, attachments } = await PostalMime.parse(content);
  const attached = attachments.filter(({ mimeType }) => !mimeType.startsWith("image/"));
  const parts = [text ?? html ?? "", ...attached.map(({ content }) => /** @type {BlobPart} */ (content))];
  return new Blob(parts.flatMap((part) => [part, "\n"])).text();
}

/**
 * A folder that is dropped cannot be read, and is then named as holding no hand-in.
 * @param {File} file
 */
const nameAndText = async (file) => [file.name, await textOf(file).catch(() => "")];

/** @param {import("#built/site").MountedTeach} teach */
export function takeFiles(teach) {
  /** @param {File[]} files */
  async function take(files) {
    const sets = await Promise.all(files.map(setInFile));
    const set = sets.find(Boolean);
    const others = files.filter((_, index) => !sets[index]);
    if (set) teach.open(set);
    if (others.length) teach.addFiles((await Promise.all(others.map(nameAndText))).flat());
  }

  const picker = byId("files", "input");
  picker.onchange = () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  };
  // Files can be dropped anywhere on the page. Otherwise the browser would leave the page to open a stray file.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
