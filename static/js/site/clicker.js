/** On a page with one main board, a presenter's clicker steps through a prepared line wherever the focus is. */

import { mounted } from "./page.js";

/** @param {import("./page.js").Board} board */
export function followClicker(board) {
  addEventListener("keydown", (event) => {
    if (!["PageDown", "PageUp"].includes(event.key) || event.ctrlKey || event.metaKey) return;
    // The board takes these keys itself when it has the focus, and an open dialog scrolls with them.
    const isTaken = event.target === board || document.querySelector("dialog[open]") !== null;
    if (!board.moves || !board.offsetWidth || isTaken) return;
    // A menu would otherwise jump to another of its options.
    event.preventDefault();
    if (event.key === "PageDown") mounted(board).followLine();
    else board.undo();
  });
}
