import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectAt, position, ready, test } from "./fixtures.js";

const LINK = "?position=nim+3+4+5&opponent=human";
const play = (board, text) => board.evaluate((element, text) => element.play(text), text);
const notices = (page) => page.locator("#notices");

async function reopen(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return ready(page.locator("grundy-board"));
}

test("the address opens the same deal elsewhere, and a reload resumes the game", async ({ page, browser, visit }) => {
  const board = await visit("?game=lasker&misere&opponent=human");
  const start = await position(board);
  await expect(page).toHaveURL(/position=/);
  await play(board, start.replace(/\d+$/, "0"));
  const elsewhere = await browser.newContext();
  const copy = await reopen(elsewhere, page.url());
  expect(await position(copy)).toBe(start);
  await expect(copy).toHaveAttribute("misere");
  await elsewhere.close();
  await page.reload();
  await expectAt(board, start.replace(/\d+$/, "0"));
  await button(board, "Undo").click();
  await expectAt(board, start);
});

test("a bad link says why, and keeps the game in progress", async ({ page, visit }) => {
  await expect((await visit("?heap-size=999")).locator("[part=error]")).toContainText("from 2 to 200");
  await play(await visit(LINK), "3 4 1");
  const board = await visit("?position=nim+-3");
  await expect(notices(page)).toContainText("-3 is negative");
  await expectAt(board, "nim 3 4 1");
});

test("a link and a save of version 1 open", async ({ page, visit }) => {
  const read = (name) => readFileSync(`tests/data/${name}`, "utf8").split("\n")[0];
  const board = await visit(`?${read("link-v1.txt")}`);
  await button(board, "Set-up").click();
  await expect(board.getByLabel("Position")).toHaveValue("lasker 7 4 + scoring(3) 9");
  await page.evaluate((saved) => {
    sessionStorage.clear();
    localStorage.setItem("grundy-board:recent", '["game=lasker"]');
    localStorage.setItem("grundy-board:game:game=lasker", saved);
    location.search = "";
  }, read("saves-v1.txt"));
  await page.waitForURL(/lasker\+7\+4&/);
  await expectAt(board, "lasker 5 2 4");
});

for (const [name, damage, notice, survives] of [
  ["damaged", (text) => text.slice(0, -3), "damaged", false],
  ["newer", (text) => text.replace("save=1", "save=2"), "newer version", true],
]) {
  test(`a ${name} save is reported, and play goes on`, async ({ page, visit }) => {
    const board = await visit(LINK);
    await play(board, "3 4 1");
    const key = `grundy-board:game:${LINK.slice(1)}`;
    const bad = damage(await board.evaluate((element) => element.save()));
    await page.evaluate(([key, bad]) => (sessionStorage.clear(), localStorage.setItem(key, bad)), [key, bad]);
    await page.reload();
    await expect(notices(page)).toContainText(notice);
    await play(board, "0 4 5");
    expect((await page.evaluate((key) => localStorage.getItem(key), key)) === bad).toBe(survives);
  });
}

for (const [name, script] of Object.entries({
  blocked: `for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } })`,
  full: `for (let size = 1 << 23, key = 0; size; ) try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }`,
})) {
  test(`${name} storage is reported, and play goes on`, async ({ page, visit }) => {
    await page.addInitScript(script);
    const board = await visit(LINK);
    await play(board, "3 4 1");
    await expect(notices(page)).toContainText("full or blocked");
    await expectAt(board, "nim 3 4 1");
  });
}

test("two tabs each keep their own game, and are told of the other", async ({ page, context, visit }) => {
  const first = await visit(LINK);
  await play(first, "3 4 1");
  const second = await reopen(context, page.url());
  await expectAt(second, "nim 3 4 1");
  await play(second, "3 2 1");
  await expect(notices(page)).toContainText("another tab");
  await play(first, "0 4 1");
  await second.page().reload();
  await page.reload();
  await expectAt(first, "nim 0 4 1");
  await expectAt(second, "nim 3 2 1");
});

test("an unfinished game is still there after another", async ({ visit }) => {
  await play(await visit(LINK), "3 4 1");
  await visit("?game=kayles");
  await expectAt(await visit(LINK), "nim 3 4 1");
});

test("progress from a newer version is left alone, and two tabs add to the same progress", async ({
  page,
  context,
  visit,
}) => {
  const stored = () => page.evaluate(() => localStorage.getItem("grundy-board:progress"));
  await visit("learn.html");
  const other = await context.newPage();
  await other.goto(page.url());
  await button(page.locator("#no-move"), "P-position").click();
  await play(await ready(other.locator("#make-a-pair")), "5 5");
  await expect(page.getByLabel("Summary", { exact: true })).toHaveValue(/2 of \d+ exercises solved/);
  const newer = (await stored()).replace('"version":1', '"version":2');
  await page.evaluate((text) => localStorage.setItem("grundy-board:progress", text), newer);
  await page.reload();
  await button(page.locator("#no-move"), "N-position").click();
  await expect(notices(page)).toContainText("newer version");
  expect(await stored()).toBe(newer);
});

test("progress of version 1 opens", async ({ page, visit }) => {
  await page.addInitScript(
    (text) => localStorage.setItem("grundy-board:progress", text),
    readFileSync("tests/data/progress-v1.json", "utf8"),
  );
  await visit("learn.html");
  await expect(page.getByLabel("Summary", { exact: true })).toHaveValue(/nim-sum: 1 of 8 solved, 5 attempts/);
  await page.goto(page.url().replace("learn.html", "#practice"));
  await expect(page.locator("#level")).toContainText("Level 4");
});

test("progress with a name, labels and a shown answer opens", async ({ page, visit }) => {
  await page.addInitScript(
    (text) => localStorage.setItem("grundy-board:progress", text),
    readFileSync("tests/data/progress-v1-boards.json", "utf8"),
  );
  await visit("learn.html#positions");
  await expect(page.getByLabel("Summary", { exact: true })).toHaveValue(/Zoé: 1 of .*; solved 1 after seeing/);
  await expect(page.locator("#label-one-chip [part=square] button").nth(1)).toHaveText("N");
});

for (const [name, alter] of Object.entries({
  "are damaged": (saved) => saved.slice(0, -3),
  "answer another question": (saved) => saved.replace("label-outcomes", "label-values"),
  "are not text": () => ({}),
})) {
  test(`stored labels that ${name} are ignored`, async ({ page, visit }) => {
    const progress = JSON.parse(readFileSync("tests/data/progress-v1-boards.json", "utf8"));
    progress.boards["label-one-chip"] = alter(progress.boards["label-one-chip"]);
    await page.addInitScript((text) => localStorage.setItem("grundy-board:progress", text), JSON.stringify(progress));
    await visit("learn.html#positions");
    const board = await ready(page.locator("#label-one-chip"));
    await button(board, "Check").click();
    await expect(board.locator(".feedback")).toContainText("10 labels still to fill in");
    await expect(page.getByLabel("Summary", { exact: true })).toHaveValue(/Zoé: 1 of/);
  });
}

for (const [size, options] of Object.entries({ phone: PHONE, laptop: { viewport: { width: 1280, height: 720 } } })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);

    test("the warning that storage is full is in view, however far down the work is", async ({ page, visit }) => {
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      const warning = page.getByText("full or blocked");
      await visit("learn.html#nim");
      await button(page.locator("#nim-outcome"), "P-position").click();
      await expect(warning).toBeInViewport({ ratio: 1 });
      // A click fails if anything covers its target.
      await button(page, "Dismiss").click();
      await expect(warning).toBeHidden();

      await visit(LINK);
      await page.getByText("Invent your own rules").click();
      await button(page, "Play these rules").scrollIntoViewIfNeeded();
      await expect(warning).toBeInViewport({ ratio: 1 });

      await page.goto(page.url().replace(/\?.*/, "teach.html#set=1&task=outcome&game=nim&end=1"));
      await button(page, "3. Mark").click();
      await page.getByLabel("Paste the hand-ins").fill("Dear teacher");
      await expect(warning).toBeInViewport({ ratio: 1 });
    });
  });
}
