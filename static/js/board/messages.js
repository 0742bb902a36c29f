/** The messages that the elements can show without any wasm. The build copies them from the catalogue. */

import { speaker } from "../language/catalogue.js";

const say = speaker(ELEMENT_MESSAGES);

/**
 * @param {string} key What follows `element.` in src/text/en.properties.
 * @param {import("../language/translation.js").Translation} [translation]
 * @param {Error} [cause]
 */
export const message = (key, translation, cause) => say(translation, `element.${key}`, { cause: cause?.message ?? "" });
