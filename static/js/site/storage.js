/** Storage that never throws. The first write that fails is reported. */

import { notify } from "./page.js";
import { say } from "./messages.js";

/** @param {() => Storage} open Even getting at a store throws where it is blocked. */
function guard(open) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return open().getItem(`grundy-board:${key}`);
      } catch {
        return null;
      }
    },

    /**
     * The values of all the keys that begin with `prefix`.
     * @param {string} prefix
     * @returns {string[]}
     */
    allUnder(prefix) {
      try {
        return Object.entries(open()).flatMap(([key, value]) =>
          key.startsWith(`grundy-board:${prefix}`) ? [value] : [],
        );
      } catch {
        return [];
      }
    },

    /**
     * @param {string} key
     * @param {string | null} value Null removes it.
     */
    set(key, value) {
      try {
        if (value === null) open().removeItem(`grundy-board:${key}`);
        else open().setItem(`grundy-board:${key}`, value);
      } catch {
        notify("storage", say("site.no-storage"));
      }
    },
  };
}

export const localStore = guard(() => localStorage);
export const sessionStore = guard(() => sessionStorage);

/**
 * @param {string | null} text
 * @returns {any} Undefined if the text is not JSON.
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
