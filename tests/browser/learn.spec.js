import { readFileSync } from "node:fs";
import { checkClaims } from "./claims.js";
import { PHONE, button, expect, ready, test } from "./fixtures.js";
import { KEYBOARD, MOUSE, TOUCH, answer, downloadBy, guess, solve } from "./student.js";

function course(name, hand) {
  test(`a student works through every lesson ${name}, slips and all, and hands in a summary`, async ({
    page,
    context,
    visit,
  }) => {
    test.setTimeout(600_000);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit("learn.html");
    await expect(page.locator(".lesson:not(:has(grundy-board[task])), [part=error]")).toHaveCount(0);
    const boards = await page.locator("grundy-board[task]").all();
    for (const lesson of await page.locator(".lesson").all()) {
      await expect(page.locator(".lesson:visible")).toHaveCount(1);
      for (const board of await lesson.locator("grundy-board[task]").all())
        await test.step(await board.getAttribute("id"), () => solve(board, hand));
      await expect(lesson.locator(".mark")).toHaveClass(/done/);
      await hand.press(lesson.getByRole("link", { name: /^Next: |^Your progress$/ }).first());
    }
    await page.reload();
    await page.getByLabel("Name for the summary").fill("<b>Sam</b>");
    await hand.press(button(page, "Copy summary"));
    const summary = await page.evaluate(() => navigator.clipboard.readText());
    expect(summary).toContain(`<b>Sam</b>: ${boards.length} of ${boards.length} exercises solved`);
    expect(summary).toContain("Nim and the nim-sum: 8 of 8 solved, 16 attempts");
  });
}

course("by keyboard", KEYBOARD);

test.describe("on a phone", () => {
  test.use(PHONE);
  course("by taps", TOUCH);
});

test("every number in the prose agrees with the engine, and a wrong one would show", async ({ page, visit }) => {
  await visit("learn.html");
  expect(await page.evaluate(checkClaims)).toEqual([]);
  await page.evaluate(() => {
    document.querySelector('[data-check="period kayles"]').textContent = "12 from 70";
    document.querySelector("#nim").append("42");
  });
  expect(await page.evaluate(checkClaims)).toEqual(["period: 12 from 70", "unchecked: 42"]);
});

test("the calculator adds in binary, and names bad input", async ({ page, visit }) => {
  await visit("learn.html#nim");
  await page.getByLabel("Binary calculator").fill("27 XOR 17");
  await expect(page.locator("#calculator-result tfoot tr > *")).toHaveText(["Nim-sum 10", "0", "1", "0", "1", "0"]);
  await page.getByLabel("Binary calculator").fill("2.5");
  await expect(page.locator("#calculator-result")).toHaveText("2.5 is not a whole number.");
});

test("the lessons read without scripts", async ({ browser, host }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${host.url}site/learn.html`);
  await expect(page.getByText("The value of a sum is the nim-sum")).toBeVisible();
  await expect(page.getByText("nim 13 17 19 23").first()).toBeVisible();
  await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
  await page.close();
});

test("practice gets harder after three right answers, and never runs out", async ({ page, visit }) => {
  await visit("puzzles.html#practice");
  const board = page.locator("#practice-board grundy-board");
  for (let round = 0; round < 3; round++) {
    await expect(page.locator("#level")).toContainText(`Level 1: One chip. ${round} of 3`);
    await solve(board, KEYBOARD, false);
    await button(page, "Next exercise").click();
  }
  for (let level = 2; level < 28; level++) {
    await expect(page.locator("#level")).toContainText(`Level ${level}:`);
    await expect(board.locator("[part=task]")).toBeVisible();
    await expect(board.locator("[part=error]")).toHaveCount(0);
    await button(page, "Harder").click();
  }
});

test("a worksheet prints with a right answer key on a page of its own", async ({ page, visit }) => {
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await visit("puzzles.html#practice");
  for (let level = 1; level < 4; level++) await button(page, "Harder").click();
  await button(page, "Print a worksheet").click();
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#practice-view")).toBeHidden();
  await expect(page.locator(".key")).toHaveCSS("break-before", "page");
  await expect(page.locator("#worksheet .definitions")).toContainText("A P-position is one that");
  await expect(page.locator("#worksheet").locator("button, grundy-board")).toHaveCount(0);
  await expect(page.locator(".problems svg")).toHaveCount(6);
  const problems = await page.locator(".problems code").allInnerTexts();
  expect(new Set(problems).size).toBe(6);
  for (const [index, text] of problems.entries()) {
    const heaps = text.match(/\d+/g).map(Number);
    const sum = heaps.reduce((sum, heap) => sum ^ heap, 0);
    const wins = heaps.flatMap((heap, nth) =>
      (heap ^ sum) < heap && heaps.indexOf(heap) === nth ? `${"ABC"[nth]} ${heap} → ${heap ^ sum}` : [],
    );
    await expect(page.locator(".key li").nth(index)).toContainText(sum ? `: ${wins.join(", ")}.` : "no winning move");
  }
});

test("giving up breaks a streak", async ({ page, visit }) => {
  await visit("puzzles.html#practice");
  const board = page.locator("#practice-board grundy-board");
  await answer(board);
  await expect(page.locator("#level")).toContainText("1 of 3");
  await button(page, "Next exercise").click();
  await MOUSE.press(button(board, "Give up"));
  await expect(page.locator("#level")).toContainText("0 of 3");
  await MOUSE.press(button(board, "Try again"));
  await answer(board);
  await expect(page.locator("#level")).toContainText("0 of 3");
});

test("one lesson shows at a time, Back returns to the last, and all of them print", async ({ page, visit }) => {
  await visit("learn.html");
  const shown = page.locator(".lesson:visible");
  await expect(shown).toHaveId("positions");
  await page.locator(".contents").getByRole("link", { name: "Lasker’s Nim" }).click();
  await expect(shown.locator("h2")).toBeInViewport();
  await expect(shown).toHaveId("lasker");
  await page.goBack();
  await expect(shown).toHaveId("positions");
  await page.emulateMedia({ media: "print" });
  await expect(shown).toHaveCount(18);
});

test("the summary tells of give-ups and abandoned games, and is saved, cleared and brought back", async ({
  page,
  visit,
}) => {
  await visit("learn.html#nim");
  const value = page.locator("#nim [task=grundy-value]").first();
  await button(value, "Give up").click();
  const shown = (await value.locator(".feedback").innerText()).match(/\d+/)[0];
  await page.reload();
  await guess(value, shown);
  await visit("learn.html#copying");
  const game = page.locator("#copy-win");
  await button(game, "I start").click();
  await game.evaluate((board) => board.play("6 5"));
  await page.reload();

  await page.locator("#copying").getByRole("link", { name: "Your progress" }).click();
  const summary = page.getByLabel("Summary", { exact: true });
  await expect(summary).toHaveValue(
    /nim-sum: 1 of 8 solved, 1 attempt; gave up 1 time, and solved 1 after seeing the answer/,
  );
  await expect(summary).toHaveValue(/copying: 0 of \d solved, 1 attempt\n/);
  const before = await summary.inputValue();
  const file = await downloadBy(button(page, "Save to a file"));
  await button(page, "Clear, for a new student").dblclick();
  await expect(summary).not.toHaveValue(/[1-9]\d* attempt|gave up/);
  await button(page.locator("#progress"), "Undo").click();
  await expect(summary).toHaveValue(before);
  await button(page, "Clear, for a new student").click();
  await page.reload();
  await page
    .locator("#progress-file")
    .setInputFiles({ name: "essay.json", mimeType: "text/plain", buffer: Buffer.from("[1]") });
  await expect(page.locator("#progress-file ~ .button-status")).toContainText("does not hold progress");
  await expect(summary).not.toHaveValue(before);
  const buffer = Buffer.from(`\ufeff${readFileSync(file.path, "utf8")}\r\n`);
  await page.locator("#progress-file").setInputFiles({ name: file.name, mimeType: "text/plain", buffer });
  await expect(summary).toHaveValue(before);
  await page.locator("#progress-file").setInputFiles("tests/data/progress-v1-give-ups.json");
  await expect(summary).toHaveValue(/gave up 3 times, and solved 1 after/);
});

const play = async (board, text) => (await ready(board)).evaluate((element, text) => element.play(text), text);
const summaryOf = (page) => page.getByLabel("Summary", { exact: true });
const undoOf = (page) => button(page.locator("#progress"), "Undo");
const labelsOf = (page) => page.locator("#label-one-chip [part=square] button");
const markOf = (page, id) => page.locator(`figure:has(#${id}) figcaption`);
const open = (page, id) => page.evaluate((id) => (location.hash = id), id);

/** Presses a label until it shows the letter. */
async function label(cell, letter) {
  for (const next of letter === "P" ? "P" : "PN") {
    await cell.press("Enter");
    await expect(cell).toHaveText(next);
  }
}

for (const [work, doWork] of Object.entries({
  "a solved exercise": (page) => button(page.locator("#no-move"), "P-position").click(),
  "a label": (page) => label(labelsOf(page).first(), "P"),
  "work in another tab": async (page) => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other.locator("#no-move"), "P-position").click();
    await expect(summaryOf(page)).toHaveValue(/: 1 of \d+ exercises solved/);
  },
})) {
  test(`Undo is no longer offered once it would destroy ${work}`, async ({ page, visit }) => {
    await visit("learn.html#progress");
    await page.locator("#progress-file").setInputFiles("tests/data/progress-v1.json");
    await expect(summaryOf(page)).toHaveValue(/5 attempts/);
    await button(page, "Clear, for a new student").click();
    await page.getByLabel("Name for the summary").fill("Bob");
    await expect(undoOf(page)).toBeVisible();
    await open(page, "positions");
    await doWork(page);
    await open(page, "progress");
    await expect(summaryOf(page)).toBeVisible();
    await expect(undoOf(page)).toBeHidden();
  });
}

test("labels, found moves and the name outlast a reload, and are cleared and brought back with the rest", async ({
  page,
  visit,
}) => {
  const name = page.getByLabel("Name for the summary");
  const found = async () =>
    (await ready(page.locator("#nim-four"))).evaluate((board) => new URLSearchParams(board.save()).get("found"));
  const value = page.locator("#mex [task=label-values] input").first();
  async function expectWork() {
    await expect(name).toHaveValue("Ada");
    await expect.poll(found).toBe("1.9.0");
    await open(page, "mex");
    await expect(value).toHaveValue("0");
    await open(page, "positions");
    await expect(labelsOf(page).nth(0)).toHaveText("P");
    await expect(labelsOf(page).nth(1)).toHaveText("N");
    await open(page, "progress");
  }

  await visit("learn.html#positions");
  await label(labelsOf(page).nth(0), "P");
  await label(labelsOf(page).nth(1), "N");
  await play(page.locator("#nim-four"), "13 9 19 23");
  await open(page, "mex");
  await value.fill("0");
  await open(page, "progress");
  await name.fill("Ada");
  await page.reload();
  await expectWork();

  const file = await downloadBy(button(page, "Save to a file"));
  await button(page, "Clear, for a new student").click();
  await expect(name).toHaveValue("");
  await undoOf(page).click();
  await expectWork();

  await button(page, "Clear, for a new student").click();
  await page.reload();
  await expect(name).toHaveValue("");
  expect(await found()).toBe("");
  await page.locator("#progress-file").setInputFiles(file.path);
  await expectWork();
});

test("a solved table of labels stays solved through a reload, and is not counted again", async ({ page, visit }) => {
  await visit("learn.html#positions");
  const board = page.locator("#label-one-chip");
  await solve(board, KEYBOARD);
  await page.reload();
  await expect(board.locator(".feedback")).toContainText("Correct");
  await expect(summaryOf(page)).toHaveValue(/positions: 1 of 3 solved, 2 attempts\n/);
});

test("the record tells a first answer from a later one, and from one that the board had shown", async ({
  page,
  visit,
}) => {
  await visit("learn.html#nim");
  await guess(page.locator("#xor-small"), 3);
  await expect(markOf(page, "xor-small")).toHaveAttribute("data-mark", "✓ Solved.");

  await play(page.locator("#nim-move"), "3 6 7");
  await button(page.locator("#nim-move"), "Try again").press("Enter");
  await play(page.locator("#nim-move"), "3 6 5");
  await expect(markOf(page, "nim-move")).toHaveAttribute("data-mark", "✓ Solved in 2 attempts.");
  await expect(summaryOf(page)).toHaveValue(/nim-sum: 2 of 8 solved, 3 attempts\n/);

  for (const id of ["nim-three", "one-chip-move"]) {
    await open(page, id);
    await button(page.locator(`#${id}`), "There is none").click();
    await expect(page.locator(`#${id} .feedback`)).toContainText("a winning move that you missed");
    await page.reload();
    await solve(page.locator(`#${id}`), KEYBOARD, false);
    await expect(markOf(page, id)).toHaveAttribute("data-mark", "✓ Solved, after seeing the answer.");
  }
  await expect(summaryOf(page)).toHaveValue(/nim-sum: 3 of 8 solved, 5 attempts; solved 1 after seeing the answer/);
});

test("the first lesson gives the ending rule in the boards' words, and the usual terms are defined", async ({
  page,
  visit,
}) => {
  const rule = "Whoever moves last wins.";
  await expect((await visit("learn.html")).locator("[part=rules]")).toContainText(rule);
  await expect(page.locator("#positions aside")).toContainText(`Our rule, on every board too, is “${rule}”`);
  await expect(page.locator("#positions dfn", { hasText: "partisan" })).toBeVisible();
  await expect(page.locator("#mex")).toContainText("F(p)");
});

/** The cards of the contents whose words leave them, or the window. */
function entriesOutOfPlace() {
  const spills = (card) => {
    const range = document.createRange();
    range.selectNodeContents(card);
    return range.getBoundingClientRect().right > Math.min(card.getBoundingClientRect().right, innerWidth) + 1;
  };
  return [...document.getElementById("contents").children].filter(spills).map((card) => card.textContent);
}

for (const lang of ["en", "es", "fr", "de"]) {
  test(`the contents do not overlap in ${lang}, at any width`, async ({ page, visit }) => {
    await visit(`learn.html?lang=${lang}`);
    if (lang !== "en") await expect(page.locator(".contents .mark").first()).not.toContainText("solved");
    for (const width of [320, 375, 540, 600, 640, 700, 768, 820, 1024, 1280, 1600, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(entriesOutOfPlace), `${width} px`).toEqual([]);
    }
  });
}
