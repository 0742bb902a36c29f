/** puzzles.html: the map, one puzzle, or endless practice. Their rules are in src/play. */

import { copy } from "../dom.js";
import { nextTask, once } from "../tasks.js";
import { onLanguage, translation } from "./messages.js";
import { byId, classroom, complain, mounted } from "./page.js";
import { startPractice } from "./practice.js";
import { loadProgress, readProgress, updateProgress } from "./progress.js";
import { offerSound } from "./sound.js";
import { startPage } from "./start.js";

const DAY_MS = 24 * 60 * 60 * 1000;

const practise = once(startPractice);
const now = new Date();
/** The visitor's own calendar date, as days after 1 January 1970. */
const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
const board = () => byId("puzzles").getElementsByTagName("grundy-board")[0];

function showView() {
  const isPractice = location.hash === "#practice";
  byId("puzzles").hidden = isPractice;
  byId("practice-view").hidden = !isPractice;
  if (isPractice) practise().catch(complain);
}

async function start() {
  const [{ MountedPuzzles }] = await Promise.all([classroom(), loadProgress()]);
  const id = new URLSearchParams(location.search).get("puzzle") ?? undefined;

  /** @type {import("#built/classroom").PuzzlesPage} */
  const page = {
    hint() {
      if (board().state.turn !== "you") return;
      for (let steps = puzzles.noteHint(); steps > 0; steps--) mounted(board()).hint();
      keepGame();
      draw();
    },
    goBack(moves) {
      if (moves > 0) mounted(board()).retry(moves);
      else board().restart();
    },
    copy: (field, done) => void copy(field).then(done),
  };
  byId("puzzles").replaceChildren();
  const link = new URL("puzzles.html?puzzle=daily", location.href).href;
  const puzzles = new MountedPuzzles(byId("puzzles"), page, id, today, link, readProgress());

  function draw() {
    const date = now.toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
    puzzles.draw(readProgress(), date, translation);
  }

  /** The game belongs to this entry of the history, so a reload or Back resumes it and a link starts afresh. */
  function keepGame() {
    history.replaceState({ today, saved: board().save(), help: puzzles.help }, "");
  }

  async function resumeGame() {
    const kept = history.state;
    if (kept?.today !== today) return;
    puzzles.help = kept.help;
    // Yew draws the board in a microtask.
    await nextTask();
    await board()?.ready;
    board()?.load(kept.saved);
  }

  byId("puzzles").addEventListener("grundy-change", () => {
    const saved = board().save();
    updateProgress((progress) => puzzles.observe(saved, progress));
    keepGame();
    draw();
  });
  onLanguage(draw);
  addEventListener("storage", draw);
  // Back may bring this page out of the browser's cache, after stars have been won on another.
  addEventListener("pageshow", draw);
  const resuming = resumeGame();
  draw();
  await resuming;
}

startPage();
offerSound();
showView();
addEventListener("hashchange", showView);
start().catch(complain);
