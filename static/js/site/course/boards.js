/** Keeps the answers that take many steps, such as a table of labels, on their boards through a reload. */

import { engine } from "../page.js";
import { readProgress, updateProgress } from "../progress.js";

/** @typedef {import("../page.js").Board} Board */

const WITH_LONG_ANSWERS = 'grundy-board[id]:is([task^="label-"], [task="all-winning-moves"])';

/** @param {string} saved */
const questionOf = (saved) => engine.summarizeSave(saved).question;

/**
 * Solved labels stay, because later exercises refer to them. Any other closed exercise is asked afresh.
 * @param {Board} board
 */
function isWorthKeeping(board) {
  const { taskOpen, taskSolved, hasAnswer } = engine.summarizeSave(board.save());
  return hasAnswer && (taskOpen || (taskSolved && board.task !== "all-winning-moves"));
}

/** @param {Board} board */
function restore(board) {
  const saved = readProgress().board(board.id);
  // A save carries its own question, which must not replace one that the lesson has since changed.
  if (!saved || questionOf(saved) !== questionOf(board.save())) return;
  try {
    board.load(saved);
  } catch {
    // The save cannot be loaded, so the question is asked again. The recorded progress is kept.
  }
}

/**
 * Puts the stored answers on the boards that are in the page now, and stores each change to them.
 * @param {() => void} changed
 */
export async function keepBoards(changed) {
  const boards = /** @type {NodeListOf<Board>} */ (document.querySelectorAll(WITH_LONG_ANSWERS));
  await customElements.whenDefined("grundy-board");

  /** @param {Board} board */
  function keep(board) {
    if (!board.isConnected) return;
    restore(board);
    let last = board.save();
    board.addEventListener("grundy-change", () => {
      if (board.save() === last) return;
      last = board.save();
      updateProgress((progress) => progress.keepBoard(board.id, isWorthKeeping(board) ? last : undefined));
      changed();
    });
  }

  // A board that cannot load shows its own error.
  await Promise.allSettled([...boards].map((board) => board.ready.then(() => keep(board))));
}
