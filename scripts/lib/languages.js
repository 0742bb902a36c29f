/** The catalogues of src/text, as the build needs them. */

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { readCatalogue } from "../../static/js/language/catalogue.js";

const read = (/** @type {string} */ file) => readFileSync(`src/text/${file}`, "utf8");

/** All that can be translated, which is the file to start a new language from. */
export const english = ["en", "en-classroom", "en-puzzles", "en-site", "en-teach"]
  .map((part) => read(`${part}.properties`))
  .join("\n");

/** What the elements say when no wasm can speak for them. */
export const elementMessages = english.match(/^element\..*/gm)?.join("\n");

/** Each other language's tag and text. */
export const translations = readdirSync("src/text/languages")
  .sort()
  .map((file) => ({ tag: basename(file, ".properties"), text: read(`languages/${file}`) }));

export const fileOf = (/** @type {string} */ tag) => `grundy-${tag}.txt`;

export const languageNames = Object.fromEntries(
  [{ tag: "en", text: english }, ...translations].map(({ tag, text }) => [
    tag,
    readCatalogue(text).get("language.name"),
  ]),
);

/** The source of `#built/languages`. Each address is written out, so that bundlers carry its file along. */
export const languagesModule = `export const LANGUAGES = {
${translations.map(({ tag }) => `  "${tag}": () => new URL("./${fileOf(tag)}", import.meta.url),`).join("\n")}
};
`;
