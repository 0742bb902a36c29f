/** The page round a set's frame, which may be an online book that speaks SPLICE. */

import { askForState, reportScore } from "../../splice.js";

/** It fires `answer` when the book has said what it holds, which it may never do. */
export class Book extends EventTarget {
  /** The work that the book held at launch, which may be blank. @type {string | undefined} */
  work;
  /** The best score that it has been sent, from 0 to 1. */
  score = 0;
  hasBeenSentWork = false;

  constructor() {
    super();
    askForState(({ work, score }) => {
      this.work = typeof work === "string" ? work : "";
      if (typeof score === "number" && score <= 1) this.score = Math.max(this.score, score);
      this.dispatchEvent(new Event("answer"));
    });
  }

  /**
   * @param {number} score
   * @param {string} work
   */
  report(score, work) {
    this.hasBeenSentWork = true;
    this.score = score;
    reportScore(score, { work, score });
  }
}
