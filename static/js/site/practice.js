/** Endless practice, which gets harder as answers come right. */

import { level } from "./levels.js";
import { byId, complain, library, make } from "./page.js";
import { readProgress, updateProgress } from "./progress.js";
import { printWorksheet } from "./worksheet.js";

/** Answers in a row, each right at the first attempt, that lead to the next level. */
const STREAK = 3;

export async function startPractice() {
  await library();
  let streak = 0;

  const describe = (news = "") => {
    const index = readProgress().level;
    byId("level").textContent =
      `${news}Level ${index + 1}: ${level(index).title}. ${streak} of ${STREAK} right in a row.`;
  };

  /** @param {number} change */
  const shift = (change) => {
    streak = 0;
    updateProgress((progress) => (progress.level = Math.max(0, progress.level + change)));
  };

  const next = () => {
    const board = make("grundy-board", level(readProgress().level).attributes);
    board.addEventListener("grundy-answer", ({ detail }) => {
      streak = detail.correct && detail.attempts === 1 ? streak + 1 : 0;
      if (streak < STREAK) return describe();
      shift(1);
      describe("Well done! Next is ");
    });
    byId("practice-board").replaceChildren(board);
    describe();
  };

  byId("next").onclick = next;
  for (const [id, change] of Object.entries({ easier: -1, harder: 1 })) {
    byId(id).onclick = () => {
      shift(change);
      next();
    };
  }
  byId("print").onclick = () => printWorksheet(level(readProgress().level)).catch(complain);
  next();
}
