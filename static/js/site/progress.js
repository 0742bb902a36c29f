/** Stores a student's progress in the lessons and in practice. Its rules are in src/play/progress.rs. */

import { say } from "./messages.js";
import { classroom, notify } from "./page.js";
import { localStore } from "./storage.js";

/** @typedef {import("#built/classroom").Progress} Progress */

/** @type {typeof import("#built/classroom").Progress} */
let Progress;
/** A copy in memory, for when storage is blocked or holds a newer release's progress. @type {Progress} */
let known;
let isWritable = true;
/** The stored text that `known` is up to date with. @type {string | null} */
let seen = null;

/** Wait for this before any other function here is called. */
export async function loadProgress() {
  ({ Progress } = await classroom());
  known ??= noProgress();
}

export const noProgress = () => new Progress();

/** @param {unknown} error */
const isFromNewerRelease = (error) => /** @type {Error} */ (error).name === "VersionError";

/** Reads storage each time, as another tab may have written to it. */
export function readProgress() {
  const text = localStore.get("progress");
  if (text === null || text === seen) return known;
  seen = text;
  try {
    known = Progress.read(text);
  } catch (error) {
    if (isFromNewerRelease(error)) isWritable = false;
    else localStore.set("progress-damaged", text);
    notify("progress", say(isFromNewerRelease(error) ? "course.newer" : "course.damaged"));
  }
  return known;
}

/** @param {Progress} progress */
export function storeProgress(progress) {
  known = progress;
  if (isWritable) localStore.set("progress", progress.write());
  seen = localStore.get("progress");
}

/** @param {(progress: Progress) => void} change */
export function updateProgress(change) {
  const progress = readProgress();
  const before = progress.write();
  change(progress);
  if (progress.write() !== before) storeProgress(progress);
}

/**
 * Reads progress that was saved to a file. It throws if that is something else.
 * @param {string} text
 */
export function readProgressFile(text) {
  try {
    return Progress.read(text);
  } catch (error) {
    throw new Error(say(isFromNewerRelease(error) ? "course.newer-file" : "course.not-progress"), { cause: error });
  }
}
