/** Where the play page's games are stored, and for how long. See docs/formats.md. */

import { engine } from "./page.js";
import { localStore, parse, sessionStore } from "./storage.js";

/** How many games are kept. Work under a student's name does not count, and is never removed. */
const KEPT = 50;

/** The saves that this page has shown, by key, so that Back finds them as they were left. @type {Map<string, string>} */
const shown = new Map();

/** @returns {string[]} The links of the kept games, the latest first. */
function recent() {
  const links = parse(localStore.get("recent"));
  return Array.isArray(links) ? links.filter((link) => typeof link === "string") : [];
}

/**
 * The storage key of a game.
 * @param {string} link
 * @param {string} [name] The student's, if the link asks for one.
 */
export function keyOf(link, name) {
  if (!name) return `game:${link}`;
  // Ending an exercise turns the overlay on, and the first link must still lead to the work.
  const settings = link.split("&").filter((setting) => setting.split("=")[0] !== "show-grundy");
  return `work:${settings.join("&")}#${name.replace(/\s+/g, " ")}`;
}

/** The game that this tab showed last, which outlives a reload. */
function tabGame() {
  const [link, saved] = [sessionStore.get("link"), sessionStore.get("game")];
  return link === null || saved === null
    ? undefined
    : { link, saved, key: keyOf(link, engine.summarizeSave(saved).name) };
}

/**
 * This tab's own copy of a game. Another tab may have stored different moves.
 * @param {string} key
 */
export function ownSave(key) {
  const game = tabGame();
  return shown.get(key) ?? (game?.key === key ? game.saved : null);
}

/** Call this when other pages may have played on in this tab. */
export const forgetShown = () => shown.clear();

/** The link of the free game that this tab, or else this browser, showed last. */
export function lastFreeLink() {
  const own = tabGame()?.link;
  return own !== undefined && engine.isFreePlay(own) ? own : recent().find(engine.isFreePlay);
}

/**
 * @param {string} link
 * @param {string} saved
 */
export function storeInTab(link, saved) {
  shown.set(keyOf(link, engine.summarizeSave(saved).name), saved);
  sessionStore.set("link", link);
  sessionStore.set("game", saved);
}

/**
 * @param {string} link
 * @param {string} saved
 */
export function storeInBrowser(link, saved) {
  const { name } = engine.summarizeSave(saved);
  if (!name) {
    const links = [link, ...recent().filter((other) => other !== link)];
    for (const old of links.splice(KEPT)) localStore.set(keyOf(old), null);
    localStore.set("recent", JSON.stringify(links));
  }
  localStore.set(keyOf(link, name), saved);
}

/**
 * Removes a game, unless another tab has since moved in it.
 * @param {string} link
 * @param {string} saved
 */
export function discard(link, saved) {
  if (localStore.get(keyOf(link)) !== saved) return;
  localStore.set(keyOf(link), null);
  localStore.set("recent", JSON.stringify(recent().filter((other) => other !== link)));
}

/**
 * Stops a game that crashed from being opened again. The latest such save is kept aside, for a bug report.
 * @param {string} key
 */
export function setAside(key) {
  // The engine has crashed, so it cannot be asked which game this tab's own save is of.
  localStore.set("crashed", shown.get(key) ?? localStore.get(key) ?? sessionStore.get("game"));
  localStore.set(key, null);
  localStore.set("recent", JSON.stringify(recent().filter((link) => keyOf(link) !== key)));
  sessionStore.set("game", null);
}

/** Earlier releases stored a student's work under its link alone. This moves it under their name. */
export function migrateNamedWork() {
  // Oldest first, so that the latest of a student's saves is the one that stays.
  for (const link of recent().filter(engine.asksName).reverse()) {
    const saved = localStore.get(keyOf(link)) ?? "";
    const { name, version } = engine.summarizeSave(saved);
    if (!name || version !== 1) continue;
    localStore.set(keyOf(link, name), saved);
    if (localStore.get(keyOf(link, name)) === saved) discard(link, saved);
  }
  const own = tabGame();
  if (own && engine.summarizeSave(own.saved).name && localStore.get(own.key) === null)
    localStore.set(own.key, own.saved);
}
