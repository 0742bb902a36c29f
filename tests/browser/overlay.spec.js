import { button, chip, expect, test } from "./fixtures.js";

const value = (board, number) => board.locator(`[part=value][data-square="${number}"]`);
const overlay = (board) => board.locator("[part=overlay]");

test("off means off: a won and a lost position look alike but for their numbers", async ({ page, embed }) => {
  for (const [lost, won] of [
    ["nim 2 2 1 1", "nim 2 1 2 2"],
    ["scoring(3) 5 9", "scoring(3) 5 10"],
  ]) {
    await embed([lost, won].map((text) => `<grundy-board controls="full" position="${text}"></grundy-board>`).join(""));
    const vocabulary = async (board) => {
      await board.locator(".handle, [part=chip]").first().press("Enter");
      await expect(button(board, "Play move")).toBeVisible();
      return [...new Set((await board.evaluate((element) => element.shadowRoot.innerHTML)).match(/[a-z]+/gi))].sort();
    };
    const [first, second] = await page.locator("grundy-board").all();
    expect(await vocabulary(first)).toEqual(await vocabulary(second));
    await expect(page.locator("[data-grundy], [part=overlay], .arrow, .marked, .preview, .bundles")).toHaveCount(0);
  }
});

test("the switch shows values, the nim-sum, winning moves and what each square would leave", async ({ embed }) => {
  const board = await embed(`<grundy-board position="6 8 9" heap-size="10"></grundy-board>`);
  await board.getByLabel("Show Grundy values").check();
  await expect(board).toHaveAttribute("show-grundy");
  await expect(board.locator("[part=value]")).toHaveText([
    "0 P",
    "1 N",
    "2 N",
    "3 N",
    "0 P",
    "1 N",
    "2 N",
    "3 N",
    "0 P",
    "1 N",
  ]);
  await expect(value(board, 6)).toHaveAccessibleName("Square 6 alone: value 2, N");
  await expect(board.locator(".binary tfoot td")).toHaveText(["3", "1", "1"]);
  await expect(board.locator(".arrow")).toHaveCount(3);
  await expect(board.locator(".panel .choice")).toHaveText(["A 6 → 5", "B 8 → 7", "C 9 → 6"]);
  await expect(board.getByRole("status").first()).toContainText("Chips: A on 6, B on 8, C on 9. The nim-sum is 3.");
  await chip(board, 8).click();
  await expect(board.locator(".preview")).toHaveText(["2 N", "1 N", "0 P"]);
});

test("pointing or focusing works the mex out, with arrows", async ({ page, embed }) => {
  const board = await embed(`<grundy-board position="scoring(3) 9 + lasker 3" show-grundy></grundy-board>`);
  await value(board, 5).hover();
  await expect(overlay(board)).toContainText("the values 0, 3, 2. The smallest missing value, the mex, is 1");
  await expect(board.locator(".arrow.follower")).toHaveCount(3);
  await value(board, 5).focus();
  await page.keyboard.press("ArrowLeft");
  await expect(overlay(board)).toContainText("the values 3, 2, 1. The smallest missing value, the mex, is 0");
  await board.locator("[part=heap] [part=value]").focus();
  await expect(overlay(board)).toContainText("1 + 2: 1 ⊕ 2 = 3");
});

for (const [attributes, choice, sentence] of [
  [`position="6 8 9"`, null, "and A has a 1.*from 2 to 2 ⊕ 3 = 1"],
  [`position="6 8 9"`, "B 8 → 7", "B has a 0 there.*from 0 to 0 ⊕ 3 = 3"],
  [`position="1 2 3"`, null, "Every column has an even number of 1s"],
  [`position="nim 1 1 5" misere`, null, "exception applies.*Bouton’s rule.*winning moves would differ"],
  [`position="nim 1 1 1" misere`, null, "the number of 1s, 3, is odd.*the other player would win"],
  [`position="kayles 9" misere`, null, "P-position.*The product d is in the P-portion.*the other player would win"],
  [`position="dawson 2" misere`, null, "P-position.*The product a is in the P-portion.*the other player would win"],
  [`position="dawson 2 + nim 1" misere`, null, "N-position.*searched every way it could go"],
  [`position="wythoff 2 2" misere`, null, "P-position.*next to the corner"],
]) {
  test(`explains ${attributes} ${choice ?? ""}`, async ({ embed }) => {
    const board = await embed(`<grundy-board ${attributes} show-grundy></grundy-board>`);
    if (choice) await button(board, choice).click();
    await expect(overlay(board)).toContainText(new RegExp(sentence));
  });
}

test("the table fills in step by step, with misère outcomes from the search", async ({ embed }) => {
  const board = await embed(`<grundy-board position="kayles 9" misere show-grundy></grundy-board>`);
  await button(board, "Table").click();
  for (let presses = 0; presses < 5; presses++) await button(board, "Next value").click();
  await expect(board.locator(".slot .value:not(:empty)")).toHaveText(["0 N", "1 P", "2 N", "3 N", "1 P"]);
});

test("Wythoff's P-positions show on a small grid and on the largest", async ({ embed }) => {
  for (const [start, count] of [
    ["6 7", 7],
    ["100 100", 77],
  ]) {
    const board = await embed(`<grundy-board position="wythoff ${start}" show-grundy></grundy-board>`);
    await expect(board.locator("[part=value].p")).toHaveCount(count);
  }
});

test("past the search's budget the board says so, and calls no opponent perfect", async ({ page, embed }) => {
  const board = await embed(
    `<grundy-board position="dawson 9000 8000" misere show-grundy first="computer"></grundy-board>`,
  );
  await expect(board.getByText("too large to solve exactly")).toBeVisible({ timeout: 60_000 });
  await expect(board.locator(".level")).toHaveText("Opponent: guessing");
  await expect(board.locator("[part=status]")).toContainText("Your move");
  await expect(board.locator(".verdict")).toHaveCount(0);
  const refusal = page.evaluate(async () =>
    (await import("/site/grundy-board.js")).analyze("dawson 9000 8000", { misere: true }),
  );
  await expect(refusal).rejects.toThrow("too large to solve exactly");
});

test("every term and sign explains itself on a press, and moves nothing", async ({ page, embed }) => {
  const board = await embed(`<grundy-board position="6 8 9" show-grundy></grundy-board>`);
  await value(board, 4).focus();
  const before = await board.locator(".mex").boundingBox();
  for (const [term, words] of Object.entries({
    "N-position": "the Next player",
    P: "the Previous player",
    g: "the Grundy value",
    "⊕": "without carrying",
    "Nim-sum": "exactly when it is 0",
    mex: "minimum excluded",
  })) {
    await button(overlay(board), term).click();
    await expect(board.locator(".definition")).toContainText(words);
    expect((await board.locator(".mex").boundingBox()).height).toBe(before.height);
    await page.keyboard.press("Escape");
    await expect(board.locator(".definition")).toHaveCount(0);
  }
});

test("explain is live, and hides what a lesson has not taught", async ({ embed }) => {
  const board = await embed(`<grundy-board position="nim 13 11 5" show-grundy></grundy-board>`);
  await expect(board.locator(".bundles .odd")).toHaveText(["1", "2", "1", "1"]);
  await board.evaluate((element) => (element.explain = "outcomes why"));
  await expect(overlay(board)).toContainText("Take 3 from B, leaving 8. That leaves a P-position");
  await expect(board.locator(".bundles, .binary, [data-grundy]")).toHaveCount(0);
  await expect(board.locator(".root")).not.toContainText(/nim-sum|mex|⊕/i);
});
