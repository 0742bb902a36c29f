/** Keeps the play page's set-up in the address bar and its game in storage. See docs/formats.md. */

import { notify, setAddress } from "./page.js";
import { lasting, parse, thisTab } from "./storage.js";

/** Unfinished games that are kept. */
const KEPT = 50;

/** @returns {string[]} The links of the kept games, the latest first. */
function recent() {
  const links = parse(lasting.get("recent"));
  return Array.isArray(links) ? links.filter((link) => typeof link === "string") : [];
}

/** @param {import("./page.js").Board} board */
export async function resume(board) {
  const query = location.search.slice(1);
  /** @type {string[]} */
  const faults = [];
  const listening = new AbortController();
  board.addEventListener("grundy-error", (event) => faults.push(event.detail.message), { signal: listening.signal });
  board.setup = query;
  await board.ready;
  listening.abort();

  /** Links whose saves come from a newer release, and must be left as they are. */
  const foreign = new Set();
  /**
   * @param {string} link
   * @param {string | null} saved
   */
  const open = (link, saved) => {
    try {
      if (saved !== null) board.load(saved);
      return saved !== null;
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name === "VersionError") foreign.add(link);
      notify("save", `${message} ${foreign.has(link) ? "It is left as it is." : "This is a new game."}`);
      return false;
    }
  };

  // This tab's own game comes first. A bad link, like no link, goes back to the last game.
  const asked = query && !faults.length ? board.setup : undefined;
  const ownLink = thisTab.get("link");
  let resumed = ownLink !== null && (asked ?? ownLink) === ownLink && open(ownLink, thisTab.get("game"));
  const lastLink = asked ?? recent()[0];
  if (!resumed && lastLink !== undefined) {
    resumed = open(lastLink, lasting.get(`game:${lastLink}`));
    if (resumed && board.state.winner && asked) board.restart();
  }
  if (resumed && faults.length)
    notify("link", `That link could not be opened, so your game is kept. ${faults.join(" ")}`);

  let kept = { link: "", saved: "", worthKeeping: false };
  const keep = () => {
    const [link, saved, { position, winner }] = [board.setup, board.save(), board.state];
    if (saved === kept.saved) return;
    const start = new URLSearchParams(link).get("position");
    const links = [link, ...recent().filter((other) => other !== link)];
    const dropped = links.splice(KEPT);
    // The game that this tab leaves is kept only if it is under way, and is not this one relabelled.
    const superseded =
      !kept.worthKeeping || (new URLSearchParams(kept.link).get("position") === start && position !== start);
    if (kept.link !== link && superseded && lasting.get(`game:${kept.link}`) === kept.saved) dropped.push(kept.link);
    for (const old of dropped) lasting.set(`game:${old}`, null);
    lasting.set("recent", JSON.stringify(links.filter((other) => !dropped.includes(other))));
    if (!foreign.has(link)) lasting.set(`game:${link}`, saved);
    thisTab.set("link", link);
    thisTab.set("game", saved);
    kept = { link, saved, worthKeeping: position !== start && !winner };
    if (location.search !== `?${link}`) setAddress(link);
  };
  board.addEventListener("grundy-change", keep);
  keep();

  addEventListener("storage", ({ key, newValue }) => {
    if (key !== `grundy-board:game:${kept.link}` || !newValue || newValue === kept.saved) return;
    notify("tabs", "This game is also being played in another tab. Each tab keeps its own moves.", [
      "Use the other tab’s moves",
      () => open(kept.link, lasting.get(`game:${kept.link}`)),
    ]);
  });
}
