/** The longest task and the memory that the worst inputs cost, at their limits and at a tenth of them. */

import { MODULE, STANDALONE, finish, longestTask, mostMemory, onPage } from "./harness.js";
import { heading, row } from "./table.js";

const SEVENS = `4.${"7".repeat(31)}`;
const MANY_WINS = `octal(4.${"04".repeat(16)})`;

/**
 * @param {number} count
 * @param {(index: number) => string | number} item
 */
const list = (count, item, separator = " ") =>
  Array.from({ length: Math.round(count) }, (_, index) => item(index)).join(separator);

/** Analyses a line, which may be refused. @param {string} line */
const analysis = (line) => `analyze(${JSON.stringify(line)}).catch(() => {})`;

/** Has the computer open on a board with everything shown, then takes that back. @param {string} line */
const game = (line) => `(async () => {
  const board = await show({ position: ${JSON.stringify(line)}, first: "computer" });
  while (board.state.turn === "computer") await pause();
  await pause();
  board.load(board.save());
})()`;

/** Each takes the share of its limit, and gives a script. @type {Record<string, (share: number) => string>} */
const INPUTS = {
  "`analyze`: 32 sevens, a heap of 10,000": (share) => analysis(`octal(${SEVENS}7) ${10_000 * share}`),
  "`analyze`: a sum of six such codes": (share) =>
    analysis(list(6, (last) => `octal(${SEVENS}${last + 2}) ${10_000 * share}`)),
  "`analyze`: 16,000 heaps under that code": (share) =>
    analysis(`octal(${SEVENS}7) ${list(16_000 * share, (index) => 10_000 - (index % 999))}`),
  "`analyze`: 1,601 heaps with many wins": (share) => analysis(`${MANY_WINS} ${list(1600 * share + 1, () => 10_000)}`),
  "`analyze`: 49,997 winning moves": (share) => analysis(`lasker ${list(49_996 * share + 1, () => 1)}`),
  "A board: 64 heaps under 32 sevens": (share) =>
    game(`octal(${SEVENS}7) ${list(64 * share, (index) => 10_000 - index)}`),
  "A board: 63 heaps with many wins": (share) =>
    game(`${MANY_WINS} ${list(2 * Math.floor(31 * share) + 1, () => 10_000)}`),
  "A board: 64 sets of 1,000": (share) =>
    game(list(64 * share, (first) => `subtraction(${first + 1}-${first + 1000}) 10000`)),
  "A board: 49,997 heaps": (share) => game(`lasker ${list(49_996 * share + 1, () => 1)}`),
  "A board: misère Kayles, 64 rows of 10,000": (share) =>
    game(`misère kayles ${list(64 * share, (index) => 10_000 - index)}`),
  "Three misère searches past the budget": (share) =>
    `Promise.all([${list(3, (index) => game(`misère dawson ${10_000 * share} ${900 + index}`), ",")}])`,
  "A set: 50 values of 64 heaps under a condition": (share) => `(async () => {
    const problem = '<grundy-board task="grundy-value" game="take(gcd(n,k)=1)" counters="64"></grundy-board>';
    document.body.innerHTML = '<grundy-set report="none" student="Ada">' + problem.repeat(${50 * share}) + "</grundy-set>";
    await document.body.firstChild.ready;
    await Promise.all([...document.querySelectorAll("grundy-board")].map((board) => board.ready));
  })()`,
  "A save of 90,000 moves": (share) => `(async () => {
    const board = await show({ position: "nim ${list(10, () => 10_000)}", opponent: "human" });
    const moves = "${list(90_000 * share, (ply) => `${ply % 10}.${9999 - Math.floor(ply / 10)}.0`, ".")}";
    board.load(board.save().replace(/&moves&at=0/, "&moves=" + moves + "&at=${90_000 * share}"));
    await pause();
    board.undo();
  })()`,
};

const HELPERS = `(async () => {
  window.analyze = (window.GrundyBoard ?? (await import("/grundy-board.js"))).analyze;
  window.pause = () => new Promise((done) => setTimeout(done, 700));
  window.show = async (properties) => {
    const board = Object.assign(document.createElement("grundy-board"), { controls: "full", showGrundy: true }, properties);
    await document.body.appendChild(board).ready;
    if (board.shadowRoot.querySelector("[part=error]")) throw new Error("The board refused its position.");
    await pause();
    return board;
  };
  await analyze("nim 1");
})()`;

/**
 * @param {string} script
 * @param {string} work
 */
const measure = (script, work) =>
  onPage(`${script}<body>`, async (page) => {
    await page.evaluate(HELPERS);
    const run = () => longestTask(page, () => page.evaluate(`${work}.then(pause)`));
    const [longest, peak] = await mostMemory(page, run);
    return `${longest.toFixed(0)} ms, ${(peak / 1e6).toFixed(0)} MB`;
  });

heading("Longest task, and most memory", "At the limit", "At a tenth", "At the limit, with no worker");
for (const [name, input] of Object.entries(INPUTS)) {
  row(name, await measure(MODULE, input(1)), await measure(MODULE, input(0.1)), await measure(STANDALONE, input(1)));
}
await finish();
