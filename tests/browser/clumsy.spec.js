// Doubled presses, slips, swipes and second thoughts. None of them may cost a game.

import {
  PHONE,
  betweenTaps,
  button,
  centre,
  chip,
  chooseGame,
  expect,
  expectAt,
  frame,
  listen,
  position,
  set,
  state,
  test,
  token,
} from "./fixtures.js";
import { touchScreen } from "./hands.js";

const TWO = "&opponent=human";
const play = (board, text) => board.evaluate((element, text) => element.play(text), text);

test("a double click on Computer starts counts once", async ({ embed }) => {
  const board = await embed(`<grundy-board task="win" position="nim 2 2"></grundy-board>`);
  await button(board, "Computer starts").dblclick();
  await expect(board.locator("[part=status]")).toContainText("Your move");
  await expect(button(board, "Give up")).toBeVisible();
});

test("a double click undoes one move, and picks one game from the gallery", async ({ visit }) => {
  const board = await visit(`?position=nim+9${TWO}`);
  for (const text of ["8", "7"]) await play(board, text);
  await button(board, "Undo").dblclick();
  expect(await position(board)).toBe("nim 8");
  await board.getByRole("button", { name: /Choose another/ }).dblclick();
  await board.getByRole("button", { name: /^Kayles / }).dblclick();
  await expect(button(board, "Play move")).toHaveCount(0);
  await button(board, "Undo").click();
  expect(await position(board)).toBe("nim 8");
});

test("Undo takes back a restart, a deal and a setting", async ({ visit }) => {
  const board = await visit(`?position=6+7${TWO}`);
  await play(board, "6 5");
  for (const replace of [
    () => button(board, "Restart").click(),
    () => button(board, "New deal").click(),
    () => button(board, "Increase # Counters").click(),
    () => chooseGame(board, "Nim"),
    () => set(board, "Position", "kayles 9"),
  ]) {
    await replace();
    await expect(board.locator("[part=status]")).toContainText("Press Undo to get the last one back");
    await button(board, "Undo").click();
    expect(await state(board)).toMatchObject({ position: "scoring(3) 6 5", turn: "second" });
  }
});

test("a press that slips is a tap, on every kind of piece", async ({ page, visit }) => {
  for (const [start, selector] of [
    ["kayles 5", "[part=token]"],
    ["lasker 5", ".scissors"],
    ["nim 5", "[part=token]"],
    ["scoring(3) 5", "[part=chip]"],
  ]) {
    const board = await visit(`?position=${start}${TWO}`);
    const { x, y } = await centre(board.locator(selector).first());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 5, y + 5);
    await page.mouse.up();
    await expect(button(board, "Cancel")).toBeVisible();
    expect(await position(board)).toBe(start);
  }
});

test("a click on a heap's number, then 25 and Enter, takes 25", async ({ page, visit }) => {
  const board = await visit(`?position=nim+40+3${TWO}`);
  await button(board, "Heap A: 40 tokens").click();
  await page.keyboard.type("25\n");
  await expectAt(board, "nim 15 3");
});

test("a click on a second chip picks that one, and an illegal drop gives the rule", async ({ page, visit }) => {
  const board = await visit(`?position=5+7${TWO}`);
  await chip(board, 7).click();
  await chip(board, 5).click();
  await expect(chip(board, 5)).toHaveAttribute("aria-pressed", "true");
  await chip(board, 7).dragTo(page.locator('[part=square][data-square="1"]'));
  await expect(board.locator(".refusal")).toContainText("Slide one chip left by 1 to 3 squares");
  expect(await position(board)).toBe("scoring(3) 5 7");
});

test("a typo, the old value again, and an empty field all keep the game", async ({ visit }) => {
  const board = await visit(`?position=6+7${TWO}`);
  await play(board, "6 5");
  for (const text of ["1x", "16", ""]) await set(board, "Heap size", text);
  await expect(board.getByLabel("Heap size", { exact: true })).toHaveValue("16");
  await set(board, "Max step", "0");
  await button(board, "Hint").click();
  await expect(board.getByLabel("Max step", { exact: true })).toHaveValue("3");
  expect(await position(board)).toBe("scoring(3) 6 5");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function doubleTap(page, locator) {
    await betweenTaps(page);
    const [point, touch] = [await centre(locator), await touchScreen(page)];
    for (let taps = 0; taps < 2; taps++) {
      await touch("touchStart", point);
      await touch("touchEnd");
      await frame(page);
    }
  }

  test("a double tap on a token, on Play move or on Cancel counts once", async ({ page, visit }) => {
    const board = await visit(`?position=nim+5+4${TWO}`);
    for (const name of ["Play move", "Cancel"]) {
      await doubleTap(
        page,
        token(board, 0, 2)
          .or(token(board, 1, 2))
          .first(),
      );
      await doubleTap(page, button(board, name));
      await expectAt(board, "nim 2 4");
    }
  });

  test("no control moves in the course of a game", async ({ page, visit }) => {
    const board = await visit("?position=lasker+1+3");
    const places = () =>
      board
        .locator("[part=controls] :is(button, input), .dials button, [part=board]")
        .evaluateAll((all) =>
          all.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x, y].map(Math.round)),
        );
    const before = await places();
    for (const act of [
      () => button(board, "Hint").tap(),
      () => board.locator(".scissors").tap(),
      () => board.getByLabel("Show Grundy values").tap(),
      () => play(board, "1 0"),
      () => expect(board.locator("[part=status]")).toContainText("The computer wins"),
    ]) {
      await act();
      await frame(page);
      expect(await places()).toEqual(before);
    }
  });

  for (const start of ["nim 9 8", "kayles 7"]) {
    test(`a swipe from ${start} scrolls the page and answers nothing`, async ({ page, embed }) => {
      const board = await embed(
        `<grundy-board task="winning-move" position="${start}"></grundy-board><p style="height:200vh">`,
      );
      const [heard, touch, from] = [await listen(page), await touchScreen(page), await centre(token(board, 0, 3))];
      await touch("touchStart", from);
      for (const up of [12, 40, 90, 140]) await touch("touchMove", { x: from.x + up / 10, y: from.y - up });
      await touch("touchEnd");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      expect([await heard(), await position(board)]).toEqual([[], start]);
      await expect(button(board, "Play move")).toHaveCount(0);
    });
  }

  test("it is told of taps, and not of keys or clicks", async ({ visit }) => {
    for (const game of ["scoring", "nim", "lasker", "kayles", "wythoff"]) {
      const help = await (await visit(`?game=${game}`)).locator("[part=move-bar]").innerText();
      expect([/tap/i.test(help), /click|keys/i.test(help)]).toEqual([true, false]);
    }
  });
});
