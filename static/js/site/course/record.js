/** Keeps the course's record through a board's events, as any teaching page can. */

import { updateProgress } from "../progress.js";

/** The boards whose game in hand has been counted. @type {WeakSet<EventTarget>} */
const underWay = new WeakSet();

/** The tasks whose answer is a move. */
const MOVE_TASKS = ["winning-move", "all-winning-moves"];

/** The position from which the computer last moved on each board. @type {WeakMap<EventTarget, string>} */
const computerMovedFrom = new WeakMap();

/**
 * Once an exercise is solved, its record stands.
 * @param {Event} event
 * @param {(result: import("../progress.js").Result) => void} change
 */
function record({ target }, change) {
  const { id, task } = /** @type {import("../page.js").Board} */ (target);
  if (!id || !task) return;
  updateProgress(({ exercises }) => {
    if (!exercises[id]?.solved) change((exercises[id] ??= { solved: false, attempts: 0 }));
  });
}

/** @param {() => void} changed */
export function keepRecord(changed) {
  // A game counts from its first move, so that one which is left by a reload counts too.
  document.addEventListener("grundy-move", (event) => {
    const board = /** @type {import("../page.js").Board} */ (event.target);
    if (board.task !== "win" || event.detail.by !== "you" || underWay.has(board)) return;
    underWay.add(board);
    record(event, (result) => result.attempts++);
    changed();
  });
  document.addEventListener("grundy-move", ({ target, detail }) => {
    computerMovedFrom.set(/** @type {EventTarget} */ (target), detail.by === "computer" ? detail.from : "");
  });
  document.addEventListener("grundy-answer", (event) => {
    const board = /** @type {EventTarget} */ (event.target);
    const { task, correct, position } = event.detail;
    const wasCounted = underWay.delete(board);
    // The board refutes “There is none” by making a winning move from the position in question.
    const showsAnswer = !correct && MOVE_TASKS.includes(task) && computerMovedFrom.get(board) === position;
    record(event, (result) => {
      result.solved = correct;
      if (!wasCounted) result.attempts++;
      if (showsAnswer) result.answerShown = true;
    });
    changed();
  });
  document.addEventListener("grundy-give-up", (event) => {
    underWay.delete(/** @type {EventTarget} */ (event.target));
    record(event, (result) => (result.gaveUp = (result.gaveUp ?? 0) + 1));
    changed();
  });
}
