/** Endless practice. Its levels and its streak are in src/play/practice.rs. */

import { make } from "../dom.js";
import { byId, classroom, complain } from "./page.js";
import { loadProgress, readProgress, updateProgress } from "./progress.js";
import { onLanguage, say, translation } from "./messages.js";
import { printWorksheet } from "./worksheet.js";

const WORKSHEET_PROBLEMS = 6;

export async function startPractice() {
  const { Practice } = await classroom();
  await loadProgress();
  const storedLevel = () => readProgress().level;
  let practice = new Practice(storedLevel());
  let isUnanswered = false;

  const describe = () => (byId("level").textContent = practice.standing(translation));

  /** @param {() => void} change */
  function update(change) {
    // Another tab may have moved on, or cleared the progress.
    if (storedLevel() !== practice.level()) practice = new Practice(storedLevel());
    const before = practice.level();
    change();
    if (practice.level() !== before) updateProgress((progress) => (progress.level = practice.level()));
    describe();
    return practice.level() > before;
  }

  /** @param {number} levels */
  function next(levels) {
    update(() => {
      if (levels) practice.shift(levels);
      else if (isUnanswered) practice.giveUp();
    });
    isUnanswered = true;
    const board = make("grundy-board", Object.fromEntries(new URLSearchParams(practice.setup())));
    board.addEventListener("grundy-give-up", () => update(() => practice.giveUp()));
    board.addEventListener("grundy-answer", ({ detail }) => {
      isUnanswered = false;
      const hasRisen = update(() => practice.answer(detail.correct === true, detail.attempts));
      if (hasRisen) byId("level").textContent = say("practice.promoted", { standing: practice.standing(translation) });
    });
    byId("practice-board").replaceChildren(board);
  }

  function print() {
    const problems = Array(WORKSHEET_PROBLEMS).fill(practice.setup());
    const draft = { name: practice.title(translation), attempts: "", intro: "", lang: "", problems };
    return printWorksheet(draft, [String(Math.random())], translation);
  }

  for (const [id, levels] of Object.entries({ easier: -1, next: 0, harder: 1 })) {
    // The second click of a double click would skip an exercise.
    byId(id).onclick = ({ detail }) => (levels || detail < 2) && next(levels);
  }
  byId("print").onclick = () => print().catch(complain);
  onLanguage(describe);
  next(0);
}
