import {
  analyze,
  button,
  chip,
  chooseGame,
  expect,
  expectAt,
  listen,
  position,
  set,
  square,
  state,
  test,
  token,
} from "./fixtures.js";
import { mouse, playOut } from "./hands.js";

test("a newcomer wins the dealt game under the applet's settings", async ({ visit }) => {
  const board = await visit("");
  await expect(board.locator("[part=square]")).toHaveCount(16);
  await set(board, "Heap size", "9");
  await set(board, "# Counters", "2");
  await set(board, "Max step", "4");
  await expect(board.locator("[part=square]")).toHaveCount(9);
  expect(await position(board)).toMatch(/^scoring\(4\) \d \d$/);
  expect(await playOut(board, mouse)).toBe("you");
  await expect(board.locator(".confetti")).toBeAttached();
  await button(board, "New deal").click();
  await expect(board.locator(".score")).toHaveText("1 : 0");
});

test("the gallery and the menus set the game, the level and who starts", async ({ page, visit }) => {
  const board = await visit("");
  await chooseGame(board, "Subtraction game");
  await set(board, "Subtraction set", "{2, 5–6}");
  expect(await position(board)).toMatch(/^subtraction\(2,5,6\) /);
  await button(board, "Set-up").click();
  await board.getByLabel("Opponent").selectOption("Casual");
  await expect(board.getByText("Opponent: casual, misses 1 win in 2")).toBeVisible();
  await chooseGame(board, "Kayles");
  await button(board, "Set-up").click();
  await board.getByLabel("Misère play").check();
  const heard = await listen(page);
  await board.getByLabel("First move").selectOption("Computer");
  await expect.poll(heard).toHaveLength(1);
  expect((await analyze(page, (await heard())[0].from, true)).outcome).toBe("P");
});

test("the computer pauses, under reduced motion too, and undo or a setting cancels its reply", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  const board = await visit("?position=6+7");
  await page.clock.pauseAt(Date.now() + 60_000);
  const move = () => board.evaluate((element) => element.play("5 7"));
  await move();
  await page.clock.runFor(400);
  expect((await state(board)).turn).toBe("computer");
  await button(board, "Undo").click();
  await page.clock.runFor(2000);
  expect(await position(board)).toBe("scoring(3) 6 7");
  await move();
  await set(board, "Position", "nim 2 3");
  await page.clock.runFor(2000);
  expect(await position(board)).toBe("nim 2 3");
});

test("undo, redo, restart, new deal and the move list", async ({ visit }) => {
  const board = await visit("?position=2+7");
  await mouse(board, "scoring(3) 2 4");
  await expect(board.locator("[part=status]")).toContainText("The computer moved");
  await expect(board.locator(".chip.moved")).toHaveCount(1);
  await button(board, "Moves").click();
  await expect(board.locator(".moves li")).toHaveText([/You B 7 → 4/, /Computer/]);
  const later = await position(board);
  for (const [name, expected] of [
    ["Undo", "scoring(3) 2 7"],
    ["Redo", later],
    ["Restart", "scoring(3) 2 7"],
  ]) {
    await button(board, name).click();
    await expectAt(board, expected);
    await expect(button(board, name)).toBeFocused();
  }
  await button(board, "New deal").click();
  await expect(board.locator("[part=chip]")).toHaveCount(2);
  await expect(board).not.toHaveAttribute("position");
});

test("hints come in three stages", async ({ visit }) => {
  const board = await visit("?position=nim+12+19+27");
  for (const text of ["you can win", "look at A", "Take 4 from A, leaving 8"]) {
    await board.getByRole("button", { name: /hint/i }).click();
    await expect(board.locator("[part=move-bar]")).toContainText(text);
  }
});

test("a lost game is reviewed, and can be retried from the slip", async ({ visit }) => {
  const board = await visit("?position=1+3");
  await mouse(board, "scoring(3) 0 3");
  await expect(board.locator(".blunder")).toHaveCount(0);
  await expect(board.locator("[part=status]")).toContainText("The computer wins");
  await button(board, "Review").click();
  await expect(board.locator(".review")).toContainText(
    "Move 1 lost the game: you played A 1 → 0. B 3 → 1 would have won.",
  );
  await expect(board.locator(".review")).toBeInViewport();
  await button(board, "Retry from move 1").click();
  expect(await playOut(board, mouse)).toBe("you");
});

test("bad input gets a message beside its field, and the game is kept", async ({ visit }) => {
  const board = await visit("?position=6+7&opponent=human");
  await mouse(board, "scoring(3) 6 6");
  for (const [label, text, cause] of [
    ["Heap size", "201", "from 2 to 200"],
    ["Max step", "0", "from 1 to"],
    ["Position", "nim 1,000", "ambiguous"],
    ["Position", "<img src=x>", "“img” is not a game"],
  ]) {
    await set(board, label, text);
    await expect(board.getByLabel(label, { exact: true })).toHaveAccessibleDescription(new RegExp(cause));
    await expect(board.getByLabel(label, { exact: true })).toHaveValue(text);
    expect(await position(board)).toBe("scoring(3) 6 6");
  }
});

test("the full-screen button fills the screen, and leaves it", async ({ page, visit }) => {
  const board = await visit("");
  for (const expected of ["GRUNDY-BOARD", undefined]) {
    await button(board, "Full screen").click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe(expected);
  }
});

test("the rule builder turns ticks into a code, a sentence and a game", async ({ page, visit }) => {
  const board = await visit("?misere");
  await page.getByText("Invent your own rules").click();
  await page.getByLabel("Take 1, leaving two heaps").uncheck();
  await page.getByLabel("Take 3, leaving nothing").check();
  await expect(page.locator("#builder [role=status]")).toContainText(
    "octal(0.371)Do one of these to one heap. Take 1, leaving one heap or nothing. Take 2,",
  );
  await button(page, "Play these rules").click();
  expect(await position(board)).toMatch(/^octal\(0\.371\) /);
  await button(board, "Set-up").click();
  await expect(board.getByLabel("Misère play")).toBeChecked();
});

test("Edit sets a position up by hand, with no reply meanwhile, and Undo takes it all back", async ({
  page,
  visit,
}) => {
  await page.clock.install();
  const board = await visit(`?position=${encodeURIComponent("scoring(3) 4 + nim 3 5")}&first=computer&show-grundy`);
  await expect(board.locator("[part=status]")).toContainText("Your move");
  const before = await position(board);
  await button(board, "Edit").click();
  await set(board.locator(".panel"), "Position", "scoring(3) 4 + nim 3 5");
  await chip(board, 4).dragTo(square(board, 12));
  await token(board, 1, 1).click();
  await button(board, "Add a heap").click();
  await button(board, "Increase Number for D").dblclick();
  await button(board, "Remove B").click();
  await page.clock.runFor(2000);
  expect(await position(board)).toBe("scoring(3) 12 + nim 2 6");
  await button(board, "Done").click();
  await expect(page).toHaveURL(/12\+%2B\+nim\+2\+6/);
  await button(board, "Undo").click();
  await expectAt(board, before);
});

test("a subtraction game is played as a pile", async ({ visit }) => {
  const board = await visit("?position=subtraction(1,3,4)+8");
  await button(board, "Set-up").click();
  await board.getByLabel("Shown as").selectOption("Heaps");
  await expect(board.locator("[part=rules]")).toContainText("Take 1, 3 or 4 tokens");
  await expect(board.locator("[part=token]")).toHaveCount(8);
  expect(await playOut(board, mouse)).toBe("you");
});

test("a line is kept, carried by the address, and stepped through by a clicker", async ({ page, browser, visit }) => {
  const board = await visit("?position=nim+3+4+5&opponent=human");
  await board.evaluate((element) => ["1 4 5", "1 4 2"].forEach((text) => element.play(text)));
  await button(board, "Moves").click();
  await button(board, "Save these moves for replay").click();
  await expect(page).toHaveURL(/moves=/);
  const hall = await browser.newPage();
  await hall.goto(page.url());
  const shown = hall.locator("grundy-board");
  await expect(shown.locator("[part=board]")).toBeVisible();
  for (const [key, expected] of [
    ["PageDown", "nim 1 4 5"],
    ["PageDown", "nim 1 4 2"],
    ["PageUp", "nim 1 4 5"],
  ]) {
    await hall.keyboard.press(key);
    await expectAt(shown, expected);
  }
  await hall.close();
});

test("the buttons beside an amount lower it and raise it, and are off at either end", async ({ embed }) => {
  const board = await embed(`<grundy-board position="octal(0.123) 8"></grundy-board>`);
  await board.locator(".handle").click();
  const amount = board.getByLabel("Take", { exact: true });
  await expect(amount).toHaveValue("2");
  await expect(button(board, "Take fewer")).toBeDisabled();
  await button(board, "Take more").click();
  await expect(amount).toHaveValue("3");
  await expect(button(board, "Take more")).toBeDisabled();
  await button(board, "Take fewer").click();
  await expect(amount).toHaveValue("2");
});
