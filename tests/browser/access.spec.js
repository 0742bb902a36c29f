import AxeBuilder from "@axe-core/playwright";
import { button, expect, test } from "./fixtures.js";
import { keys, mouse } from "./hands.js";

const MIXED = `?position=${encodeURIComponent("scoring(3) 4 4 9 + lasker 4 0 1234 + kayles 5 + wythoff 3 4")}`;
const DRAWN = `?position=${encodeURIComponent("graph(a>b, a>c, b>c) a + staircase 2 1 + twins THH + chomp 3 2 + hackenbush 0-1 1-2 1-1")}`;
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** The states of the site that are audited. */
const VIEWS = {
  play: ({ visit }) => visit(MIXED),
  "play with the overlay, a table and a move in hand": async ({ visit }) => {
    const board = await visit(`${MIXED}&show-grundy&misere=false`);
    await button(board, "Table").click();
    await button(board, "Fill in all").click();
    await button(board, "Heap D: 4 tokens").click();
  },
  "the explanation": ({ visit }) => visit("?position=nim+13+11+5&show-grundy"),
  "the games that their views draw": ({ visit }) => visit(`${DRAWN}&show-grundy`),
  "those games in the editor": async ({ visit }) => button(await visit(DRAWN), "Edit").click(),
  "the graph of a position": async ({ visit }) =>
    button(await visit("?position=nim+1+2+4&show-grundy"), "Graph").click(),
  "the gallery": async ({ visit }) => (await visit("")).getByRole("button", { name: /Choose another/ }).click(),
  "the editor": async ({ visit }) => button(await visit(MIXED), "Edit").click(),
  "the longest strip": ({ visit }) => visit("?heap-size=200&counters=64&show-grundy&seed=1"),
  "a review, an error and the rule builder": async ({ page, visit }) => {
    const board = await visit("?position=1+3&theme=x");
    await mouse(board, "scoring(3) 0 3");
    await button(board, "Review").click();
    await expect(board.locator(".blunder")).toBeVisible();
    await page.getByText("Invent your own rules").click();
    await button(page, "A condition").click();
    await expect(page.locator(".builder input")).toBeVisible();
  },
  share: async ({ page, visit }) => {
    await visit("");
    await button(page, "Share and embed").click();
    await expect(page.locator("#share-qr canvas")).toBeVisible();
  },
  "the first screen": ({ visit }) => visit("?seed=1"),
  "the map of puzzles": async ({ page, host }) => {
    await page.goto(`${host.url}site/puzzles.html`);
    await expect(page.locator(".world")).toHaveCount(8);
  },
  "a puzzle that has been won": async ({ page, visit }) => {
    await mouse(await visit("puzzles.html?puzzle=race-1"), "scoring(2) 0");
    await expect(page.locator(".ending .card")).toBeVisible();
  },
  practice: ({ page, visit }) => visit("puzzles.html#practice").then(() => page.locator("[part=task]").waitFor()),
  learn: ({ visit }) => visit("learn.html"),
  embed: ({ visit }) => visit("embed.html?game=nim"),
  "embed with the overlay": ({ visit }) => visit("embed.html?game=nim&show-grundy"),
  explore: async ({ page, host }) => {
    await page.goto(`${host.url}site/explore.html`);
    await page.getByRole("button", { name: /^Heap 9:/ }).click();
    await page.getByLabel("Show Grundy values").check();
  },
};

for (const [name, open] of Object.entries(VIEWS)) {
  test(`${name}: axe finds nothing in either theme, and it fits 320 px with targets of 24 px`, async ({
    page,
    visit,
    host,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open({ page, visit, host });
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 320],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.evaluate(() => scrollTo(0, 0));
      const { violations } = await new AxeBuilder({ page }).withTags(TAGS).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    const small = (all) =>
      all
        .filter((element) => element.offsetWidth && Math.min(element.offsetWidth, element.offsetHeight) < 24)
        .map((element) => element.outerHTML);
    // A term lies in a sentence, and a pile's button does all that its tokens do.
    const targets = page.locator(":is(button, input, select, [part=square], .pin):not(.term, .picture *)");
    expect(await targets.evaluateAll(small)).toEqual([]);
  });
}

test("a screen reader gets the position, each move and the result", async ({ visit }) => {
  const board = await visit("?position=lasker+1+1+2&opponent=human");
  const status = board.getByRole("status").first();
  await expect(status).toHaveText("First player to move.Heap A has 1, Heap B has 1, Heap C has 2.");
  await keys(board, "lasker 1 1 1 1");
  await expect(status).toHaveText(
    "The first player split C into 1 + 1. Second player to move.Heap A has 1, Heap B has 1, Heap C has 1, Heap D has 1.",
  );
  await board.evaluate((element) => ["0 1 1 1", "0 0 1 1", "0 0 0 1", "0 0 0 0"].forEach((text) => element.play(text)));
  await expect(status).toContainText("The first player wins");
});

test("focus stays on the board when an undo takes its heap away", async ({ visit }) => {
  const board = await visit("?position=lasker+4&opponent=human");
  await keys(board, "lasker 2 2");
  await button(board, "Heap B: 2 tokens").focus();
  await board.evaluate((element) => element.undo());
  await expect(button(board, "Heap A: 4 tokens")).toBeFocused();
});

test("under forced colours pieces stay visible, and P differs from N by letter and by fill", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  const board = await visit(`${MIXED}&show-grundy`);
  const fill = (selector) =>
    board
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await fill("[part=chip]")).not.toBe(await fill("[part=square]"));
  expect(await fill("[part=token]")).not.toBe(await fill("[part=heap]"));
  expect(await fill(".value.p")).not.toBe(await fill(".value:not(.p)"));
});

test("at 200% zoom a game is played with no sideways scrolling", async ({ browser, host }) => {
  const page = await browser.newPage({ viewport: { width: 640, height: 450 }, deviceScaleFactor: 2 });
  await page.goto(`${host.url}site/?position=3&show-grundy`);
  await page.locator("[part=chip]").waitFor();
  await mouse(page.locator("grundy-board"), "scoring(3) 0");
  await expect(page.locator("[part=status]")).toContainText("You win");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(640);
  await page.close();
});
