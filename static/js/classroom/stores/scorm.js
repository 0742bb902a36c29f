/** A page's session with a SCORM 1.2 platform. src/play/homework/scorm.rs decides what is sent. */

import { tabMemory } from "./browser.js";

/** @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", (...words: string[]) => unknown>} Api */

/** How long after a commit the score is sent again. */
const RESEND_MS = 20_000;
/** These are remembered, because a platform does not give them once it has closed the session. */
const IDENTITY = ["core.student_id", "core.student_name"];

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

/** The time since the page opened, as HH:MM:SS. */
function sessionTime() {
  const seconds = Math.floor(performance.now() / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * A commit can be lost with no sign of it. So this fires `resend` a while after each commit, again and again while
 * commits are known to fail, when the network comes back, and as the page closes.
 */
export class ScormSession extends EventTarget {
  #api;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isResending = false;

  /** @param {Api} api */
  constructor(api) {
    super();
    this.#api = api;
    // A session that an earlier load of this frame left open refuses to begin again, but still works.
    this.isOpen = succeeded(api.LMSInitialize("")) || succeeded(api.LMSSetValue("cmi.core.exit", "suspend"));
    if (!this.isOpen) return;
    for (const field of IDENTITY) tabMemory.set(field, this.get(field));
    addEventListener("online", this.#resend);
    addEventListener("pagehide", () => this.#finish(), { once: true });
    // A page that comes back from the browser's cache has no session any more.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {string} field */
  get(field) {
    return String((this.isOpen ? this.#api.LMSGetValue(`cmi.${field}`) : tabMemory.get(field)) ?? "");
  }

  /**
   * @param {string} field
   * @param {string} value
   */
  set(field, value) {
    return this.isOpen && succeeded(this.#api.LMSSetValue(`cmi.${field}`, value));
  }

  commit() {
    if (!this.isOpen) return false;
    this.set("core.session_time", sessionTime());
    const isSent = succeeded(this.#api.LMSCommit("")) && navigator.onLine;
    clearTimeout(this.#timer);
    if (!isSent || !this.#isResending) this.#timer = setTimeout(this.#resend, RESEND_MS);
    return isSent;
  }

  #resend = () => {
    this.#isResending = true;
    this.dispatchEvent(new Event("resend"));
    this.#isResending = false;
  };

  #finish() {
    this.#resend();
    this.set("core.session_time", sessionTime());
    this.#api.LMSFinish("");
  }
}

/** @type {ScormSession | undefined} */
let session;

/** The page's one session, if it is inside a platform. */
export function scormSession() {
  const api = session ? undefined : (apiAbove(window) ?? apiAbove(top?.opener));
  if (api) session = new ScormSession(api);
  return session;
}
