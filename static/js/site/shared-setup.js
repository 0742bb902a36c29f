/** Turns a board and the share dialog's choices into the set-up that is handed out. */

import { engine } from "./page.js";
import { make } from "../dom.js";
import { queryOf } from "./snippets.js";
import { say } from "./messages.js";

/** The largest `heap-size`. Dealt heaps are smaller than it. */
const MAX_HEAP_SIZE = 200;
const VARIANT = Math.random().toString(36).slice(2, 6);

/** @typedef {import("./page.js").Board} Board */
/** @typedef {"current" | "start" | "random" | "ask"} Source What the shared game starts from. */
/** @typedef {{ setup?: URLSearchParams, note: string }} Shared With no set-up, the note says why. */

/**
 * The sources that this board cannot offer, with the reason, and the one to offer first.
 * @param {Board} board
 * @returns {{ missing: Source[], reason: string, usual: Source }}
 */
export function sourcesOf(board) {
  const setup = new URLSearchParams(board.setup);
  const { position, winner } = board.state;
  const { name, start, taskOpen } = engine.summarizeSave(board.save());
  const task = taskOf(board);
  const usual = engine.asksName(board.setup) ? "ask" : task || winner || setup.has("moves") ? "start" : "current";
  if (!name && !setup.has("position")) return { missing: ["current", "start"], reason: "", usual };
  if (winner) return { missing: ["current"], reason: say("share.over"), usual };
  if (taskOpen && task !== "win" && position !== start)
    return { missing: ["current"], reason: say("share.refuting"), usual };
  return { missing: [], reason: "", usual };
}

/**
 * The board's task in its usual spelling, or "" in free play.
 * @param {Board} board
 */
export const taskOf = (board) =>
  (board.task ?? "")
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.join("-") ?? "";

/**
 * @param {Board} board
 * @param {string} task
 * @param {Source} source
 * @returns {Shared}
 */
export function sharedSetup(board, task, source) {
  const setup = new URLSearchParams(board.setup);
  if (task) setup.set("task", task);
  else setup.delete("task");
  // With `first` set, the student would not get to choose who starts.
  if (task === "win" && taskOf(board) !== "win") setup.delete("first");
  // A prepared line begins at the start, and has no place in an exercise.
  if (task || (source !== "start" && board.state.position !== setup.get("position"))) setup.delete("moves");
  if (source === "random" || source === "ask") return withDeals(board, setup, source);

  if (engine.asksName(board.setup)) setup.delete("seed");
  const { start } = engine.summarizeSave(board.save());
  const { position, turn } = board.state;
  setup.set("position", source === "start" ? start : position);
  let note = "";
  if (source === "current" && position !== start) {
    setup.delete("first");
    if (!task && turn === "computer") setup.set("first", "computer");
    if (!task && turn === "second") note = say("share.second");
  }
  return withSpareBoard(setup, (spare) =>
    spare.state.position === setup.get("position")
      ? { setup: new URLSearchParams(spare.setup), note }
      : { note: say("share.too-large") },
  );
}

/**
 * Those of the tasks that a board accepts with this set-up. It would refuse any other, and offer free play.
 * @param {URLSearchParams} setup
 * @param {string[]} tasks
 */
export function acceptedTasks(setup, tasks) {
  const trial = new URLSearchParams(setup);
  trial.delete("moves");
  return withSpareBoard(trial, (spare) =>
    tasks.filter((task) => {
      trial.set("task", task);
      spare.setup = queryOf(trial);
      return new URLSearchParams(spare.setup).get("task") === task;
    }),
  );
}

/**
 * Replaces the position with the settings that deal others like it.
 * @param {Board} board
 * @param {URLSearchParams} setup
 * @param {"random" | "ask"} source
 * @returns {Shared}
 */
function withDeals(board, setup, source) {
  // A seed would repeat one deal, and keeps the dealer from fitting the heap size to the position.
  setup.delete("seed");
  setup.delete("moves");
  const given = board.position ? setup.get("position") : null;
  const dealt = given === null ? setup : withSpareBoard(setup, dealLike);
  if (!dealt) return { note: say("share.no-deal") };
  const heapSize = Number(dealt.get("heap-size")) || MAX_HEAP_SIZE;
  const largest = largestHeap(given ?? "");
  // Rules that allow no move from a small heap are dealt larger heaps than any heap size gives.
  const fallsShort = largest >= heapSize && largestHeap(dealt.get("position") ?? "") < heapSize;
  const note = fallsShort ? say("share.smaller", { largest, size: heapSize }) : "";
  dealt.delete("position");
  if (source === "ask") dealt.set("seed", "ask");
  // A link that already asks for a name keeps its deals. A new link gets a random variant, so its deals are its own.
  if (source === "ask" && !engine.asksName(board.setup)) dealt.set("variant", VARIANT);
  return { setup: dealt, note };
}

/** @param {Board} dealer */
function dealLike(dealer) {
  dealer.deal();
  // A board that cannot deal keeps the position that it was given.
  return dealer.position === null ? new URLSearchParams(dealer.setup) : undefined;
}

/** @param {string} position */
function largestHeap(position) {
  // Numbers in brackets belong to the rules.
  const heaps = position.replace(/\(.*?\)/g, "").match(/\d+/g) ?? [];
  return Math.max(0, ...heaps.map(Number));
}

/**
 * Tries a set-up on a hidden board, so that the game on the page is not disturbed.
 * @template Result
 * @param {URLSearchParams} setup
 * @param {(spare: Board) => Result} use
 */
function withSpareBoard(setup, use) {
  const spare = document.body.appendChild(make("grundy-board", { hidden: "" }));
  try {
    spare.setup = queryOf(setup);
    return use(spare);
  } finally {
    spare.remove();
  }
}
