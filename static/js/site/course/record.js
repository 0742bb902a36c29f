/** Keeps the course's record through a board's events, as any teaching page can. */

import { updateProgress } from "../progress.js";

/**
 * @param {import("#built/classroom").Recorder} recorder
 * @param {() => void} changed
 */
export function keepRecord(recorder, changed) {
  /**
   * @param {Event} event
   * @param {(progress: import("../progress.js").Progress, id: string, task: string) => void} change
   */
  function record({ target }, change) {
    const { id, task } = /** @type {import("../page.js").Board} */ (target);
    if (!id || !task) return;
    updateProgress((progress) => change(progress, id, task));
    changed();
  }

  document.addEventListener("grundy-move", (event) => {
    record(event, (progress, id, task) => recorder.moved(progress, id, task, event.detail.by, event.detail.from));
  });
  document.addEventListener("grundy-answer", (event) => {
    const { correct, position } = event.detail;
    record(event, (progress, id, task) => recorder.answered(progress, id, task, correct === true, position));
  });
  document.addEventListener("grundy-give-up", (event) =>
    record(event, (progress, id) => recorder.gaveUp(progress, id)),
  );
}
