// Every game's default deal is drawn whole, and no text overflows, at every size and in every language.

import { button, expect, frame, ready, settled, test } from "./fixtures.js";

const SIZES = [
  [320, 640],
  [375, 553],
  [844, 390],
  [768, 1024],
  [820, 1180],
  [1024, 768],
  [1280, 800],
  [1920, 1080],
];

/** Runs in the page. It lists what is cut off, scrolled out of sight, or printed outside its own box. */
function faultsOf(board) {
  const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const stage of all("[part=board]")) {
    if (stage.scrollHeight > stage.clientHeight + 1 || stage.scrollWidth > stage.clientWidth + 1)
      faults.push(`the stage scrolls: ${stage.scrollHeight} px in ${stage.clientHeight}`);
  }
  const bounds = board.getBoundingClientRect();
  for (const element of all("button, label > span, p, h2, h3, th, td")) {
    if (element.closest("[part=board], .spoken") || !element.textContent.trim()) continue;
    const [box, range] = [(element.closest(".field") ?? element).getBoundingClientRect(), document.createRange()];
    // Some words are only for a screen reader.
    if (getComputedStyle(element).clipPath !== "none") continue;
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    const spills = element.matches("button, span") && (text.left < box.left - 1 || text.right > box.right + 1);
    if (spills) faults.push(`text spills out of ${name(element)}`);
    if (box.left < bounds.left - 1 || box.right > bounds.right + 1) faults.push(`${name(element)} leaves the board`);
  }
  return faults;
}

/** Gives the set-up that each card of the gallery leads to. */
async function galleryOf(board) {
  const setups = [];
  const open = () => board.getByRole("button", { name: /^(Game|Juego|Jeu|Spiel)\s?:/ }).click();
  await open();
  const cards = board.getByRole("dialog").locator(".card > button");
  const count = await cards.count();
  expect(count).toBeGreaterThan(18);
  for (let index = 0; index < count; index++) {
    if (index > 0) await open();
    await cards.nth(index).click();
    await expect(cards).toHaveCount(0);
    setups.push(await board.evaluate((element) => element.setup));
  }
  return setups;
}

async function faultsWith(board, setups) {
  const faults = [];
  for (const setup of setups) {
    await board.evaluate((element, setup) => (element.setup = setup), setup);
    // The board measures its room in one frame, and lays the stage out in the next.
    await frame(board.page());
    faults.push(...(await board.evaluate(faultsOf)).map((fault) => `${setup}: ${fault}`));
  }
  return faults;
}

test.use({ reducedMotion: "reduce" });

for (const lang of ["en", "es", "fr", "de"]) {
  test(`every game is whole at every size, in ${lang}`, async ({ page, visit }) => {
    test.slow();
    const board = await visit(`?lang=${lang}&seed=monday&show-grundy`);
    const setups = await galleryOf(board);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await faultsWith(board, setups), `${width} by ${height}`).toEqual([]);
    }
  });
}

test("full screen is filled, and shows every game whole", async ({ page, visit }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const board = await visit("?seed=monday");
  const setups = await galleryOf(board);
  await button(board, "Full screen").click();
  await expect.poll(() => board.locator(".root").boundingBox()).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
  expect(await faultsWith(board, setups)).toEqual([]);
});

test("a labelling table is whole on a laptop", async ({ page, visit }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const setups = [
    "game=wythoff&task=label-values",
    "game=wythoff&task=label-outcomes",
    "game=kayles&task=label-values",
  ];
  expect(await faultsWith(await visit(""), setups)).toEqual([]);
});

test("the heaps of a sum's games have tokens of one size", async ({ visit }) => {
  const board = await visit("?position=nim+3+%2B+lasker+9+%2B+grundy+6");
  await settled(board);
  const heights = await board
    .locator("[part=token]")
    .evaluateAll((tokens) => tokens.map((token) => token.getBoundingClientRect().height));
  expect(heights).toHaveLength(18);
  expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(1);
});

test("in an old applet's column, a strip of up to 24 squares is one row", async ({ page, embed }) => {
  const boards = [20, 24].map((size) => `<grundy-board heap-size="${size}" counters="3" max-step="3"></grundy-board>`);
  await embed(`<div style="width: 590px">${boards.join("")}</div>`);
  for (const board of await page.locator("grundy-board").all()) {
    await settled(await ready(board));
    const tops = await board
      .locator("[part=square]")
      .evaluateAll((squares) => squares.map((square) => square.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
    expect((await board.boundingBox()).height).toBeLessThan(600);
  }
});
