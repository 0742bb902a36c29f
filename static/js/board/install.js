/** Puts the element and the two functions together from wherever the wasm files come. */

import init, * as wasm from "#wasm/board";
import { once } from "../wasm.js";
import { defineElement } from "./element.js";

/**
 * @typedef {object} Sources
 * @property {() => Promise<WebAssembly.Module>} board
 * @property {() => Promise<import("../solver/client.js").Solver>} solver
 */

/**
 * @param {Sources} sources
 * @returns {typeof import("../../types/grundy-board.js")}
 */
export function install(sources) {
  const load = once(async () => init({ module_or_path: await sources.board() }));

  /** @type {import("./element.js").Search} */
  const search = async (position, signal) => (await sources.solver()).search(position, signal);

  // A second copy of the script finds the element defined, and loads nothing until it is called.
  if (globalThis.customElements && !customElements.get("grundy-board")) defineElement(load, search);

  return {
    GrundyBoardElement: /** @type {any} */ (globalThis.customElements?.get("grundy-board")),

    async analyze(position, options) {
      const [text, misere] = [String(position ?? ""), Boolean(options?.misere)];
      await load();
      const answer = wasm.analyze(text, misere) ?? wasm.analyze(text, misere, await search(text, options?.signal));
      const [outcome, parts, printed, ...edits] = answer ?? [];
      const winningMoves = [];
      for (let index = 0; index < edits.length; index += 3) {
        winningMoves.push(printed.slice(0, edits[index]) + edits[index + 2] + printed.slice(edits[index + 1]));
      }
      const grundy = /** @type {number[]} */ (parts).reduce((sum, value) => sum ^ value, 0);
      return { outcome, grundy, parts, winningMoves };
    },

    async sequence(rules, count, options) {
      return (await sources.solver()).sequence(String(rules ?? ""), Number(count), options ?? {});
    },
  };
}
