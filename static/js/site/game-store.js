/** Stores a board's game as it changes, and puts stored games back on it. */

import { discard, keyOf, lastFreeLink, ownSave, setAside, storeInBrowser, storeInTab } from "./games.js";
import { engine, notify } from "./page.js";
import { localStore } from "./storage.js";
import { say } from "./messages.js";

/** @param {import("./page.js").Board} board */
function snapshot(board) {
  const link = board.setup;
  const saved = board.save();
  const { position, winner } = board.state;
  const fields = engine.summarizeSave(saved);
  return { ...fields, link, saved, key: keyOf(link, fields.name), moved: position !== fields.start, winner };
}

/** @typedef {ReturnType<typeof snapshot>} Game */

/**
 * Whether a game is still worth storing once a change of set-up has given the board another link.
 * @param {Game} old
 * @param {Game} next
 */
function isWorthKeeping(old, next) {
  const sameStart = old.start === next.start;
  if (old.taskOpen) {
    const justEnded = sameStart && !next.taskOpen && new URLSearchParams(next.link).has("task");
    return !justEnded;
  }
  const goesOnUnderNewLink = sameStart && next.moved;
  return old.moved && !old.winner && !goesOnUnderNewLink;
}

export class GameStore {
  #board;
  /** The game as it was last stored. @type {Game | undefined} */
  #stored;
  /** The key of the game that was last stored or loaded. @type {string | undefined} */
  #key;
  /** Keys whose saves come from a newer release, and must be left as they are. @type {Set<string>} */
  #newerKeys = new Set();

  /** @param {import("./page.js").Board} board */
  constructor(board) {
    this.#board = board;
    addEventListener("storage", ({ key, newValue }) => {
      const game = this.#stored;
      if (!game || key !== `grundy-board:${game.key}` || !newValue || newValue === game.saved) return;
      notify("tabs", say("play.other-tab"), [
        say("play.use-other-tab"),
        () => this.#stored && this.#load(this.#stored.key, localStore.get(this.#stored.key)),
      ]);
    });
  }

  /**
   * Puts the stored game of a link on the board, and says whether there was one.
   * @param {string | undefined} asked With no link, it is the last game of free play.
   */
  restore(asked) {
    this.#stored = undefined;
    const link = asked ?? lastFreeLink();
    // A student's work is restored only after they give their name, as someone else may be at the computer now.
    if (link === undefined || engine.asksName(link)) return false;
    const key = keyOf(link);
    if (this.#load(key, ownSave(key))) return true;
    if (!this.#load(key, localStore.get(key))) return false;
    if (asked && this.#board.state.winner) this.#board.restart();
    return true;
  }

  /** Stores the game as it stands. A student who has just given their name gets their work back first. */
  keep() {
    const old = this.#stored;
    let game = snapshot(this.#board);
    if (game.saved === old?.saved || (engine.asksName(game.link) && !game.name)) return;
    // A set-up change that restarts the game can also lead to a key with earlier work, which must not be overwritten.
    if (game.name && game.key !== old?.key && (!old || game.untouched)) {
      this.#load(game.key, localStore.get(game.key) ?? ownSave(game.key));
      game = snapshot(this.#board);
    }
    this.#stored = game;
    this.#key = game.key;
    if (old && !old.name && old.link !== game.link && !isWorthKeeping(old, game)) discard(old.link, old.saved);
    if (!this.#newerKeys.has(game.key)) storeInBrowser(game.link, game.saved);
    storeInTab(game.link, game.saved);
  }

  /** Sets the current game aside after a crash, because it may have been the cause. */
  abandon() {
    if (this.#key !== undefined) setAside(this.#key);
  }

  /**
   * @param {string} key
   * @param {string | null} saved
   */
  #load(key, saved) {
    if (saved === null) return false;
    this.#key = key;
    try {
      this.#board.load(saved);
      return true;
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      // The board has crashed, and shows its own error.
      if (!this.#board.state.position) throw error;
      if (name === "VersionError") this.#newerKeys.add(key);
      notify("save", say(this.#newerKeys.has(key) ? "play.save-left" : "play.save-lost", { problem: message }));
      return false;
    }
  }
}
