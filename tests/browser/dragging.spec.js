import {
  PHONE,
  button,
  centre,
  chip,
  expect,
  expectAt,
  frame,
  position,
  settled,
  square,
  test,
  token,
} from "./fixtures.js";
import { clicks, touchScreen } from "./hands.js";

const STRIP = `<grundy-board position="5 9 9" opponent="human"></grundy-board><p style="height:200vh">`;

async function pickUp(page, piece, dx, dy) {
  const { x, y } = await centre(piece);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 2 });
  await frame(page);
  return { x: x + dx, y: y + dy };
}

test("a drag starts after 10 px, follows the pointer and lights the legal squares", async ({ page, embed }) => {
  const board = await embed(STRIP);
  const { x, y } = await pickUp(page, chip(board, 5), 9, 0);
  await expect(board.locator(".carried")).toHaveCount(0);
  await page.mouse.move(x - 70, y + 20);
  await expect(async () => {
    const now = await centre(chip(board, 5));
    expect(Math.hypot(now.x - (x - 70), now.y - (y + 20))).toBeLessThan(2);
  }).toPass({ timeout: 5000 });
  const [lit, first, last] = await Promise.all(
    [board.locator(".legal path"), square(board, 2), square(board, 4)].map((each) => each.boundingBox()),
  );
  expect(Math.abs(lit.x - first.x) + Math.abs(lit.x + lit.width - last.x - last.width)).toBeLessThan(6);
});

test("an illegal drop, a drop outside and Escape all return the piece", async ({ page, embed }) => {
  const board = await embed(STRIP);
  for (const [dx, dy, key] of [
    [80, 0],
    [-330, 0],
    [-80, 600],
    [-80, 0, "Escape"],
  ]) {
    await pickUp(page, chip(board, 5), dx, dy);
    if (key) await page.keyboard.press(key);
    await page.mouse.up();
    await expect(board.locator(".carried, .legal")).toHaveCount(0);
    expect(await position(board)).toBe("scoring(3) 5 9 9");
    await chip(board, 5).hover();
  }
});

test("Escape cancels the very first drag", async ({ page, embed }) => {
  const board = await embed(STRIP);
  await pickUp(page, chip(board, 5), -80, 0);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await position(board)).toBe("scoring(3) 5 9 9");
});

test("a change of position cancels a drag, and tokens that are put back stay", async ({ page, embed }) => {
  const board = await embed(`<grundy-board position="nim 5 5" opponent="human"></grundy-board>`);
  await pickUp(page, token(board, 0, 3), -20, 0);
  await page.mouse.up();
  await settled(board);
  await pickUp(page, token(board, 1, 3), 0, 130);
  await board.evaluate((element) => element.play("nim 5 4"));
  await page.mouse.up();
  expect(await position(board)).toBe("nim 5 4");
});

test("a second click deselects; clicked moves glide and drops do not", async ({ page, embed }) => {
  const board = await embed(STRIP);
  await board.evaluate(({ shadowRoot }) => {
    window.glides = 0;
    shadowRoot.addEventListener("transitionrun", ({ target }) => (window.glides += target.matches(".seat")));
  });
  const glides = () => settled(board).then(() => page.evaluate(() => window.glides));
  await chip(board, 5).click();
  await expect(board.locator(".legal")).toHaveCount(1);
  await chip(board, 5).click();
  await expect(board.locator(".legal")).toHaveCount(0);
  await chip(board, 9).click();
  await square(board, 7).click();
  expect(await glides()).toBe(1);
  await chip(board, 7).dragTo(square(board, 5), { force: true });
  await expectAt(board, "scoring(3) 5 9 5");
  expect(await glides()).toBe(1);
  const [low, high] = await board.locator(`[part=chip][data-square="5"]`).all();
  expect((await centre(low)).y - (await centre(high)).y).toBeGreaterThan(4);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await chip(board, 9).click();
  await square(board, 8).click();
  await expectAt(board, "scoring(3) 5 8 5");
  expect(await glides()).toBe(1);
});

test("a chip that glides under another leaves the top of the stack on top", async ({ embed }) => {
  const board = await embed(`<grundy-board position="7 5" opponent="human"></grundy-board>`);
  await clicks(board, "scoring(3) 5 5");
  await button(board, "Chip B on square 5, on top of A").click();
  await square(board, 4).click();
  await expectAt(board, "scoring(3) 5 4");
});

test("a pen drags too", async ({ page, embed }) => {
  const board = await embed(STRIP);
  const session = await page.context().newCDPSession(page);
  const [from, to] = [await centre(chip(board, 5)), await centre(square(board, 3))];
  for (const [type, at] of [
    ["mousePressed", from],
    ["mouseMoved", to],
    ["mouseReleased", to],
  ]) {
    await session.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, pointerType: "pen" });
  }
  await expectAt(board, "scoring(3) 3 9 9");
});

test("a split shows its preview before it is made", async ({ page, embed }) => {
  const board = await embed(`<grundy-board position="lasker 7" opponent="human" show-grundy></grundy-board>`);
  const [from, to] = [await centre(board.locator(".scissors")), await centre(token(board, 0, 2))];
  await pickUp(page, board.locator(".scissors"), to.x - from.x, to.y - from.y);
  await expect(board.locator("[part=move-bar]")).toHaveText("Split A into 2 + 5. That leaves nim-sum 7 (N-position).");
  await expect.poll(async () => Math.abs((await centre(board.locator(".scissors"))).y - to.y)).toBeLessThan(2);
  await expect(board.locator(".parted")).toHaveCount(5);
  await page.mouse.up();
  await expectAt(board, "lasker 2 5");
});

test("a large heap is grouped, and takes a typed amount", async ({ embed }) => {
  const board = await embed(
    `<grundy-board position="lasker 10000 + scoring(500) 700" opponent="human"></grundy-board>`,
  );
  expect(await board.locator("[part=token]").count()).toBeLessThan(80);
  const type = async (heap, label, text) => {
    await button(board, heap).click();
    if (label === "Split after") await button(board, "Split instead").click();
    await board.getByLabel(label, { exact: true }).fill(text);
    await board.getByLabel(label, { exact: true }).press("Enter");
  };
  await type("Heap A: 10000 tokens", "Take", "1,234");
  await type("Heap B: 700 tokens", "Take", "501");
  await expect(board.locator("[part=move-bar]")).toContainText("not a legal move");
  await type("Heap A: 8766 tokens", "Split after", "66");
  await expectAt(board, "lasker 66 8700 + scoring(500) 700");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("only a touch on a piece blocks scrolling, and a second finger cancels", async ({ page, embed }) => {
    const board = await embed(STRIP);
    const touch = await touchScreen(page);
    const [from, to] = [await centre(chip(board, 5)), await centre(square(board, 3))];
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x, y: from.y - 100 });
    await touch("touchMove", to);
    await touch("touchStart", { ...to, id: 0 }, { x: 100, y: 20, id: 1 });
    await touch("touchEnd");
    expect([await position(board), await page.evaluate(() => scrollY)]).toEqual(["scoring(3) 5 9 9", 0]);
    const empty = await centre(square(board, 12));
    await touch("touchStart", empty);
    for (const dy of [30, 80, 140]) await touch("touchMove", { x: empty.x, y: empty.y - dy });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test("on 200 squares a drag scrolls the strip to its goal", async ({ page, embed }) => {
    const board = await embed(`<grundy-board position="scoring 199 3" opponent="human"></grundy-board>`);
    const touch = await touchScreen(page);
    await expect(chip(board, 199)).toBeInViewport();
    await touch("touchStart", await centre(chip(board, 199)));
    const stage = await board.locator("[part=board]").boundingBox();
    await touch("touchMove", { x: 100, y: stage.y + 200 });
    await touch("touchMove", { x: 100, y: stage.y + 2 });
    await expect.poll(() => board.locator("[part=board]").evaluate((element) => element.scrollTop)).toBe(0);
    await touch("touchMove", await centre(square(board, 1)));
    await touch.afterResting("touchEnd");
    await expectAt(board, "scoring 1 3");
  });
});
