/** explore.html: gives the explorer its solver, its board and its downloads. */

import { nextTask } from "../tasks.js";
import { download } from "../dom.js";
import { exploreMisere } from "./explore-misere.js";
import { fileStem, followAddress, isMisere, parameters, play, showInAddress } from "./explore-page.js";
import { byId, complain, library, tools } from "./page.js";
import { startPage } from "./start.js";

/** Lines written between two pauses, so that a long export does not freeze the page. */
const LINES = 2 ** 16;

/**
 * @typedef {object} Format
 * @property {string} suffix
 * @property {(rules: string, note: string) => string} head `note` is empty unless the run is partial.
 * @property {(heap: number, value: number, rules: string, note: string) => string} line
 */

/** @param {string} text */
const quoted = (text) => text && `"${text.replaceAll('"', '""')}"`;

/** @type {Record<string, Format>} */
const FORMATS = {
  // CSV has no comments, so the rules and the note have columns, which only the first row fills.
  csv: {
    suffix: ".csv",
    head: () => "n,g,outcome,rules,note\n",
    line: (heap, value, rules, note) =>
      `${heap},${value},${value ? "N" : "P"},${heap === 0 ? `${quoted(rules)},${quoted(note)}` : ","}\n`,
  },
  "b-file": {
    suffix: "-b-file.txt",
    head: (rules, note) => `# Grundy values of ${rules}\n${note && `# ${note}\n`}`,
    line: (heap, value) => `${heap} ${value}\n`,
  },
};

/**
 * @param {string} format
 * @param {{ rules: string, values: Uint32Array, count: number }} run `count` is how many values were asked for.
 * @param {(percent: number) => void} progress
 */
async function save(format, { rules, values, count }, progress) {
  const isPartial = values.length < count;
  const stem = fileStem(rules);
  const name = isPartial ? `${stem}-partial` : stem;
  if (format === "png")
    return document.querySelector("canvas")?.toBlob((blob) => blob && download(`${name}.png`, blob));
  const note = isPartial ? `Partial run: the first ${values.length} of ${count} values.` : "";
  const { suffix, head, line } = FORMATS[format];
  const parts = [new Blob([head(rules, note)])];
  for (let first = 0; first < values.length; first += LINES) {
    progress(Math.floor((100 * first) / values.length));
    const lines = Array.from(values.subarray(first, first + LINES), (value, index) =>
      line(first + index, value, rules, note),
    );
    parts.push(new Blob([lines.join("")]));
    await nextTask();
  }
  download(name + suffix, new Blob(parts, { type: "text/plain" }));
}

async function explore() {
  const [{ sequence }, { MountedExplorer }] = await Promise.all([library(), tools()]);
  let stop = new AbortController();
  byId("explorer").replaceChildren();
  const explorer = new MountedExplorer(byId("explorer"), {
    begin(rules, count) {
      stop.abort();
      showInAddress(rules, `count=${count}`);
    },
    start(rules, count, hear) {
      const { signal } = (stop = new AbortController());
      /** @type {typeof hear} */
      const tell = (report) => (signal.aborted ? undefined : hear(report));
      sequence(rules, count, { signal, onProgress: tell }).then(
        ({ period }) => tell({ last: true, period: period ? [period.start, period.length, period.saltus] : undefined }),
        (error) => tell({ last: true, error: error.message }),
      );
    },
    cancel: () => stop.abort(),
    play,
    save(format, rules, values, count, progress) {
      save(format, { rules, values, count }, progress)
        .catch(complain)
        .finally(() => progress(100));
    },
  });
  followAddress(() => explorer.open(parameters().get("game") ?? "kayles", parameters().get("count") ?? "300"));
  // The plot reads its colours when it is drawn, and a resize event makes it draw again.
  matchMedia("(prefers-color-scheme: dark)").onchange = () => dispatchEvent(new Event("resize"));
}

startPage();
byId(isMisere() ? "misere-mode" : "normal-mode").setAttribute("aria-current", "true");
(isMisere() ? exploreMisere() : explore()).catch(complain);
