/** index.html. */

import { followClicker } from "./clicker.js";
import { byId, complain, engine, mounted, tools } from "./page.js";
import { startPractice } from "./practice.js";
import { resume } from "./resume.js";
import { offerSharing } from "./share.js";
import { startPage } from "./start.js";
import { onLanguage, translation } from "./messages.js";
import { once } from "../tasks.js";

const board = document.getElementsByTagName("grundy-board")[0];
const practise = once(startPractice);

function showView() {
  const view = location.hash === "#practice" ? "practice" : "play";
  for (const name of ["play", "practice"]) {
    byId(`${name}-view`).hidden = name !== view;
    byId(`${name}-link`).setAttribute("aria-current", name === view ? "page" : "false");
  }
  byId("share-open").hidden = view !== "play";
  if (view === "practice") practise().catch(complain);
}

/** From an exercise, Play leaves for the plain address, so that Back returns to the exercise. */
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
showView();
addEventListener("hashchange", showView);
byId("invent").addEventListener("toggle", () => showBuilder().catch(complain));
// The board says itself if it cannot load.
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
