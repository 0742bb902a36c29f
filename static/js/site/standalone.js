/** The standalone script's text, for the files that are handed out. */

import { STANDALONE } from "../board/internals.js";
import { loadScript } from "./page.js";

export const STANDALONE_FILE = "grundy-board.standalone.js";

/**
 * A page that was opened from a folder can run a script but not fetch it, so the text comes from the script's own
 * function.
 */
export async function standaloneText() {
  if (!Reflect.has(window, STANDALONE)) await loadScript(STANDALONE_FILE);
  return `(${Reflect.get(window, STANDALONE)})();\n`;
}
