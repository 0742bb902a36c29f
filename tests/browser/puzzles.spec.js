// The puzzles page: levels, stars, the daily puzzle, and what is stored of them.

import { PHONE, button, expect, expectAt, state, test } from "./fixtures.js";
import { keys, mouse, playOut, tabTo, taps } from "./hands.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const ending = (page) => page.locator(".puzzle-board > .ending");
const expectStars = (page, words) => expect(ending(page).getByRole("img")).toHaveAccessibleName(words);
const openMap = (page, host) => page.goto(`${host.url}site/puzzles.html`);

test.use({ reducedMotion: "reduce" });

test("a world is played through by keyboard, and then names its idea and its lesson", async ({ page, visit }) => {
  const board = await visit("puzzles.html?puzzle=race-1");
  for (let level = 1; level <= 8; level++) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Race to zero, level ${level}`);
    await expect(board.locator("[part=chip]")).toBeVisible();
    await expect(page.locator("#puzzles")).not.toContainText("P-position");
    expect(await playOut(board, keys)).toBe("you");
    await expectStars(page, "3 stars");
    if (level === 8) break;
    await tabTo(link(page, "Next puzzle"));
    await page.keyboard.press("Enter");
  }
  await expect(ending(page)).toContainText("count back from the end");
  await expect(link(page, "Read the lesson")).toHaveAttribute("href", "learn.html#positions");
  await page.goBack();
  await link(page, "All puzzles").first().click();
  await expect(page.locator("#stars")).toContainText("24 of 192 stars");
  await expect(link(page, "Continue: Copycat, level 1")).toBeVisible();
});

test("a loss names its move, help costs stars, and a replay can only raise them", async ({ page, host, visit }) => {
  const board = await visit("puzzles.html?puzzle=race-2");
  await mouse(board, "scoring(2) 2");
  await expect(ending(page)).toContainText("You had a win, but this move gave it away");
  await button(page, "Try from there").click();
  await expectAt(board, "scoring(2) 4");
  await button(page, "Hint").click();
  await playOut(board, mouse);
  await expectStars(page, "1 star");

  await button(page, "Play again").click();
  await playOut(board, mouse);
  await expectStars(page, "3 stars");

  await button(page, "Play again").click();
  await button(page, "Hint").click();
  await expect(board).toContainText(/Hint: .*from 4 to 3/);
  await mouse(board, "scoring(2) 3");
  await expect.poll(async () => (await state(board)).turn).toBe("you");
  const { position } = await state(board);
  await page.reload();
  await expect(board.locator("[part=chip]")).toBeVisible();
  await expectAt(board, position);
  await playOut(board, mouse);
  await expectStars(page, "2 stars");
  await openMap(page, host);
  await expect(link(page, "Race to zero, level 2: 3 stars")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("any level opens from the map, and is won by single taps", async ({ page, host }) => {
    await openMap(page, host);
    await link(page, "Three heaps, level 3: 0 stars").tap();
    const board = page.locator("grundy-board");
    await expect(board.locator("[part=heap]")).toHaveCount(3);
    expect(await playOut(board, taps)).toBe("you");
    await expect(link(page, "Next puzzle")).toBeInViewport();
  });
});

test("the daily puzzle follows the visitor's date, keeps a streak, and its line spoils nothing", async ({
  page,
  visit,
}) => {
  const solveOn = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    const board = await visit("puzzles.html?puzzle=daily");
    const start = (await state(board)).position;
    await playOut(board, mouse);
    return [start, await page.getByLabel("My result").inputValue()];
  };
  expect((await solveOn("2027-01-04T23:50"))[0]).toBe("scoring(3) 8 2");
  const [start, line] = await solveOn("2027-01-05T00:10");
  expect(start).toBe("nim 6 7 4");
  expect(line).toMatch(/^Grundy Board, January 5, 2027: ★★★ · 2 days in a row\s+http\S+puzzle=daily$/);
  expect((await solveOn("2027-01-11T12:00"))[1]).toContain("1 day in a row");
});

test("a link to no puzzle says so as text, and an old link to practice still opens it", async ({ page, host }) => {
  await page.goto(`${host.url}site/puzzles.html?puzzle=<b>race-9`);
  await expect(page.getByRole("alert")).toContainText("There is no puzzle called “<b>race-9”.");
  await page.goto(`${host.url}site/index.html?lang=fr#practice`);
  await expect(page).toHaveURL(/puzzles\.html\?lang=fr#practice$/);
  await expect(page.locator("[part=task]")).toBeVisible();
});
