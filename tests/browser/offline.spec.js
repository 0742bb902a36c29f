import { button, expect, expectAt, ready, test } from "./fixtures.js";
import { mouse, playOut } from "./hands.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit the whole site works with the server gone", async ({ page, host, visit }) => {
  await visit("");
  await controlled(page);
  host.close();
  expect(await playOut(await visit("?position=kayles+3+%2B+nim+1&misere"), mouse, { misere: true })).toBe("you");
  await visit("learn.html");
  await page.goto(`${host.url}site/explore.html`);
  await expect(page.locator(".findings")).toContainText("12 from heap 71");
});

for (const [how, update] of Object.entries({
  "its button": (page) => button(page, "Reload").click(),
  "a reload": (page) => page.reload(),
})) {
  test(`a new release takes over whole by ${how}, and the game is kept`, async ({ page, host, visit }) => {
    const board = await visit("?position=nim+3+4&opponent=human");
    await controlled(page);
    await board.evaluate((element) => element.play("3 3"));
    host.alter = (reply, path) => {
      if (path.endsWith("index.html")) reply.body = String(reply.body).replace(/<title.*?>/, "<title>New ");
      if (path.endsWith("service-worker.js")) reply.body = String(reply.body).replace(/version:"/, "$&new");
      return reply;
    };
    await page.reload();
    await expect(page.locator("#notices")).toContainText("A new version is ready");
    await expect(page).toHaveTitle(/^Play/);
    await update(page);
    await expect(page).toHaveTitle(/^New/);
    await expectAt(await ready(board), "nim 3 3");
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(" new")]);
  });
}

const hasStored = (page, file) =>
  expect.poll(() => page.evaluate((file) => caches.match(file).then(Boolean), file)).toBe(true);

async function expectSpanish(page, board) {
  await expect(page.locator("#language")).toHaveValue("es");
  await expect(page.locator("#play-link")).toHaveText("Jugar");
  await expect(board.locator("[part=board]")).toBeVisible();
  await expect(button(board, "Deshacer")).toBeVisible();
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("after one visit the site is still in Spanish with the server gone", async ({ page, host, visit }) => {
    await visit("");
    await controlled(page);
    await hasStored(page, "grundy-es.txt");
    host.close();
    await expectSpanish(page, await visit("?position=nim+3+4"));
  });

  test("a new release keeps the languages that were used", async ({ page, host, visit }) => {
    await visit("");
    await controlled(page);
    await hasStored(page, "grundy-es.txt");
    await page.locator("#language").selectOption("en");
    host.alter = (reply, path) => {
      if (path.endsWith("service-worker.js")) reply.body = String(reply.body).replace(/version:"/, "$&new");
      return reply;
    };
    await page.reload();
    await expect(page.locator("#notices")).toContainText("A new version is ready");
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(" new")]);
    const board = await ready(page.locator("grundy-board"));
    host.close();
    await page.locator("#language").selectOption("es");
    await expectSpanish(page, board);
  });
});

test("a language that cannot be loaded is reported, and the menu says English until it can", async ({
  page,
  host,
  visit,
  errors,
}) => {
  host.alter = (reply, path) => (path.endsWith("es.txt") ? undefined : reply);
  const board = await visit("?lang=es");
  await expect(page.locator("#notices")).toContainText("“Español” could not be loaded");
  await expect(page.locator("#language")).toHaveValue("en");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await controlled(page);
  host.alter = (reply) => reply;
  await page.locator("#language").selectOption("es");
  await expectSpanish(page, board);
  await expect(page.locator("#notices")).toBeEmpty();
  expect(errors.splice(0).filter((error) => !/404|ERR_FAILED/.test(error))).toEqual([]);
});
