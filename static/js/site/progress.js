/** A student's progress in the lessons and in practice. See docs/formats.md. */

import { notify } from "./page.js";
import { localStore, parse } from "./storage.js";
import { say } from "./words.js";

const VERSION = 1;

/**
 * @typedef {object} Result
 * @property {boolean} solved
 * @property {number} attempts
 * @property {number} [gaveUp] How often the student gave up before solving it.
 * @property {boolean} [answerShown] Whether the reply to a wrong answer showed a right one.
 */

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Result>} exercises By the id of the exercise's board.
 * @property {number} level The level of practice.
 * @property {string} student The name for the summary.
 * @property {Record<string, string>} boards The saves of boards that hold labels or found moves, by id.
 */

/** @returns {Progress} */
export const noProgress = () => ({ version: VERSION, exercises: {}, level: 0, student: "", boards: {} });

/** What this page knows, for when storage is blocked or not ours to change. @type {Progress} */
let known = noProgress();
let writable = true;
/** The stored text that `known` is up to date with. @type {string | null} */
let seen = null;

/** @param {any} stored */
const isWhole = (stored) =>
  stored?.version === VERSION &&
  Number.isSafeInteger(stored.level) &&
  stored.level >= 0 &&
  stored.exercises instanceof Object &&
  Object.values(stored.exercises).every(
    (result) => Number.isSafeInteger(result?.attempts) && Number.isSafeInteger(result.gaveUp ?? 0),
  );

/**
 * Fills in the fields that version 1 may lack.
 * @param {any} stored It has passed `isWhole`.
 * @returns {Progress}
 */
const withDefaults = (stored) => ({
  ...stored,
  student: String(stored.student ?? ""),
  boards: Object.fromEntries(Object.entries(stored.boards ?? {}).filter(([, saved]) => typeof saved === "string")),
});

/** Reads storage each time, as another tab may have written to it. */
export function readProgress() {
  const text = localStore.get("progress");
  if (text === null || text === seen) return known;
  seen = text;
  const stored = parse(text);
  if (isWhole(stored)) {
    known = withDefaults(stored);
  } else if (stored?.version > VERSION) {
    writable = false;
    notify("progress", say("course.newer"));
  } else {
    localStore.set("progress-damaged", text);
    notify("progress", say("course.damaged"));
  }
  return known;
}

/** @param {(progress: Progress) => void} change */
export function updateProgress(change) {
  change(readProgress());
  if (writable) localStore.set("progress", JSON.stringify(known));
}

/**
 * Reads progress that was saved to a file. It throws if that is something else.
 * @param {string} text
 * @returns {Progress}
 */
export function readProgressFile(text) {
  const stored = parse(text);
  if (isWhole(stored)) {
    const { version, exercises, level, student, boards } = withDefaults(stored);
    return { version, exercises, level, student, boards };
  }
  throw new Error(say(stored?.version > VERSION && stored.exercises ? "course.newer-file" : "course.not-progress"));
}
