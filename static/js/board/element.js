/** `<grundy-board>`: the life of the element. The game itself is in src/embed/element.rs. */

import { Mounted, attributeNamed } from "#wasm/board";
import { OBSERVED, PROPERTIES, reflectAttributes } from "./reflect.js";
import { MESSAGES, Shell } from "./shell.js";

/** @typedef {(position: string, signal?: AbortSignal) => Promise<Uint32Array>} Search */
/** @typedef {import("../../types/grundy-board.js").BoardState} BoardState */

/**
 * @param {() => Promise<unknown>} load Loads the board's wasm.
 * @param {Search} search Solves a misère position.
 */
export function defineElement(load, search) {
  let loaded = false;

  class GrundyBoardElement extends HTMLElement {
    static observedAttributes = OBSERVED;

    #shell = new Shell(this);
    /** @type {Mounted | undefined} */
    #board;
    /** The game, while the element is out of the document. @type {{ saved: string, state: BoardState } | undefined} */
    #parked;
    /** A `setup` that was given before the board could take it. @type {string | undefined} */
    #query;
    /** Whether the attributes have changed since the board last read them. */
    #stale = false;
    #reflecting = false;
    /** @type {CustomEvent[]} */
    #outbox = [];
    #sending = false;
    /** @type {{ position: string, stop: AbortController } | undefined} */
    #search;
    /** @type {() => void} */
    #resolve = () => {};
    /** @type {(error: Error) => void} */
    #reject = () => {};
    /** @type {Promise<void>} */
    #ready = new Promise((resolve, reject) => ([this.#resolve, this.#reject] = [resolve, reject]));

    connectedCallback() {
      // Properties that were set before the element was defined hide its own.
      for (const name of [...PROPERTIES, "setup"].filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#shell.adoptStyles();
      load().then(
        () => {
          loaded = true;
          this.#sync();
        },
        (error) => {
          this.#complain(MESSAGES.noBoard(error));
          // Only a page that awaits `ready` should hear of it a second time.
          this.#ready.catch(() => {});
          this.#reject(error);
        },
      );
    }

    disconnectedCallback() {
      // A move within the DOM has put it back by then.
      queueMicrotask(() => {
        const board = this.#board;
        if (this.isConnected || !board) return;
        this.#parked = { saved: board.save(), state: /** @type {BoardState} */ (board.state()) };
        this.#board = undefined;
        this.#seek(undefined);
        board.destroy();
        board.free();
      });
    }

    attributeChangedCallback() {
      if (this.#reflecting || this.#stale) return;
      // Attributes that are set together take effect together.
      this.#stale = true;
      queueMicrotask(() => this.#sync());
    }

    get ready() {
      return this.#ready;
    }

    /** @returns {BoardState} */
    get state() {
      const state = /** @type {BoardState | undefined} */ (this.#sync()?.state());
      return state ?? this.#parked?.state ?? { position: "", turn: null, winner: null };
    }

    get setup() {
      return this.#sync()?.link() ?? this.#query ?? "";
    }

    set setup(query) {
      const board = this.#board && this.#sync();
      if (board) board.open(String(query));
      else this.#query = String(query);
    }

    /** @param {string} position */
    play(position) {
      this.#running().play(String(position));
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

    #running() {
      const board = this.#sync();
      if (!board) throw new Error(MESSAGES.notReady);
      return board;
    }

    /** Mounts the board if it can, and brings it up to date with the attributes. */
    #sync() {
      if (!this.#board && loaded && this.isConnected) this.#mount();
      if (this.#board && this.#stale) {
        this.#stale = false;
        if (this.#board.configure(this.#pairs())) this.#shell.say(MESSAGES.curlyQuotes, "note");
        else this.#shell.unsay(MESSAGES.curlyQuotes);
      }
      return this.#board;
    }

    #pairs() {
      return [...this.attributes].flatMap(({ name, value }) => [name, value]);
    }

    #mount() {
      const [parked, query] = [this.#parked, this.#query];
      this.#parked = this.#query = undefined;
      const board = new Mounted(this.#pairs(), Math.random() * 2 ** 32, {
        emit: (type, detail) => this.#emit(type, detail),
        reflect: (name, value) => this.#reflect(name, value),
        changed: () => {
          this.#emit("grundy-change", {});
          this.#send();
        },
        drawn: (wanted) => {
          if (this.#board !== board) return;
          this.#seek(wanted);
          if (!board.dealing()) this.#resolve();
        },
        toggleFullScreen: () => {
          (this.matches(":fullscreen") ? document.exitFullscreen() : this.requestFullscreen()).catch(() => {});
        },
      });
      this.#shell.show(board.frame());
      this.#board = board;
      this.#stale = false;
      if (parked) {
        // Attributes that changed meanwhile must win over the saved ones.
        this.#reflecting = true;
        try {
          board.load(parked.saved);
        } catch (error) {
          this.#complain(/** @type {Error} */ (error).message);
        }
        this.#reflecting = false;
      }
      if (query !== undefined) board.open(query);
      this.#stale = true;
    }

    /**
     * @param {string} name
     * @param {string | undefined} value
     */
    #reflect(name, value) {
      if (this.#reflecting) return;
      this.#reflecting = true;
      for (const other of this.getAttributeNames()) {
        if ((other !== name || value === undefined) && attributeNamed(other) === name) this.removeAttribute(other);
      }
      if (value !== undefined) this.setAttribute(name, value);
      this.#reflecting = false;
    }

    /**
     * @param {string} type
     * @param {object} detail
     */
    #emit(type, detail) {
      this.#outbox.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }

    /** Keeps events in order, even when a listener makes a move of its own. */
    #send() {
      if (this.#sending) return;
      this.#sending = true;
      for (let event; (event = this.#outbox.shift());) this.dispatchEvent(event);
      this.#sending = false;
    }

    /** @param {string} message */
    #complain(message) {
      this.#shell.say(message);
      this.#emit("grundy-error", { message });
      this.#send();
    }

    /**
     * Keeps the solver on the position that the board is waiting for, and on no other.
     * @param {string | undefined} position
     */
    async #seek(position) {
      if (position === this.#search?.position) return;
      this.#search?.stop.abort();
      this.#search = undefined;
      if (position === undefined) return;
      const { stop } = (this.#search = { position, stop: new AbortController() });
      const numbers = await search(position, stop.signal).catch((error) => {
        if (!stop.signal.aborted) this.#complain(MESSAGES.noSolver(error));
        return new Uint32Array();
      });
      if (stop.signal.aborted) return;
      this.#search = undefined;
      this.#board?.solved(position, numbers);
    }
  }

  reflectAttributes(GrundyBoardElement.prototype);
  customElements.define("grundy-board", GrundyBoardElement);
}
