// A game from its first screen to its ending, and the analysis as a class sees it.

import { button, expect, expectAt, position, test } from "./fixtures.js";
import { mouse, playOut } from "./hands.js";

const card = (board) => board.locator("[part=result]");

test("a first visit is a game with the applet's three fields, and a cue until the first move", async ({
  page,
  visit,
}) => {
  const board = await visit("");
  await expect(board.locator("input:not([type=checkbox]), select").filter({ visible: true })).toHaveCount(3);
  await expect(page.locator(".ways-on b")).toHaveText(["Puzzles", "Learn", "Teach"]);
  await board.evaluate((element) => (element.position = "6 11"));
  await expect(board.locator(".cue")).toBeVisible();
  await mouse(board, "scoring(3) 6 10");
  await expect(board.locator(".cue")).toHaveCount(0);
});

test("the overlay starts with one sentence, and gives the rest on request", async ({ visit }) => {
  const board = await visit("?position=nim+3+5");
  await board.getByLabel("Show Grundy values").check();
  await expect(board.locator("[part=overlay]")).toContainText("There is a winning move.");
  await expect(board.locator("[part=overlay]")).not.toContainText("nim-sum");
  await button(board, "Show me why").click();
  await expect(board.locator("[part=overlay]")).toContainText("nim-sum");
});

test("an embedded game ends with a card that is announced, takes no focus, and leads on", async ({ embed }) => {
  const board = await embed(`<grundy-board position="nim 1 3"></grundy-board>`);
  await mouse(board, "nim 1 0");
  await expect(card(board)).toContainText("You had a win, but this move gave it away");
  await expect(board.locator("[aria-live], [role=status]").filter({ hasText: /computer (won|wins)/i })).not.toHaveCount(
    0,
  );
  await expect(card(board).locator(":focus")).toHaveCount(0);
  await button(card(board), "Try from there").click();
  await expectAt(board, "nim 1 3");
  await playOut(board, mouse);
  await expect(card(board)).toContainText("You beat a perfect opponent");
  await button(card(board), "Play again").click();
  await expectAt(board, "nim 1 3");

  await board.evaluate((element) => element.setAttribute("controls", "none"));
  expect(await playOut(board, mouse)).toBe("you");
  await expect(card(board)).toHaveCount(0);
});

test("in full screen a clicker reveals the values, the binary, the nim-sum and the move", async ({ page, visit }) => {
  const board = await visit("?position=nim+3+4+5");
  await button(board, "Full screen").click();
  await expect(button(board, "Reveal the values")).toBeVisible();
  await expect(board.locator("[part=value]")).toHaveCount(0);
  for (const next of ["Reveal the binary", "Reveal the nim-sum", "Reveal the move"]) {
    await page.keyboard.press("PageDown");
    await expect(button(board, next)).toBeVisible();
    await expect(board.locator("[part=value]").first()).toBeVisible();
    await expect(board.locator("[part=overlay]")).not.toContainText(/take 2/i);
  }
  await page.keyboard.press("PageDown");
  await expect(board.locator("[part=overlay]")).toContainText(/take 2/i);
  await page.keyboard.press("PageUp");
  await expect(button(board, "Reveal the move")).toBeVisible();
  await button(board, "Set-up").click();
  await expect(board.getByLabel("Position", { exact: true })).toBeVisible();
});

test("there is no sound until it is asked for, and the choice is kept", async ({ page, visit }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  const board = await visit("?position=nim+5+7&opponent=human");
  await mouse(board, "nim 5 5");
  await expect.poll(() => position(board)).toBe("nim 5 5");
  expect(await notes()).toBe(0);
  await page.getByLabel("Sound").check();
  await mouse(await visit("?position=nim+4+7&opponent=human"), "nim 4 4");
  await expect.poll(notes).toBe(1);
});
