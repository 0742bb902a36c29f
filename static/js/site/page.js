/** What the site's pages share. */

import { MOUNTED, SERVICES } from "../board/internals.js";
import { make } from "../dom.js";
import { once } from "../tasks.js";
import { say } from "./messages.js";

/** @typedef {import("../../types/grundy-board.js").GrundyBoardElement} Board */

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] Only names the type.
 */
export function byId(id, _tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));
}

/** @param {string} src */
export function loadScript(src) {
  return new Promise((resolve, reject) => {
    const script = make("script", { src });
    script.onload = resolve;
    script.onerror = () => reject(new Error(say("site.not-loaded", { file: src })));
    document.head.append(script);
  });
}

/**
 * The board's public functions. Opened from a folder, a page may not load modules, and takes the
 * standalone script instead.
 */
export const library = once(async () => {
  /** @type {NonNullable<Window["GrundyBoard"]> | undefined} */
  const module =
    location.protocol === "file:"
      ? await loadScript("grundy-board.standalone.js").then(() => window.GrundyBoard)
      : await import(new URL("grundy-board.js", location.href).href);
  if (!module) throw new Error(say("site.not-loaded", { file: "grundy-board.js" }));
  return module;
});

/** @returns {Promise<import("../board/internals.js").Services>} */
export const services = () => library().then(() => Reflect.get(customElements.get("grundy-board") ?? {}, SERVICES));

/**
 * @param {Board} board
 * @returns {import("#built/board").Mounted}
 */
export const mounted = (board) => Reflect.get(board, MOUNTED).call(board);

/** What the wasm can tell about saves and links. It is there once {@link loadEngine} has finished. @type {import("../board/internals.js").Engine} */
export let engine;

export async function loadEngine() {
  engine = await (await services()).engine();
}

export const classroom = async () => (await services()).classroom();

export const tools = once(async () => {
  await loadScript("tools.js");
  return /** @type {NonNullable<Window["GrundyTools"]>} */ (window.GrundyTools)();
});

/**
 * Shows a message at the top of the window, in place of any earlier one on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {[string, () => void]} [action] A button's label, and what it does.
 */
export function notify(topic, text, action) {
  const old = document.getElementById(`notice-${topic}`);
  if (old?.firstChild?.textContent === text) return;
  old?.remove();
  const notice = make("div", { id: `notice-${topic}`, class: "notice row spread" }, make("p", {}, text));
  for (const [label, act] of [...(action ? [action] : []), /** @type {const} */ ([say("site.dismiss"), () => {}])]) {
    const button = notice.appendChild(make("button", { type: "button" }, label));
    button.onclick = () => {
      // A dismissed message stays hidden, so that the same one does not come back at each move.
      notice.hidden = true;
      document.querySelector("main")?.focus({ preventScroll: true });
      act();
    };
  }
  byId("notices").append(notice);
}

/** @param {string} topic The topic of the message to remove. */
export const withdrawNotice = (topic) => document.getElementById(`notice-${topic}`)?.remove();

/** @param {Error} error */
export const complain = (error) => notify("error", error.message);
