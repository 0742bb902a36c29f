/** index.html. */

import { followClicker } from "./clicker.js";
import { byId, complain, engine, mounted, tools } from "./page.js";
import { resume } from "./resume.js";
import { offerSharing } from "./share.js";
import { offerSound } from "./sound.js";
import { startPage } from "./start.js";
import { onLanguage, translation } from "./messages.js";
import { once } from "../tasks.js";

const board = document.getElementsByTagName("grundy-board")[0];

/** Links to practice from earlier releases lead here. */
function followOldLink() {
  if (location.hash === "#practice") location.replace(`puzzles.html${location.search}#practice`);
}

/** During an exercise, the Play link loads index.html, so that Back returns to the exercise. */
function updatePlayLink() {
  byId("play-link", "a").href = engine.isFreePlay(board.setup) ? "#play" : "index.html";
}

/** @param {string} rules */
function playRules(rules) {
  mounted(board).playRules(rules);
  board.scrollIntoView({ block: "start" });
}

const showBuilder = once(async () => {
  const builder = new (await tools()).MountedBuilder(byId("builder"), playRules, translation);
  onLanguage(() => builder.translate(translation));
});

startPage();
followClicker(board);
offerSound();
followOldLink();
addEventListener("hashchange", followOldLink);
byId("invent").addEventListener("toggle", () => showBuilder().catch(complain));
// If the board cannot load, it shows its own error.
customElements.whenDefined("grundy-board").then(() =>
  resume(board).then(
    () => {
      offerSharing(board);
      updatePlayLink();
      board.addEventListener("grundy-change", updatePlayLink);
    },
    () => {},
  ),
);
