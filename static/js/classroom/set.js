/** Runs a `<grundy-set>`: it watches the element, and passes saves between the boards and the wasm. */

import { MountedSet } from "#built/classroom";
import css from "../../css/set.css";
import { POSE, WARN } from "../board/internals.js";
import { followPageTheme } from "../board/page-theme.js";
import { styles } from "../board/styles.js";
import { copy, download, fileName, make } from "../dom.js";
import { nextTask } from "../tasks.js";
import { draftOf, problemsOf, whenParsed } from "./draft.js";
import { LocalStore, MemoryStore } from "./stores/browser.js";
import { scormSession } from "./stores/scorm.js";
import { Book } from "./stores/splice.js";
import { untilSolved } from "./until-solved.js";

/** @typedef {import("./draft.js").Board} Board */

/**
 * @typedef {object} SetParts
 * @property {HTMLElement} element
 * @property {ShadowRoot} root
 * @property {import("../board/readiness.js").Readiness} readiness
 * @property {import("../language/follower.js").LanguageFollower} language
 */

/** The store for each value of the `report` attribute. @type {Map<string, () => MemoryStore>} */
const STORES = new Map([
  ["", () => new LocalStore()],
  ["scorm", () => Object.assign(new LocalStore(), { scorm: scormSession() })],
  ["splice", () => Object.assign(new LocalStore(), { book: parent === window ? undefined : new Book() })],
  ["none", () => new MemoryStore()],
]);
/** Boards are set up and drawn in batches of this size, so that a long set does not freeze the page. */
const BOARDS_AT_A_TIME = 4;
/** A board that waits for the solver holds up the next batch for no longer than this. */
const LONGEST_WAIT_MS = 300;
const adoptStyles = styles(css);

/** The sets in a document. A name that is typed in one is shared with the others. @type {Set<RunningSet>} */
const connected = new Set();

/**
 * @param {Board} board
 * @param {import("#built/classroom").ProblemBoard} [problem] With none, the board is cleared.
 */
const showProblem = (board, problem) => Reflect.get(board, POSE)?.call(board, problem);

/**
 * @param {Board} board
 * @param {string} text A blank one removes the warning.
 */
const showWarning = (board, text) => Reflect.get(board, WARN)?.call(board, text);

/** @param {Board} board */
async function untilDrawn(board) {
  await Promise.race([board.ready, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  await nextTask();
}

export class RunningSet {
  #solver;
  #element;
  #root;
  #readiness;
  #language;
  #set;
  /** What the header and the footer are drawn in. */
  #frames = [make("div"), make("div")];
  /** @type {Map<string, MemoryStore>} */
  #stores = new Map();
  /** @type {MemoryStore | undefined} */
  #store;
  /** The `report` attribute, which chose the store. */
  #report = "";
  /** Whether the name in the work that a book has just sent is to replace the present student. */
  #trustsTheBooksAuthor = false;
  /** The board that was last worked on, which shows any warning. @type {Board | undefined} */
  #latest;
  /** The set as it was last read, as text to compare. */
  #read = "";
  /** @type {Board[]} */
  #boards = [];
  /** The indices of the boards that are waiting to be set up. Their saves are ignored. @type {Set<number>} */
  #waiting = new Set();
  /** Counts the calls to `restart`, so that an older call stops when a newer one begins. */
  #starts = 0;
  /** Who was working before Change student was pressed. @type {string | undefined} */
  #earlier;
  /** The result that the last `grundy-score` gave, as text to compare. */
  #announced = "";
  #changes = new MutationObserver(() => this.follow());
  /** @type {(() => void) | undefined} */
  #stopFollowingTheme;

  /**
   * @param {import("../solver/client.js").Solver} solver
   * @param {SetParts} parts
   */
  constructor(solver, { element, root, readiness, language }) {
    this.#solver = solver;
    this.#element = element;
    this.#root = root;
    this.#readiness = readiness;
    this.#language = language;
    const [header, footer] = this.#frames;
    root.replaceChildren(header, make("slot"), footer);
    this.#set = new MountedSet(header, footer, {
      useName: (name) => this.#useName(name.trim()),
      changeStudent: () => this.#changeStudent(),
      showProblem: (index) => this.#boards[index]?.scrollIntoView({ block: "start" }),
      copy: (field, done) => void copy(field).then(done),
      download: (title, text) => download(`${fileName(title)}.txt`, new Blob([text], { type: "text/plain" })),
    });
    this.#set.translate(language.translation);
    // These come before any listener of the page's, which might change the board.
    for (const type of ["grundy-answer", "grundy-give-up", "grundy-change"]) {
      element.addEventListener(type, ({ target }) => this.#observe(/** @type {Board} */ (target)), { capture: true });
    }
  }

  get result() {
    return /** @type {import("../../types/grundy-board.js").SetResult | undefined} */ (this.#set.result());
  }

  handIn() {
    return this.#set.handIn();
  }

  get #student() {
    return this.#element.getAttribute("student") ?? "";
  }

  connect() {
    connected.add(this);
    adoptStyles(this.#root);
    this.#stopFollowingTheme?.();
    this.#stopFollowingTheme = followPageTheme(this.#element, (isDark) => {
      for (const frame of this.#frames) frame.classList.toggle("dark", isDark);
    });
    this.#changes.observe(this.#element, { attributes: true, childList: true, subtree: true });
    addEventListener("storage", this.#catchUp);
    this.follow();
  }

  disconnect() {
    connected.delete(this);
    this.#stopFollowingTheme?.();
    removeEventListener("storage", this.#catchUp);
  }

  /** Starts again if the problems have changed. */
  follow() {
    const hasOtherBoards = problemsOf(this.#element).some((board, index) => board !== this.#boards[index]);
    if (hasOtherBoards || JSON.stringify(draftOf(this.#element)) !== this.#read) this.restart();
  }

  translate() {
    this.#set.translate(this.#language.translation);
    this.#draw();
  }

  /** Deals again, for the set and the student as they now are. */
  async restart() {
    const start = ++this.#starts;
    const isCurrent = () => start === this.#starts;
    this.#readiness.renew();
    await whenParsed(this.#element.ownerDocument);
    try {
      if (isCurrent()) await this.#begin(isCurrent);
    } catch (error) {
      if (isCurrent()) this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {() => boolean} isCurrent */
  async #begin(isCurrent) {
    const draft = draftOf(this.#element);
    // A board that has left the set, or has lost its task, is a lone board from now on.
    this.#boards.forEach((board) => showProblem(board));
    this.#read = JSON.stringify(draft);
    this.#boards = problemsOf(this.#element);
    this.#waiting = new Set(this.#boards.keys());
    this.#report = (this.#element.getAttribute("report") ?? "").trim().toLowerCase();
    this.#store = this.#stores.get(this.#report) ?? this.#openStore();
    const student = this.#set.open(draft, this.#store, this.#report, this.#student, this.#trustsTheBooksAuthor);
    this.#trustsTheBooksAuthor = false;
    // Setting the attribute restarts the set.
    if (student && student !== this.#student) return this.#element.setAttribute("student", student);
    this.#draw();
    if (!student) return;
    await untilSolved(this.#solver, this.#set, () => this.#set.begin(student), isCurrent);
    for (const index of this.#boards.keys()) {
      if (index > 0 && index % BOARDS_AT_A_TIME === 0) await untilDrawn(this.#boards[index - 1]);
      if (!isCurrent()) return;
      this.#setUp(index);
    }
    this.#catchUp();
    await Promise.all(this.#boards.map((board) => board.ready));
    if (isCurrent()) this.#readiness.succeed();
  }

  #openStore() {
    const store = STORES.get(this.#report)?.();
    if (!store) return undefined;
    this.#stores.set(this.#report, store);
    const { book, scorm } = store;
    if (book) this.#earlier ??= store.read("student") || undefined;
    book?.addEventListener("answer", () => {
      // Once the student has answered here, a late reply must not take their sheet away.
      this.#trustsTheBooksAuthor = Boolean(book.work) && !book.hasBeenSentWork;
      if (this.#trustsTheBooksAuthor) this.restart();
      else this.#catchUp();
    });
    scorm?.addEventListener("resend", () => {
      this.#catchUp();
      this.#set.report();
      this.#draw();
    });
    return store;
  }

  /** @param {number} index */
  #setUp(index) {
    this.#waiting.delete(index);
    showProblem(this.#boards[index], this.#set.board(index));
  }

  /**
   * A board cannot be replaced from within one of its own events, so this waits for those to end.
   * @param {Uint32Array} indices
   */
  #setUpAgain(indices) {
    const start = this.#starts;
    for (const index of indices) {
      if (this.#waiting.has(index)) continue;
      this.#waiting.add(index);
      queueMicrotask(() => start === this.#starts && this.#setUp(index));
    }
    this.#draw();
  }

  #catchUp = () => this.#setUpAgain(this.#set.catchUp());

  /** @param {Board} board */
  #observe(board) {
    const index = this.#boards.indexOf(board);
    if (index < 0 || this.#waiting.has(index)) return;
    if (board.matches(":focus-within, :hover") && board !== this.#latest) {
      if (this.#latest) showWarning(this.#latest, "");
      this.#latest = board;
    }
    this.#setUpAgain(this.#set.observe(index, board.save()));
  }

  /** @param {string} name */
  #useName(name) {
    for (const set of connected) {
      const isAlike = !set.#student.trim() && set.#report === this.#report;
      if (set !== this && !isAlike) continue;
      set.#store?.rememberStudent(name);
      set.#element.setAttribute("student", name);
    }
  }

  #changeStudent() {
    const name = this.#student;
    for (const set of connected) {
      if (set.#student !== name || !set.#store || (set !== this && set.#store.scorm)) continue;
      set.#store.rememberStudent("");
      set.#earlier = name;
      set.#element.removeAttribute("student");
    }
  }

  /** @param {Error} error */
  #fail(error) {
    this.#set.stop(error.message);
    this.#draw();
    this.#readiness.fail(error);
    this.#emit("grundy-error", { message: error.message });
  }

  #draw() {
    for (const frame of this.#frames) frame.hidden = this.#language.isAwaited;
    const warning = this.#set.draw(this.#student, this.#earlier);
    // The header has it too, but may be far out of sight.
    if (this.#latest) showWarning(this.#latest, warning);
    const result = this.result;
    const announced = JSON.stringify(result ?? "");
    if (announced === this.#announced) return;
    this.#announced = announced;
    if (result) this.#emit("grundy-score", result);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
