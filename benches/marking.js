/** How long teach.html takes to mark a class, and a tenth of it. Every student has solved every problem. */

import assert from "node:assert/strict";
import { MODULE, finish, longestTask, onPage } from "./harness.js";
import { heading, row } from "./table.js";

const STUDENTS = 500;
const GAMES = [
  "scoring",
  "nim",
  "lasker",
  "kayles",
  "wythoff",
  "silver",
  "staircase",
  "turtles",
  "chomp",
  "hackenbush",
];
const LINK = `set=1${GAMES.map((game) => `&task=winning-move&game=${game}`).join("")}&end=${GAMES.length}`;
const SET = `<grundy-set report="none">${GAMES.map((game) => `<grundy-board task="winning-move" game="${game}"></grundy-board>`).join("")}</grundy-set>`;

const WORK = `(async () => {
  const [{ analyze }, set, texts] = [await import("/grundy-board.js"), document.querySelector("grundy-set"), []];
  await set.mark("").catch(() => {});
  for (let number = 0; number < ${STUDENTS}; number++) {
    set.student = "Student " + number;
    await set.ready;
    for (const board of set.children) {
      const [win] = (await analyze(board.state.position)).winningMoves;
      if (win) board.play(win);
      else board.shadowRoot.querySelector("[part=task] button").click();
    }
    texts.push(set.handIn());
  }
  return texts;
})()`;

/** @type {string[]} */
const handIns = await onPage(MODULE + SET, (page) => page.evaluate(WORK));

heading("Hand-ins of ten problems", "From the drop to the table", "Longest task");
for (const count of [STUDENTS / 10, STUDENTS]) {
  await onPage("", async (page) => {
    await page.goto(new URL(`teach.html#${LINK}`, page.url()).href);
    await page.getByRole("button", { name: "3. Mark" }).click();
    const file = { name: "mail.txt", mimeType: "text/plain", buffer: Buffer.from(handIns.slice(0, count).join("\n")) };
    let seconds = 0;
    const longest = await longestTask(page, async () => {
      const started = performance.now();
      await page.locator("#files").setInputFiles(file);
      await page
        .locator(".marks tbody tr")
        .nth(count - 1)
        .waitFor({ timeout: 0 });
      seconds = (performance.now() - started) / 1000;
    });
    assert.deepEqual(await page.locator(".marks tbody td:nth-child(2)").allTextContents(), Array(count).fill("100%"));
    row(count, `${seconds.toFixed(2)} s`, `${longest.toFixed(0)} ms`);
  });
}
await finish();
