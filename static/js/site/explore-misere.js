/** Gives the explorer's misère mode its solver, its board and its downloads. */

import { download } from "../dom.js";
import { fileStem, followAddress, parameters, play, showInAddress } from "./explore-page.js";
import { byId, services, tools } from "./page.js";

export async function exploreMisere() {
  const [{ solver }, { MountedMisereExplorer }] = await Promise.all([services(), tools()]);
  let stop = new AbortController();
  /** @type {import("#built/site").MisereHost} */
  const host = {
    start(rules, heaps, hear) {
      stop.abort();
      const { signal } = (stop = new AbortController());
      showInAddress(rules, `misere&heaps=${heaps}`);
      /** @type {typeof hear} */
      const tell = (report) => (signal.aborted ? undefined : hear(report));
      solver.quotient(rules, heaps, { signal, onProgress: tell }).then(tell, (error) => tell({ error: error.message }));
    },
    cancel: () => stop.abort(),
    play,
    save: (rules, extension, text) => download(`${fileStem(rules)}-misere.${extension}`, new Blob([text])),
  };
  byId("explorer").replaceChildren();
  const explorer = new MountedMisereExplorer(byId("explorer"), host);
  followAddress(() => explorer.open(parameters().get("game") ?? "octal(0.123)", parameters().get("heaps") ?? "30"));
}
