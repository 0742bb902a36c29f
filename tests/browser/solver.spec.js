// The solver: failed and stalled downloads, fair turns, and work that is kept off the page's thread.

import { analyze, button, expect, position, ready, state, test } from "./fixtures.js";

const HARD = `<grundy-board position="dawson 900 800" misere></grundy-board>`;
const DEALT = `<grundy-board id="dealt" game="dawson" misere seed="a" task="outcome"></grundy-board>`;
const SLOW_RULES = `octal(4.${"7".repeat(32)})`;
const isSolver = (path) => /solver|worker/.test(path);

/** Holds the solver's files back, and gives a function that lets them go. */
function stall(host) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.alter = (reply, path) => (isSolver(path) ? held.then(() => reply) : reply);
  return release;
}

test("a failed download is named and tried again, and the deal is the seed's own", async ({
  page,
  host,
  embed,
  errors,
}) => {
  const expected = await position(await embed(DEALT));
  host.alter = (reply, path) => (isSolver(path) ? undefined : reply);
  await page.reload();
  const board = page.locator("grundy-board");
  await expect(board.locator("[part=error]")).toContainText(/solver could not load.*404/);
  await expect(board).not.toContainText("too large");
  host.alter = (reply) => reply;
  expect(await position(await ready(board))).toBe(expected);
  await expect(board.locator("[part=error]")).toHaveCount(0);
  await button(board, `${(await analyze(page, expected, true)).outcome}-position`).click();
  await expect(board.locator("[part=task]")).toContainText("Correct");
  expect(errors.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
});

test("the opponent waits for the solver rather than guess, and a button tries again at once", async ({
  page,
  host,
  embed,
  errors,
}) => {
  await page.clock.install();
  host.alter = (reply, path) => (isSolver(path) ? undefined : reply);
  const board = await embed(`<grundy-board position="dawson 4" misere first="computer"></grundy-board>`);
  await page.clock.runFor(700);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
  await expect(button(board, "Try again now")).toBeVisible();
  expect((await state(board)).turn).toBe("computer");
  host.alter = (reply) => reply;
  await expect(async () => {
    await button(board, "Try again now")
      .click({ timeout: 500 })
      .catch(() => {});
    expect(await position(board)).toBe("dawson 2");
  }).toPass();
  errors.splice(0);
});

test("an easy search is answered before any of three hard ones gives up", async ({ page, embed }) => {
  await embed(HARD.repeat(3) + DEALT);
  await ready(page.locator("#dealt"));
  await expect(page.locator("#dealt [part=status]")).toContainText("P-position");
  expect(await page.getByText("too large to solve").count()).toBe(0);
});

test("an abort takes effect in the queue, and while a download stalls", async ({ page, host, embed }) => {
  /** Starts a hard search, then a second search and a sequence that `window.abortLaterCalls` aborts. */
  const startCalls = () =>
    page.evaluate(async () => {
      const { analyze, sequence } = await import("/site/grundy-board.js");
      // With the board's wasm loaded, the searches join the queue at once.
      await analyze("nim 1");
      let settled = false;
      const ahead = new AbortController();
      const later = new AbortController();
      analyze("dawson 900 800", { misere: true, signal: ahead.signal }).catch(() => (settled = true));
      const { signal } = later;
      window.hasProgress = false;
      const calls = [
        analyze("dawson 901 800", { misere: true, signal }),
        sequence("0.04", 2 ** 25, { signal, onProgress: () => (window.hasProgress = true) }),
      ];
      window.abortLaterCalls = async () => {
        later.abort();
        const names = await Promise.all(calls.map((call) => call.catch((error) => error.name)));
        const result = [...names, settled];
        ahead.abort();
        return result;
      };
    });
  const abortLaterCalls = () => page.evaluate(() => window.abortLaterCalls());
  const release = stall(host);
  await embed("");
  await startCalls();
  await expect.poll(() => host.requests).toContain("/site/grundy-solver.wasm");
  expect(await abortLaterCalls()).toEqual(["AbortError", "AbortError", false]);
  release();
  await startCalls();
  await page.waitForFunction(() => window.hasProgress);
  expect(await abortLaterCalls()).toEqual(["AbortError", "AbortError", false]);
});

test("a slow table is made by the solver, while the board says so and can be played", async ({ page, host, embed }) => {
  const release = stall(host);
  const board = await embed(`<grundy-board position="${SLOW_RULES} 3000 2" show-grundy></grundy-board>`);
  await expect(board).toContainText("Working out the Grundy values");
  await board.evaluate((element) => element.play("3000 1"));
  release();
  await expect.poll(async () => (await state(board)).turn, { timeout: 60_000 }).toBe("you");
  await expect(board.locator("[part=overlay]")).toContainText("P-position");
  expect((await analyze(page, await position(board))).outcome).toBe("P");
});

test("Check in a long misère labelling task says what it is doing, and marks what can be solved", async ({
  host,
  embed,
}) => {
  const release = stall(host);
  const board = await embed(
    `<grundy-board position="dawson 3" heap-size="200" misere task="label-outcomes"></grundy-board>`,
  );
  await board.evaluate((element) => element.load(element.save().replace("&at=", `${"&entry=P".repeat(200)}&at=`)));
  await button(board, "Check").click();
  await expect(board.locator("[part=task]")).toContainText("Checking…");
  release();
  await expect(board.locator("[part=task]")).toContainText(/to change. The first is this one: Row of 0/, {
    timeout: 60_000,
  });
  await expect(board).toContainText(/Only the first \d+ labels can be checked/);
});

test("a download that stalls is given up, and tried again", async ({ page, host, embed }) => {
  await page.clock.install();
  stall(host);
  const board = await embed(`<grundy-board position="dawson 4" misere first="computer"></grundy-board>`);
  await expect.poll(() => host.requests).toContain("/site/grundy-solver.wasm");
  await page.clock.fastForward(20_500);
  await expect(board.locator("[part=error]")).toContainText("download stalled");
  host.alter = (reply) => reply;
  // The browser may hold a second request for the worker behind the first, until that is given up too.
  await expect.poll(() => page.clock.fastForward(20_500).then(() => position(board))).toBe("dawson 2");
});
