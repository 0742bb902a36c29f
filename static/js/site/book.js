/** Reports the score of a single exercise in an iframe to the host textbook, and restores the work that it stored. */

import { askForState, reportScore } from "../splice.js";

/** @param {import("./page.js").Board} board */
export function reportToBook(board) {
  const link = location.search;
  let score = 0;
  /** The position whose answer Give up last showed. Repeating that answer earns no score. */
  let shown = "";
  let hasAnswered = false;

  function report() {
    hasAnswered = true;
    reportScore(score, { link, saved: board.save(), score, shown });
  }

  askForState((state) => {
    // The author may have changed the question since.
    if (state.link !== link) return;
    const hadAnswered = hasAnswered;
    if (state.score === 1) score = 1;
    shown ||= String(state.shown ?? "");
    if (hadAnswered) return report();
    try {
      board.load(String(state.saved));
    } catch {
      // The save cannot be loaded, so the question is asked again. The score is kept.
    }
  });
  board.addEventListener("grundy-answer", ({ detail }) => {
    if (detail.correct && detail.position !== shown) score = 1;
    report();
  });
  board.addEventListener("grundy-give-up", ({ detail }) => {
    shown = detail.position;
    report();
  });
}
