/** explore.html: gives the explorer its solver, its board and its downloads. */

import { byId, complain, download, library, make, setAddress, tools } from "./page.js";
import { startPage } from "./start.js";

/** Lines written between two pauses, so that a long export does not freeze the page. */
const LINES = 2 ** 16;

/** @type {Record<string, { suffix: string, head: (rules: string) => string, line: (heap: number, value: number) => string }>} */
const FORMATS = {
  csv: {
    suffix: ".csv",
    head: () => "n,g,outcome\n",
    line: (heap, value) => `${heap},${value},${value ? "N" : "P"}\n`,
  },
  "b-file": {
    suffix: "-b-file.txt",
    head: (rules) => `# Grundy values of ${rules}\n`,
    line: (heap, value) => `${heap} ${value}\n`,
  },
};

/**
 * @param {string} format
 * @param {string} rules
 * @param {Uint32Array} values
 */
async function save(format, rules, values) {
  const name = rules
    .replace(/[^a-z\d.]+/g, "-")
    .replace(/-$/, "")
    .slice(0, 60);
  if (format === "png")
    return document.querySelector("canvas")?.toBlob((blob) => blob && download(`${name}.png`, blob));
  const { suffix, head, line } = FORMATS[format];
  const parts = [new Blob([head(rules)])];
  for (let first = 0; first < values.length; first += LINES) {
    byId("exporting").textContent = `Exporting: ${Math.round((100 * first) / values.length)}%`;
    const lines = Array.from(values.subarray(first, first + LINES), (value, index) => line(first + index, value));
    parts.push(new Blob([lines.join("")]));
    await new Promise((resolve) => setTimeout(resolve));
  }
  byId("exporting").textContent = "";
  download(name + suffix, new Blob(parts, { type: "text/plain" }));
}

async function explore() {
  const [{ sequence }, { mountExplorer }] = await Promise.all([library(), tools()]);
  const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));
  let stop = new AbortController();
  byId("explorer").replaceChildren();
  mountExplorer(byId("explorer"), query.get("game") ?? "kayles", query.get("count") ?? "300", {
    start(rules, count, hear) {
      stop.abort();
      const { signal } = (stop = new AbortController());
      setAddress(new URLSearchParams({ game: rules, count: String(count) }).toString());
      /** @type {typeof hear} */
      const tell = (report) => (signal.aborted ? undefined : hear(report));
      sequence(rules, count, { signal, onProgress: tell }).then(
        ({ period }) => tell({ last: true, period: period ? [period.start, period.length, period.saltus] : undefined }),
        (error) => tell({ last: true, error: error.message }),
      );
    },
    cancel: () => stop.abort(),
    play(position) {
      const boards = position ? [make("grundy-board", { position })] : [];
      byId("heap").replaceChildren(...boards);
      boards[0]?.ready.then(() => boards[0].scrollIntoView({ block: "nearest" }));
    },
    save: (...request) => void save(...request).catch(complain),
  });
  // The plot takes its colours when it is drawn, which it is on a resize.
  matchMedia("(prefers-color-scheme: dark)").onchange = () => dispatchEvent(new Event("resize"));
}

startPage();
explore().catch(complain);
