/** The site's messages, in the current language, which language.js chooses. */

import english from "../../../src/text/en-site.properties";
import { speaker } from "../language/catalogue.js";

const speak = speaker(english);
/** @type {(() => void)[]} */
const listeners = [];
/** Undefined for English. @type {import("../language/translation.js").Translation | undefined} */
export let translation;

/**
 * @param {string} key
 * @param {import("../language/catalogue.js").Values} [values]
 */
export const say = (key, values) => speak(translation, key, values);

/** @param {() => void} listener Called whenever the language changes. */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {import("../language/translation.js").Translation | undefined} next */
export function speakIn(next) {
  translation = next;
  listeners.forEach((listener) => listener());
}
