/** Reports to a SPLICE host. Until one answers, which it may never do, the work is kept in this browser too. */

import { askForState, reportScore } from "../../splice.js";
import { LocalStore } from "./browser.js";

export class SpliceStore extends LocalStore {
  #hasReported = false;

  constructor() {
    super();
    if (parent === window) return;
    askForState(({ work }) => {
      this.isReporting = true;
      this.usesStorage = false;
      this.warning = undefined;
      this.onHostWork(typeof work === "string" ? work : undefined, !this.#hasReported);
    });
  }

  /**
   * @override
   * @param {import("#built/classroom").SavedWork} work
   */
  save(work) {
    super.save(work);
    if (parent === window || work.score === undefined) return;
    this.#hasReported = true;
    reportScore(work.score, { work: work.text });
  }
}
