/** Messages that answer a button, shown in the status element beside it. */

import { copy } from "../dom.js";
import { say } from "./messages.js";

/** A screen reader needs to find the element empty, or it ignores a message that comes twice. */
const PAUSE_MS = 100;

let timer = 0;

export function clearStatus() {
  clearTimeout(timer);
  for (const status of document.querySelectorAll(".button-status")) status.textContent = "";
}

/**
 * Shows a message in place of any earlier one, and brings it into view.
 * @param {Element} button It shares its parent with a `.button-status`.
 * @param {string} text
 */
export function showStatus(button, text) {
  const status = /** @type {Element} */ (button.parentElement?.querySelector(".button-status"));
  clearStatus();
  timer = window.setTimeout(() => {
    status.textContent = text;
    status.parentElement?.scrollIntoView({ block: "nearest" });
  }, PAUSE_MS);
}

/**
 * Makes a button do some work and say how that went. While it works, further presses do nothing.
 * @param {HTMLElement} button
 * @param {() => Promise<string> | string} work
 */
export function onPress(button, work) {
  let isBusy = false;
  button.onclick = async ({ detail }) => {
    // The second click of a double click would download a second file.
    if (isBusy || detail > 1) return;
    isBusy = true;
    try {
      showStatus(button, await work());
    } catch (error) {
      showStatus(button, /** @type {Error} */ (error).message);
    }
    isBusy = false;
  };
}

/** Each button with `data-copy` copies the field that has that id. */
export function offerCopying() {
  for (const button of document.querySelectorAll("button")) {
    const field = document.getElementById(button.dataset.copy ?? "");
    if (field instanceof HTMLTextAreaElement)
      onPress(button, async () => say((await copy(field)) ? "site.copied" : "site.copy-refused"));
  }
}
