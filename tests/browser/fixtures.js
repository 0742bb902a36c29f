import { test as base, expect } from "@playwright/test";
import { fileIn, serve } from "../../scripts/lib/server.js";

export { expect };

/** The build under test. */
export const DIST = process.env.GRUNDY_DIST ?? "dist";
export const MODULE = `<script type="module" src="/site/grundy-board.js"></script>`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const html = (body) => ({
  body: `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="/site/icon.svg">${body}`,
  headers: { "Content-Type": "text/html; charset=utf-8" },
});

/** Serves dist/ from the sub-folder /site/, beside `pages`. `alter` may change each reply. */
export async function startHost() {
  const host = { pages: {}, requests: [], alter: (reply) => reply };
  const server = await serve(async (path) => {
    host.requests.push(path);
    const folder = path.startsWith("/site/") ? DIST : "node_modules";
    const reply = path in host.pages ? html(host.pages[path]) : await fileIn(folder, path.replace(/^\/site/, ""));
    return reply && host.alter(reply, path);
  });
  return Object.assign(host, server);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },

  /** Every test fails on an error in the console, unless it takes it out of this list. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()))
          errors.push(`Outside request: ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page of the site, and gives its first board. */
  visit: async ({ page, host }, use) => {
    await use(async (path) => {
      await page.goto(`${host.url}site/${path}`);
      return ready(page.locator("grundy-board").first());
    });
  },

  /** Opens a teacher's page with this markup, and gives its first board. */
  embed: async ({ page, host }, use) => {
    await use(async (markup, script = MODULE) => {
      host.pages["/"] = script + markup;
      await page.goto(host.url);
      return page
        .locator("grundy-board")
        .count()
        .then((count) => count && ready(page.locator("grundy-board").first()));
    });
  },
});

export async function ready(board) {
  await board.evaluate((element) => customElements.whenDefined("grundy-board").then(() => element.ready));
  return board;
}

export const state = (board) => board.evaluate((element) => element.state);
export const position = async (board) => (await state(board)).position;
export const expectAt = (board, text) => expect.poll(() => position(board)).toBe(text);
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const square = (board, number) => board.locator(`[part=square][data-square="${number}"]`);
export const chip = (board, number) => board.locator(`[part=chip][data-square="${number}"]`).last();
export const token = (board, heap, index) => board.locator("[part=heap]").nth(heap).locator(`[data-from="${index}"]`);

export function analyze(page, text, misere = false) {
  const call = async ([text, misere]) =>
    (window.GrundyBoard ?? (await import("/site/grundy-board.js"))).analyze(text, { misere });
  return page.evaluate(call, [text, misere]);
}

/** Records the board's events, and gives a function that reads them. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["move", "over", "answer", "error"]) {
      document.addEventListener(`grundy-${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
    }
  });
  return () => page.evaluate(() => window.heard);
}

/** The middle of an element, or a point that is `down` of the way from its top to its foot. */
export async function centre(locator, down = 0.5) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height * down };
}

/** Waits for pieces to stop moving. */
export async function settled(board) {
  await frame(board.page());
  await board.evaluate(({ shadowRoot }) =>
    Promise.allSettled(
      shadowRoot
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations < Infinity)
        .map(({ finished }) => finished),
    ),
  );
}

/** A little more than the time within which a board takes two taps on one spot for a double tap. */
const DOUBLE_TAP_MS = 400;

/** Runs in the page. The first call counts as a tap, because it cannot know of earlier ones. */
function timeSinceLastTap() {
  const now = new Event("now").timeStamp;
  if (window.lastTapTime === undefined) {
    window.lastTapTime = now;
    addEventListener("pointerup", (event) => (window.lastTapTime = event.timeStamp), { capture: true });
  }
  return now - window.lastTapTime;
}

/** Waits until the next tap cannot be the second half of a double tap. It does not see taps inside a frame. */
export const betweenTaps = (page) =>
  expect.poll(() => page.evaluate(timeSinceLastTap), { intervals: [50] }).toBeGreaterThan(DOUBLE_TAP_MS);

export async function chooseGame(board, title) {
  await board.getByRole("button", { name: /Choose another$/ }).click();
  await board
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${title} `) })
    .click();
}

/** Types in a field of the set-up, and presses Enter. */
export async function set(board, label, text) {
  if (!(await board.getByLabel(label, { exact: true }).count())) await button(board, "Set-up").click();
  await board.getByLabel(label, { exact: true }).fill(text);
  await board.getByLabel(label, { exact: true }).press("Enter");
}

export const frame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
