/** Saves the progress to a file, brings it back, and clears it for the next student. */

import { download, fileName } from "../../dom.js";
import { byId } from "../page.js";
import { noProgress, readProgress, readProgressFile, storeProgress } from "../progress.js";
import { clearStatus, onPress, showStatus } from "../status.js";
import { say } from "../messages.js";
import { keepBoards } from "./boards.js";

/** @typedef {import("../progress.js").Progress} Progress */

/** The most bytes that are read. A real progress file is far smaller. */
const LARGEST_FILE = 1 << 20;

/**
 * What Undo would bring back, and the work that took its place.
 * @type {{ before: Progress, replacedBy: Progress } | undefined}
 */
let undoable;

/** Undo is offered only until there is new work, which it would destroy. Call this when the progress changes. */
export function updateUndo() {
  if (undoable && !undoable.replacedBy.hasTheWorkOf(readProgress())) {
    undoable = undefined;
    clearStatus();
  }
  byId("undo-progress").hidden = !undoable;
}

/** Unanswered copies of the page's boards. An answered board would show the next student the solution. */
const untouched = [...document.querySelectorAll("grundy-board")].map((board) => board.cloneNode(true));

/** @param {() => void} changed */
export function offerHandover(changed) {
  const [name, file] = [byId("student", "input"), byId("progress-file", "input")];

  /** @param {Progress} progress */
  function put(progress) {
    storeProgress(progress);
    document.querySelectorAll("grundy-board").forEach((board, index) => {
      const fresh = /** @type {HTMLElement} */ (untouched[index].cloneNode(true));
      fresh.lang = board.lang;
      board.replaceWith(fresh);
    });
    keepBoards(changed);
    changed();
  }

  /** @param {Progress} progress */
  function replace(progress) {
    const before = readProgress().copy();
    // A second press must not leave only an empty record to go back to.
    if (!before.hasTheWorkOf(progress)) undoable = { before, replacedBy: progress.copy() };
    put(progress);
  }

  byId("undo-progress").onclick = () => {
    // Another tab may have added work that this one has not heard of yet.
    updateUndo();
    const before = undoable?.before;
    undoable = undefined;
    if (before) put(before);
    clearStatus();
    name.focus();
  };
  onPress(byId("save-progress"), () => {
    download(`${fileName(`grundy progress ${name.value}`)}.json`, new Blob([readProgress().write()]));
    return say("site.saved");
  });
  onPress(byId("clear-progress"), () => {
    replace(noProgress());
    return say("course.cleared");
  });
  byId("open-progress").onclick = () => file.click();
  file.onchange = async () => {
    try {
      replace(readProgressFile((await file.files?.[0]?.slice(0, LARGEST_FILE).text()) ?? ""));
      showStatus(file, say("course.opened"));
    } catch (error) {
      showStatus(file, /** @type {Error} */ (error).message);
    }
    file.value = "";
  };
}
