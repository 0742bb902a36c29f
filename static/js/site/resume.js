/** Keeps the play page's address and its board in step, through Back, Forward and reload. */

import { addressQuery, setAddress } from "./address.js";
import { forgetShown, migrateNamedWork } from "./games.js";
import { GameStore } from "./game-store.js";
import { engine, loadEngine, notify } from "./page.js";
import { say } from "./messages.js";

const RETRY_MS = 2000;

/** @param {import("./page.js").Board} board */
export async function resume(board) {
  const games = new GameStore(board);
  /** The address's query, as this page last read or wrote it. */
  let search = addressQuery();
  /** While an address is being opened, the board passes through games that must not be stored. */
  let opening = true;
  /** @type {string[]} */
  let errors = [];
  let retry = 0;

  function showAddress() {
    clearTimeout(retry);
    const link = board.setup;
    if (addressQuery() !== link) setAddress(link);
    search = addressQuery();
    // Browsers refuse changes that come too fast.
    if (search !== link) retry = window.setTimeout(showAddress, RETRY_MS);
  }

  function keep() {
    if (opening) return;
    games.keep();
    showAddress();
  }

  function beginOpening() {
    search = addressQuery();
    opening = true;
    errors = [];
    board.setup = search;
  }

  function finishOpening() {
    // A bad link, like no link, goes back to the last game.
    const restored = games.restore(search && !errors.length ? board.setup : undefined);
    if (restored && errors.length) notify("link", say("play.bad-link", { problem: errors.join(" ") }));
    opening = false;
    keep();
  }

  function openAddress() {
    // A board keeps the name that it was given. Only a new one asks again.
    if (engine.asksName(addressQuery())) return location.reload();
    beginOpening();
    finishOpening();
  }

  function abandon() {
    clearTimeout(retry);
    games.abandon();
    // The address is cleared so that a reload does not open the same link.
    setAddress("");
  }

  board.addEventListener("grundy-error", ({ detail }) => {
    if (detail.fatal) abandon();
    else if (opening && !detail.retrying) errors.push(detail.message);
  });
  board.addEventListener("grundy-change", keep);
  // Back may be pressed while the board loads.
  do {
    beginOpening();
    await board.ready;
    await loadEngine();
  } while (addressQuery() !== search);
  migrateNamedWork();
  finishOpening();

  addEventListener("popstate", () => addressQuery() !== search && openAddress());
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    forgetShown();
    openAddress();
  });
}
