import { centre, chip, expect, position, square, test, token } from "./fixtures.js";

const many = (heap) => Array.from({ length: 64 }, (_, index) => heap(index)).join(" ");
const STRIP = `scoring ${many((index) => 199 - 3 * index)}`;
const HEAPS = `lasker ${many((index) => 10_000 - 7 * index)}`;
const tag = (start, opponent = "human") =>
  `<grundy-board position="${start}" opponent="${opponent}" show-grundy controls="full"></grundy-board>`;

/** What a board shows, but for what depends on where the pointer and the focus have been. */
const shown = (board) =>
  board.evaluate((element) => {
    const drawn = element.shadowRoot.querySelectorAll(".stage *, .panels :not(.mex *)");
    const classes = (node) =>
      [...node.classList].filter((name) => !["glide", "busy", "inspected", "follower"].includes(name));
    const text = (node) => (node.children.length ? "" : node.textContent);
    return [...drawn].map((node) => [...classes(node), node.ariaLabel, node.dataset.part, text(node)].join(" "));
  });

async function drag(page, from, to) {
  for (const [index, { x, y }] of [await centre(from), await centre(to)].entries()) {
    await page.mouse.move(x, y, { steps: 4 });
    await (index ? page.mouse.up() : page.mouse.down());
  }
  await page.mouse.move(0, 0);
}

const DRAGS = {
  strip: [STRIP, (board) => [chip(board, 199), square(board, 185)]],
  take: [HEAPS, (board) => [token(board, 1, 9990), board.locator("[part=heap] .handle").nth(1)]],
  split: [HEAPS, (board) => [board.locator(".scissors").first(), token(board, 0, 9995)]],
  grid: ["wythoff 15 14", (board) => [chip(board, "15 14"), square(board, "6 5")]],
};

for (const [name, [start, ends]] of Object.entries(DRAGS)) {
  test(`${name}: what is drawn late after a drag ends up as on a board that a script moved`, async ({
    page,
    embed,
  }) => {
    const board = await embed(tag(start) + tag(start));
    await expect(ends(board)[0]).toBeInViewport();
    await drag(page, ...ends(board));
    const reached = await position(board);
    expect(reached).not.toBe(start);
    const other = page.locator("grundy-board").last();
    await other.evaluate((element, move) => element.play(move), reached);
    await expect(other.locator(".moves li")).toHaveCount(1);
    await expect(async () => expect(await shown(board)).toEqual(await shown(other))).toPass({ timeout: 10_000 });
  });
}

test("a script's move is drawn whole even if no frame comes", async ({ embed }) => {
  const board = await embed(tag("scoring 60 90"));
  await board.evaluate((element) => {
    window.requestAnimationFrame = () => 0;
    return element.play("scoring 60 70");
  });
  await expect(board.locator(".moves li")).toHaveCount(1);
  await expect(board.locator(".square.wins")).toHaveAttribute("data-square", "60");
  await expect(board.locator(".verdict")).toContainText("122");
});

test("on the largest grid every legal square lights up, and none stays lit", async ({ page, embed }) => {
  const board = await embed(tag("wythoff 100 100"));
  await chip(board, "100 100").click();
  await expect(board.locator(".legal")).toHaveCount(300);
  await square(board, "97 97").click();
  expect(await position(board)).toBe("wythoff 97 97");
  await page.mouse.move(0, 0);
  await expect(board.locator(".legal, .follower")).toHaveCount(0);
});

test("keys walk the queen's aim from tile to tile of the largest grid", async ({ page, embed }) => {
  const board = await embed(tag("wythoff 100 100"));
  await chip(board, "100 100").focus();
  for (const key of ["Enter", "PageDown", "PageDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(board.locator(".square.aim")).toHaveAttribute("data-square", "80 100");
  await page.keyboard.press("Enter");
  await expect(chip(board, "80 100")).toBeFocused();
});

test("arrows on a long strip follow the pointer from square to square", async ({ embed }) => {
  const board = await embed(tag("scoring 70"));
  const arrows = async () => (await board.locator(".arrows path").getAttribute("d")).split("Q").length - 1;
  for (const number of [21, 4, 13]) {
    await square(board, number).hover();
    await expect.poll(arrows).toBe(number);
  }
});

test("a split keeps the elements of the heaps after it", async ({ embed }) => {
  const board = await embed(tag("lasker 6 5 4"));
  const last = await board.locator("[part=heap]").last().elementHandle();
  const middle = await board.locator("[part=heap]").nth(1).elementHandle();
  await board.evaluate((element) => element.play("lasker 2 4 5 4"));
  await board.evaluate((element) => element.play("lasker 2 4 2 3 4"));
  await expect(board.locator("[part=heap] .handle")).toHaveText(["2", "4", "2", "3", "4"]);
  expect([await middle.getAttribute("data-part"), await last.getAttribute("data-part")]).toEqual(["2", "4"]);
});

test("the focus stays on the board when a late panel removes its button", async ({ embed }) => {
  const board = await embed(tag("nim 40 50 60", "perfect"));
  await board.evaluate((element) => element.play("nim 40 50 59"));
  await board.getByRole("button", { name: "59 → 26" }).focus();
  await expect(board.locator(".choice")).toHaveCount(0);
  await expect(board.locator(".handle:focus")).toHaveCount(1);
});
