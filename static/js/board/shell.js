/** The shadow root round the Yew app: styles, the page's fallback content, and messages. */

import css from "../../css/board/board.css";

export const MESSAGES = {
  /** @param {Error} error */
  noBoard: (error) =>
    `This Grundy Board could not load (${error.message}). Reload the page. If it is your page, check that grundy-board.wasm lies beside the script and that WebAssembly is allowed.`,
  /** @param {Error} error */
  noSolver: (error) => `The misère solver could not load (${error.message}).`,
  notReady: "The board is not ready: put it in a document and await its ready property.",
  curlyQuotes:
    "This board’s position is in curly quotes, where browsers drop a number that comes twice. Check it, or use straight quotes.",
};

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

export class Shell {
  #root;
  #slot = document.createElement("slot");
  #message = document.createElement("p");

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(this.#slot);
    this.#message.className = "message";
    this.#message.role = "alert";
  }

  /** A strict Content-Security-Policy blocks a style element, but not an adopted sheet. */
  adoptStyles() {
    const page = this.#root.ownerDocument;
    let sheet = sheets.get(page);
    if (!sheet) {
      sheet = new (page.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(page, sheet);
    }
    this.#root.adoptedStyleSheets = [sheet];
  }

  /**
   * Puts the board in place of the fallback content.
   * @param {Element | undefined} frame
   */
  show(frame) {
    if (!frame) return;
    frame.className = document.fullscreenEnabled ? "frame" : "frame windowed";
    this.#root.replaceChildren(frame);
  }

  /**
   * @param {string} text
   * @param {string} part
   */
  say(text, part = "error") {
    this.#message.textContent = text;
    this.#message.setAttribute("part", part);
    this.#root.append(this.#message);
  }

  /** @param {string} text */
  unsay(text) {
    if (this.#message.textContent === text) this.#message.remove();
  }
}
