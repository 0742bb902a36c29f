/** The shadow root round the Yew app: styles, the page's fallback content, and messages. */

import css from "../../css/board/board.css";
import { styles } from "./styles.js";

const adopt = styles(css);

export class Shell {
  #root;
  /** The messages that are shown, by their topic. @type {Map<string, HTMLElement>} */
  #messages = new Map();

  /** @type {Element | undefined} */
  #frame;
  #isDark = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#root = host.attachShadow({ mode: "open" });
    this.showFallback();
  }

  adoptStyles() {
    adopt(this.#root);
  }

  /** @param {Element} content */
  #replace(content) {
    this.#messages.clear();
    this.#root.replaceChildren(content);
  }

  showFallback() {
    this.#replace(document.createElement("slot"));
  }

  /** @param {Element | undefined} frame The board. */
  show(frame) {
    if (!frame) return;
    frame.className = document.fullscreenEnabled ? "frame" : "frame windowed";
    this.#replace(frame);
    this.#frame = frame;
    this.setDark(this.#isDark);
    // A reveal.js deck centred its slide while the board was empty. A resize event makes it centre again.
    if (this.#root.host.closest(".reveal")) requestAnimationFrame(() => dispatchEvent(new Event("resize")));
  }

  /** @param {boolean} isDark Whether the page behind the board is dark. */
  setDark(isDark) {
    this.#isDark = isDark;
    // A frame that has been taken out may serve another board by now.
    if (this.#frame?.parentNode === this.#root) this.#frame.classList.toggle("on-dark", isDark);
  }

  /** @param {boolean} isVeiled Whether the board is hidden but keeps its space, as it is until its language loads. */
  setVeiled(isVeiled) {
    if (this.#frame?.parentNode === this.#root) this.#frame.classList.toggle("veiled", isVeiled);
  }

  /**
   * Shows a message in place of any other on its topic. Returns false if the same text was already shown.
   * @param {string} topic
   * @param {string} text
   * @param {{ part?: string, isBelow?: boolean, action?: [label: string, act: () => void] }} [options]
   */
  showMessage(topic, text, { part = "error", isBelow, action } = {}) {
    let message = this.#messages.get(topic);
    const isNew = message?.firstChild?.textContent !== text;
    if (!message || isNew) {
      this.hideMessage(topic);
      message = Object.assign(document.createElement("p"), { className: "message", textContent: text });
      message.setAttribute("role", "alert");
      message.setAttribute("part", part);
      if (action) message.append(Object.assign(document.createElement("button"), { textContent: action[0] }));
      this.#messages.set(topic, message);
      if (isBelow) this.#root.append(message);
      else this.#root.prepend(message);
    }
    const button = message.querySelector("button");
    if (button && action) button.onclick = action[1];
    return isNew;
  }

  /** @param {string} topic */
  hideMessage(topic) {
    this.#messages.get(topic)?.remove();
    this.#messages.delete(topic);
  }
}
