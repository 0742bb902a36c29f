// The board takes the room, the text size and the theme that its page has.

import { PHONE, button, expect, ready, set, settled, test } from "./fixtures.js";

const STARTS = ["6 8 9", "nim 13 11 5", "lasker 3 5 9", "kayles 9", "wythoff 5 7", "silver 2 5 9"];
const WHOLE = { ratio: 0.99 };
const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

for (const [name, options] of Object.entries({
  phone: PHONE,
  laptop: { viewport: { width: 1280, height: 720 } },
  projector: { viewport: { width: 1920, height: 1080 } },
})) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    test("the play page shows the whole of every game, and its controls, with no scrolling", async ({ visit }) => {
      for (const start of STARTS) {
        const board = await visit(`?position=${start}&show-grundy`);
        const parts = [".drawing", "[part=controls]", ...(name === "phone" ? [] : [".verdict", ".reason"])];
        for (const part of parts) await expect(board.locator(part), `${start}: ${part}`).toBeInViewport(WHOLE);
      }
    });
  });
}

test("in full screen three Nim heaps fill much of a projector, the text is large, and a position can be set", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const board = await visit("?position=nim+3+4+5");
  await button(board, "Full screen").click();
  await expect.poll(() => fontSize(board.locator("[part=status]"))).toBeGreaterThan(28);
  await settled(board);
  const boxes = await board.locator(".column").evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
  expect((boxes[2].right - boxes[0].left) * boxes[2].height).toBeGreaterThan(0.15 * 1920 * 1080);
  await set(board, "Position", "kayles 5");
  await expect(board.locator("[part=token]")).toHaveCount(5);
});

test("theme=auto follows the page and not the system, live", async ({ page, embed }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await embed(`<style>
    .navy body { background: #161923; color: #bcbdd0 }
    [data-scheme=slate] { background: oklch(0.25 0.02 260); color: hsl(225 15% 90% / 0.82) }
    </style><body><grundy-board></grundy-board><grundy-board theme="light"></grundy-board>`);
  const expectTheme = (scheme) => expect(board.locator(".root")).toHaveCSS("color-scheme", scheme);
  await expectTheme("light");
  await page.evaluate(() => (document.documentElement.className = "navy"));
  await expectTheme("dark");
  await expect(page.locator(".root").last()).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => (document.documentElement.className = ""));
  await expectTheme("light");
  await page.evaluate(() => (document.body.dataset.scheme = "slate"));
  await expectTheme("dark");
});

test("in an old applet's table cell it is wide, and no wider than a narrow window", async ({ page, embed }) => {
  const board = await embed(`<center><table><tr><td><grundy-board></grundy-board></table></center>`);
  expect((await board.boundingBox()).width).toBeGreaterThan(600);
  await page.setViewportSize({ width: 340, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test("on a slide it has large text, and stays on the slide", async ({ page, embed }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const sheets = ["reveal", "theme/black"].map((name) => `<link rel="stylesheet" href="/reveal.js/dist/${name}.css">`);
  const board = await embed(`${sheets.join("")}<script src="/reveal.js/dist/reveal.js"></script>
    <div class="reveal"><div class="slides"><section><h2>Nim</h2>
    <grundy-board position="nim 3 4 5" show-grundy></grundy-board></section></div></div><script>Reveal.initialize()</script>`);
  await expect(await ready(board)).toBeInViewport(WHOLE);
  await expect(page.getByRole("heading")).toBeInViewport(WHOLE);
  expect(await fontSize(board.locator("[part=status]"))).toBeGreaterThan(20);
});

test("keys typed into its fields do not reach the page", async ({ page, embed }) => {
  const board = await embed(`<grundy-board seed="ask" controls="full"></grundy-board><script>
    heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key));
  </script>`);
  await board.getByLabel("Your name").pressSequentially("Josef s/f");
  await button(board, "Start").click();
  await button(board, "Set-up").click();
  await board.getByLabel("Position").pressSequentially("s");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});
