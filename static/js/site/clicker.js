/** On a page that is all board, a presenter's clicker steps through a prepared line wherever the focus is. */

/**
 * Whether something else needs Page Down and Page Up: an open dialog scrolls with them, and the board
 * takes them itself, except in its menus and fields.
 * @param {KeyboardEvent} event
 * @param {import("./page.js").Board} board
 */
function isTaken(event, board) {
  const [focused] = event.composedPath();
  const isInField = focused instanceof HTMLSelectElement || focused instanceof HTMLInputElement;
  return document.querySelector("dialog[open]") !== null || (event.target === board && !isInField);
}

/** @param {import("./page.js").Board} board */
export function followClicker(board) {
  /** @param {KeyboardEvent} event */
  function step(event) {
    if (!["PageDown", "PageUp"].includes(event.key) || event.ctrlKey || event.metaKey) return;
    if (!board.moves || !board.offsetWidth || isTaken(event, board)) return;
    // A menu would otherwise jump to another of its options.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "PageDown") board.redo();
    else board.undo();
  }

  // The board's menus and fields keep their keys from bubbling, so this listens on the way down.
  addEventListener("keydown", step, { capture: true });
}
