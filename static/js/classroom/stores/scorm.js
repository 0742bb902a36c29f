/** Keeps the work in a SCORM 1.2 learning platform, and reports the score to it. docs/homework.md lists what is sent. */

import { LocalStore, MemoryStore } from "./browser.js";

/** @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", (...words: string[]) => unknown>} Api */

const SUSPEND_DATA_LENGTH = 4096;

/** @param {unknown} answer */
const succeeded = (answer) => String(answer) === "true";

/**
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function apiAbove(frame) {
  if (!frame) return undefined;
  try {
    const api = Reflect.get(frame, "API");
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame of another origin cannot be read, but one above it may be.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

class ScormStore extends MemoryStore {
  #api;
  /** The problems' states in the last work that the platform accepted. */
  #committed = "";

  /** @param {Api} api */
  constructor(api) {
    super();
    this.#api = api;
    this.isReporting = true;
    this.capacity = SUSPEND_DATA_LENGTH;
    const id = this.#get("core.student_id");
    if (/[\p{L}\p{N}]/u.test(id)) {
      this.studentId = id;
      this.studentName = this.#get("core.student_name").trim() || id;
    }
    // Left as "not attempted", a mere visit would count as completed.
    if (["not attempted", ""].includes(this.#get("core.lesson_status"))) this.#set("core.lesson_status", "incomplete");
    this.#set("core.exit", "suspend");
    api.LMSCommit("");
    addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
    // A page that comes back from the browser's cache has no session any more.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {string} name */
  #get(name) {
    return String(this.#api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /**
   * @param {string} name
   * @param {string | number} value
   */
  #set(name, value) {
    return succeeded(this.#api.LMSSetValue(`cmi.${name}`, String(value)));
  }

  /** @override */
  load() {
    return this.#get("suspend_data") || undefined;
  }

  /**
   * @override
   * @param {import("#built/classroom").SavedWork} work
   */
  save({ text, score, isFinished, standing }) {
    const isStored = this.#set("suspend_data", text);
    if (score === undefined || standing === this.#committed) return;
    const scores = { min: 0, max: 100, raw: Math.round(10_000 * score) / 100 };
    const isScored = Object.entries(scores).every(([name, value]) => this.#set(`core.score.${name}`, value));
    // Once it is completed, the next visit is a review that earns nothing.
    if (isFinished) this.#set("core.lesson_status", "completed");
    this.isReporting = succeeded(this.#api.LMSCommit("")) && isStored && isScored;
    this.warning = this.isReporting ? undefined : "set.lms-failed";
    if (this.isReporting) this.#committed = standing;
  }
}

/** A page has one session with its platform. @type {ScormStore | undefined} */
let session;

/** With no platform, the work is kept in this browser and the student is told. */
export function scormStore() {
  const api = session ? undefined : (apiAbove(window) ?? apiAbove(top?.opener));
  if (api && succeeded(api.LMSInitialize(""))) session = new ScormStore(api);
  return session ?? Object.assign(new LocalStore(), { warning: "set.no-lms" });
}
