/** `<grundy-board>`: the element's lifecycle. The game itself is in src/embed/element.rs. */

import { LanguageFollower } from "../language/follower.js";
import { SolverRequest } from "./solver-request.js";
import { MOUNTED, POSE, SERVICES, WARN } from "./internals.js";
import { message } from "./messages.js";
import { followPageTheme } from "./page-theme.js";
import { Outbox } from "./outbox.js";
import { Readiness } from "./readiness.js";
import {
  OBSERVED,
  PROPERTIES,
  attributeNamed,
  isProblem,
  reflectAttributes,
  settingsOf,
  upgrade,
  writeAttribute,
} from "./reflect.js";
import { Shell } from "./shell.js";
import { crashed, onCrash } from "./traps.js";

/** @typedef {import("../../types/grundy-board.js").BoardState} BoardState */
/** @typedef {import("#built/board").Mounted} Mounted */

/** What each board in a document does when the wasm has loaded or crashed. @type {Set<() => void>} */
const connected = new Set();
/** @type {import("./internals.js").Engine | undefined} */
let engine;

const tellBoards = () => [...connected].forEach((follow) => follow());

/**
 * Starts every board that is waiting for the engine, including those whose own attempt to load it failed.
 * @param {import("./internals.js").Engine} loaded
 */
export function startWaitingBoards(loaded) {
  engine = loaded;
  tellBoards();
}

/** @param {import("./internals.js").Services} services */
export function defineElement(services) {
  class GrundyBoardElement extends HTMLElement {
    static observedAttributes = OBSERVED;
    static [SERVICES] = services;

    static {
      reflectAttributes(this.prototype, (element, name, value) => element.#noteChange(name, value));
    }

    #shell = new Shell(this);
    #readiness = new Readiness();
    /** @type {Mounted | undefined} */
    #board;
    /** The game, while the element is out of the document. @type {{ saved: string, setup: string, state: BoardState } | undefined} */
    #parked;
    /**
     * A `setup` that was given before the board could take it, and the attributes that were set after it.
     * @type {{ query: string, later: Map<string, string | null> } | undefined}
     */
    #early;
    /**
     * The problem that a set has posed. Its `settings` stand in for the attributes, which stay as the teacher wrote them.
     * @type {import("#built/classroom").ProblemBoard & { settings: URLSearchParams } | undefined}
     */
    #posed;
    /** Whether the attributes have changed since the board last read them. */
    #stale = false;
    #reflecting = false;
    /** @type {Promise<boolean | null>} */
    #lastAnswer = Promise.resolve(null);
    /** What to call when the game next changes, or the board is taken down. @type {((value?: unknown) => void)[]} */
    #awaitingChange = [];
    #outbox = new Outbox(this, () => this.#sync()?.save());
    #solverRequest = new SolverRequest(services.solver, {
      answered: (request, numbers) => this.#board?.solved(request, numbers),
      failed: (error, retry) => this.#complain("solver", this.#message("no-solver", error), retry),
      recovered: () => this.#shell.hideMessage("solver"),
    });

    #language = new LanguageFollower(this, services.catalogues, () => {
      this.#shell.setVeiled(false);
      this.#board?.translate(this.#language.translation);
    });

    /** Stops following the page's theme. @type {(() => void) | undefined} */
    #leavePage;

    #followWasm = () => {
      const crash = crashed();
      if (crash) this.#stop(crash);
      else this.#sync();
    };

    connectedCallback() {
      upgrade(this, [...PROPERTIES, "setup"]);
      this.#shell.adoptStyles();
      this.#leavePage?.();
      this.#leavePage = followPageTheme(this, (isDark) => this.#shell.setDark(isDark));
      this.#language.start();
      this.#readiness.tryAgain();
      connected.add(this.#followWasm);
      services.engine().then(this.#followWasm, (error) => {
        if (crashed()) return this.#followWasm();
        this.#complain("board", this.#message("no-board", error));
        this.#readiness.fail(error);
      });
    }

    disconnectedCallback() {
      // If the element is only being moved within the DOM, it is connected again before this microtask runs.
      queueMicrotask(() => {
        if (this.isConnected) return;
        connected.delete(this.#followWasm);
        this.#leavePage?.();
        this.#language.stop();
        const board = this.#board;
        if (!board) return;
        this.#parked = { saved: board.save(), setup: board.link(), state: /** @type {BoardState} */ (board.state()) };
        this.#unmount();
      });
    }

    /** @param {import("#built/classroom").ProblemBoard | undefined} posed If undefined, the board waits for its set. */
    [POSE](posed) {
      if (!posed && !this.#posed) return void this.#sync();
      this.#unmount();
      this.#shell.showFallback();
      this.#parked = this.#early = undefined;
      this.#posed = posed && { ...posed, settings: new URLSearchParams(posed.setup) };
      this.#readiness.renew();
      this.#sync();
    }

    /**
     * @param {string} name
     * @param {string | null} _old
     * @param {string | null} value
     */
    attributeChangedCallback(name, _old, value) {
      if (!this.#reflecting) this.#noteChange(attributeNamed(name) ?? name, value);
    }

    /** @param {string} text */
    [WARN](text) {
      if (text) this.#shell.showMessage("set", text, { isBelow: true });
      else this.#shell.hideMessage("set");
    }

    [MOUNTED]() {
      return this.#running();
    }

    get ready() {
      return this.#readiness.promise;
    }

    /** @returns {BoardState} */
    get state() {
      const state = /** @type {BoardState | undefined} */ (this.#sync()?.state());
      return state ?? this.#parked?.state ?? { position: "", turn: null, winner: null };
    }

    get setup() {
      return this.#sync()?.link() ?? this.#early?.query ?? this.#parked?.setup ?? "";
    }

    set setup(query) {
      const board = this.#board && this.#sync();
      if (board) board.open(String(query));
      else this.#early = { query: String(query), later: new Map() };
    }

    /** @param {string} position */
    play(position) {
      this.#running().play(String(position));
    }

    /** @param {string} text */
    answer(text) {
      const submit = async () => {
        if (this.isConnected && this.#sync()?.dealing() !== false) await this.ready;
        const board = this.#running();
        // A listener could replace the board, so the verdict is read before any event goes out.
        let verdict;
        try {
          this.#outbox.hold(() => board.answer(String(text)));
          verdict = board.verdict();
        } finally {
          this.#outbox.send();
        }
        while (verdict === undefined) {
          await new Promise((resolve) => this.#awaitingChange.push(resolve));
          if (this.#board !== board) throw new Error(message("not-ready"));
          verdict = board.verdict();
        }
        return verdict;
      };
      // An answer that waits for the solver is judged before the next is given.
      return (this.#lastAnswer = this.#awaitingChange.length ? this.#lastAnswer.then(submit, submit) : submit());
    }

    undo() {
      this.#running().command("undo");
    }

    redo() {
      this.#running().command("redo");
    }

    restart() {
      this.#running().command("restart");
    }

    deal() {
      this.#running().command("deal");
    }

    save() {
      return this.#sync()?.save() ?? this.#parked?.saved ?? this.#running().save();
    }

    /** @param {string} saved */
    load(saved) {
      this.#running().load(String(saved));
    }

    async svg() {
      if (this.isConnected && this.#sync()?.dealing() !== false) await this.ready;
      const saved = this.save();
      return (await services.classroom()).picture(saved, this.#language.translation);
    }

    /**
     * @param {string} key
     * @param {Error} [cause]
     */
    #message(key, cause) {
      return message(key, this.#language.translation, cause);
    }

    #running() {
      const board = this.#sync();
      if (!board) throw crashed() ?? new Error(message("not-ready"));
      return board;
    }

    /**
     * @param {string} name
     * @param {string | null} value
     */
    #noteChange(name, value) {
      this.#early?.later.set(name, value);
      // Attributes that are set together take effect together.
      if (!this.#stale) queueMicrotask(() => this.#sync());
      this.#stale = true;
    }

    /** Mounts the board if it can, and brings it up to date with the attributes. */
    #sync() {
      if (!this.#board && engine && this.isConnected && !crashed() && !this.#awaitsItsSet()) this.#mount(engine);
      if (this.#board && this.#stale) {
        this.#stale = false;
        if (this.#board.configure(this.#pairs()))
          this.#shell.showMessage("quotes", this.#message("curly-quotes"), { part: "note" });
        else this.#shell.hideMessage("quotes");
      }
      return this.#board;
    }

    #awaitsItsSet() {
      return !this.#posed && isProblem(this);
    }

    #pairs() {
      return [...(this.#posed?.settings ?? settingsOf(this))].flat();
    }

    #unmount() {
      const board = this.#board;
      this.#board = undefined;
      this.#solverRequest.want(undefined);
      this.#awaitingChange.splice(0).forEach((resolve) => resolve());
      board?.destroy();
      board?.free();
    }

    /** @param {import("./internals.js").Engine} engine */
    #mount({ Mounted }) {
      const parked = this.#parked;
      const early = this.#early;
      this.#parked = this.#early = undefined;
      this.#readiness.tryAgain();
      /** @type {import("#built/board").Page} */
      const page = {
        emit: (type, detail) => this.#outbox.add(type, detail),
        reflect: (name, value) => this.#reflect(name, value ?? null),
        changed: () => {
          this.#awaitingChange.splice(0).forEach((resolve) => resolve());
          this.#outbox.add("grundy-change", {});
          this.#outbox.send();
        },
        drawn: (wanted) => {
          if (this.#board !== board) return;
          this.#solverRequest.want(wanted);
          if (!board.dealing() && !this.#language.isAwaited) this.#readiness.succeed();
        },
        toggleFullScreen: () => {
          (this.matches(":fullscreen") ? document.exitFullscreen() : this.requestFullscreen()).catch(() => {});
        },
      };
      const board = new Mounted(this.#pairs(), Math.random() * 2 ** 32, page, this.#language.translation);
      this.#shell.show(board.frame());
      this.#shell.setVeiled(this.#language.isAwaited);
      this.#board = board;
      this.#stale = false;
      // Events are held back until the saved game and the page's settings have all been applied.
      this.#outbox.hold(() => {
        const saved = parked?.saved ?? this.#posed?.saved;
        if (saved) this.#unpark(board, saved);
        if (this.#posed) {
          const { number, attempts, showsAnswer, wasChecked } = this.#posed;
          board.assign(number, attempts, showsAnswer, wasChecked && !parked);
        }
        if (early) board.open(early.query);
        early?.later.forEach((value, name) => this.#reflect(name, value));
      });
      this.#stale = true;
    }

    /**
     * @param {Mounted} board
     * @param {string} saved
     */
    #unpark(board, saved) {
      // Attributes that changed meanwhile must win over the saved ones.
      this.#reflecting = true;
      try {
        board.load(saved);
      } catch (error) {
        this.#complain("board", /** @type {Error} */ (error).message);
      }
      this.#reflecting = false;
    }

    /** @param {Error} crash */
    #stop(crash) {
      if (this.#board) this.#shell.showFallback();
      this.#board = undefined;
      this.#solverRequest.want(undefined);
      this.#readiness.fail(crash);
      const text = this.#message("crashed");
      if (!this.#shell.showMessage("board", text)) return;
      this.#outbox.clear();
      this.#outbox.add("grundy-error", { message: text, fatal: true });
      this.#outbox.send();
    }

    /**
     * @param {string} name
     * @param {string | null} value
     */
    #reflect(name, value) {
      if (this.#reflecting) return;
      const settings = this.#posed?.settings;
      if (settings) return value === null ? settings.delete(name) : settings.set(name, value);
      this.#reflecting = true;
      writeAttribute(this, name, value);
      this.#reflecting = false;
    }

    /**
     * @param {string} topic
     * @param {string} text
     * @param {() => void} [retry]
     */
    #complain(topic, text, retry) {
      const isNew = this.#shell.showMessage(topic, text, { action: retry && [this.#message("try-again"), retry] });
      if (isNew) this.#outbox.add("grundy-error", retry ? { message: text, retrying: true } : { message: text });
      this.#outbox.send();
    }
  }

  onCrash(tellBoards);
  customElements.define("grundy-board", GrundyBoardElement);
}
