/** What the explorer's two modes share: the address, the links between the modes, and the board. */

import { make } from "../dom.js";
import { addressQuery, setAddress } from "./address.js";
import { byId } from "./page.js";

/** The page scrolls to a heap only after this, so that a second tap lands where the first did. */
const SCROLL_AFTER_MS = 500;

export const parameters = () => new URLSearchParams(location.search.replaceAll("&amp;", "&"));

export const isMisere = () => ![null, "false", "0"].includes(parameters().get("misere"));

/** Whether the next run to start was asked for by the address. */
let followsAddress = true;

/** @param {() => void} open Starts the run that the address asks for. It is called now, and after Back and Forward. */
export function followAddress(open) {
  const follow = () => {
    followsAddress = true;
    open();
  };
  follow();
  addEventListener("popstate", follow);
}

/**
 * Puts a run in the address, and its game in the links to both modes.
 * @param {string} game
 * @param {string} rest The other parameters.
 */
export function showInAddress(game, rest) {
  const start = new URLSearchParams({ game }).toString();
  const query = `${start}&${rest}`;
  if (addressQuery() !== query) setAddress(query, followsAddress ? "replaceState" : "pushState");
  followsAddress = false;
  byId("normal-mode", "a").search = isMisere() ? start : query;
  byId("misere-mode", "a").search = isMisere() ? query : `${start}&misere`;
}

/** @param {string} rules */
export const fileStem = (rules) =>
  rules
    .replace(/[^a-z\d.]+/g, "-")
    .replace(/-$/, "")
    .slice(0, 60);

let scrollTimer = 0;

/** @param {string | undefined} position */
export function play(position) {
  clearTimeout(scrollTimer);
  if (!position) return byId("heap").replaceChildren();
  const board = make("grundy-board", { position });
  board.toggleAttribute("show-grundy", isMisere());
  byId("heap").replaceChildren(board);
  scrollTimer = window.setTimeout(() => board.scrollIntoView({ block: "nearest" }), SCROLL_AFTER_MS);
}
