import { readFileSync } from "node:fs";
import { button, chooseGame, expect, expectAt, position, ready, test } from "./fixtures.js";

const FREE = "?position=nim+3+4+5&opponent=human";
const EXERCISE = "?position=nim+13+17+19+23&task=all-winning-moves";
const NAMED = `${EXERCISE}&seed=ask`;

const play = (board, text) => board.evaluate((element, text) => element.play(text), text);
const link = (page, name) => page.locator("header").getByRole("link", { name, exact: true });
const saved = async (board) => new URLSearchParams(await board.evaluate((element) => element.save()));

async function giveName(board, name) {
  await expect(board.getByLabel("Your name")).toHaveValue("");
  await board.getByLabel("Your name").fill(name);
  await button(board, "Start").click();
}

async function expectAgreement(board, pattern) {
  await expect(async () => {
    await ready(board);
    const [setup, search] = await board.evaluate((element) => [element.setup, location.search]);
    expect(search).toBe(`?${setup}`);
    expect(await position(board)).toMatch(pattern);
  }).toPass({ timeout: 10_000 });
}

for (const [kind, query] of Object.entries({
  "an exercise": EXERCISE,
  "a name": "?game=kayles&seed=ask",
  "a no-hints": "?game=kayles&hints=off",
})) {
  test(`Play, the brand and the plain address give free play after ${kind} link`, async ({ page, visit }) => {
    await visit(query);
    const board = await visit("index.html");
    await expectAgreement(board, /^scoring/);
    await play(await visit(FREE), "3 4 1");
    for (const names of [["Play"], ["Puzzles", "Play"], ["Grundy Board"], ["Learn", "Play"]]) {
      await visit(query);
      for (const name of names) await link(page, name).click();
      await expectAgreement(board, /^nim 3 4 1$/);
      await expect(board).toBeVisible();
    }
  });
}

test("an exercise in progress is there after a reload, Back, or its link", async ({ page, visit }) => {
  const board = await visit(EXERCISE);
  await play(board, "13 9 19 23");
  const expectWork = async () => expect((await saved(await ready(board))).get("found")).toBe("1.9.0");
  await page.reload().then(expectWork);
  await link(page, "Play").click();
  await expectAgreement(board, /^scoring/);
  await page.goBack().then(expectWork);
  await page.getByText("Invent your own rules").click();
  await button(page, "Play these rules").click();
  await visit(EXERCISE).then(expectWork);
});

test("a solved exercise stays solved through a reload, and its link sets it again", async ({ page, visit }) => {
  const query = "?position=nim+1+1&task=outcome";
  const board = await visit(query);
  await button(board, "P-position").click();
  await page.reload();
  expect((await saved(await ready(board))).get("task")).toBe("1.1.0");
  expect((await saved(await visit(query))).get("task")).toBe("0.0.0");
});

test("a name link always asks, and each name gets its own work back", async ({ page, visit }) => {
  const board = await visit(NAMED);
  await giveName(board, "Ada Byron");
  await play(board, "13 9 19 23");
  await giveName(await visit(NAMED), "Bob");
  expect((await saved(board)).get("found")).toBe("");
  await button(board, "Give up").click();
  await page.reload();
  await giveName(board, " ada  BYRON");
  expect((await saved(board)).get("found")).toBe("1.9.0");
  await link(page, "Play").click();
  await expectAgreement(board, /^scoring/);
  await page.goBack();
  await giveName(board, "Bob");
  expect((await saved(board)).get("task")).toBe("2.0.0");
  await giveName(await visit(NAMED), "Bob");
  expect((await saved(board)).get("task")).toBe("2.0.0");
});

test("work under a name outlasts other games and a change of set-up", async ({ page, visit }) => {
  const query = "?position=nim+3+4+5&opponent=human&seed=ask";
  const board = await visit(query);
  await giveName(board, "Ada");
  await play(board, "3 4 1");
  await button(board, "Set-up").click();
  await board.getByLabel("Misère play").check();
  await board.getByLabel("Misère play").uncheck();
  await visit(FREE);
  await board.evaluate((element) => {
    for (let heap = 2; heap < 60; heap++) {
      element.setup = `position=nim+${heap}&opponent=human`;
      element.play("1");
    }
  });
  await page.evaluate(() => sessionStorage.clear());
  await giveName(await visit(query), "Ada");
  await expectAt(board, "nim 3 4 1");
});

for (const store of ["local", "session"]) {
  test(`work that ${store} storage holds under its link alone opens for its name only`, async ({ page, visit }) => {
    const work = readFileSync("tests/data/saves-v1.txt", "utf8").split("\n")[1];
    await visit("embed.html");
    await page.evaluate(
      ([store, link, work]) => {
        const entries =
          store === "local" ? { recent: JSON.stringify([link]), [`game:${link}`]: work } : { link, game: work };
        for (const [key, value] of Object.entries(entries))
          window[`${store}Storage`].setItem(`grundy-board:${key}`, value);
      },
      [store, NAMED.slice(1), work],
    );
    const board = await visit(NAMED);
    await giveName(board, "Bob");
    expect((await saved(board)).get("found")).toBe("");
    await giveName(await visit(NAMED), "Ada");
    expect((await saved(board)).get("found")).toBe("1.9.0");
  });
}

for (const storage of ["working", "blocked"]) {
  test(`the address and the board agree through Back and Forward, with ${storage} storage`, async ({ page, visit }) => {
    if (storage === "blocked")
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("no", "SecurityError");
        };
      });
    const board = await visit(FREE);
    await play(board, "3 4 1");
    await link(page, "Play").click();
    await chooseGame(board, "Kayles");
    const kayles = new RegExp(`^${await position(board)}$`);
    await page.goBack();
    await expectAgreement(board, /^nim 3 4 1$/);
    await page.goForward();
    await expectAgreement(board, kayles);
    await page.reload();
    await expectAgreement(board, kayles);
  });
}

test("Back to a name link within the page asks for the name", async ({ page, visit }) => {
  const board = await visit(`${NAMED}#play`);
  await giveName(board, "Ada");
  await page.evaluate(() => (location.hash = ""));
  await page.getByText("Invent your own rules").click();
  await button(page, "Play these rules").click();
  await page.goBack();
  await expect(board.getByLabel("Your name")).toHaveValue("");
  await expectAgreement(board, /^nim 13/);
});

test("the address catches up after the browser refuses to change it", async ({ page, visit }) => {
  const board = await visit(FREE);
  await page.evaluate(() => (history.replaceState = () => {}));
  await chooseGame(board, "Kayles");
  await page.evaluate(() => delete history.replaceState);
  await expectAgreement(board, /^kayles/);
});

test("a clicker steps through a prepared line wherever the focus is, and changes no menu", async ({ page, visit }) => {
  const board = await visit(`${FREE}&moves=${encodeURIComponent("1 4 5; 1 4 2")}`);
  await button(board, "Set-up").click();
  const setup = () => board.evaluate((element) => element.setup);
  const before = await setup();
  for (const control of [
    page.getByLabel("Language"),
    link(page, "Learn"),
    button(page, "Share and embed"),
    board.locator("select").first(),
    board.getByLabel("Position", { exact: true }),
    button(board, "Set-up"),
  ]) {
    await control.press("PageDown");
    await expectAt(board, "nim 1 4 5");
    await control.press("PageUp");
    await expectAt(board, "nim 3 4 5");
  }
  await expect(page.getByLabel("Language")).toHaveValue("en");
  expect(await setup()).toBe(before);

  await button(page, "Share and embed").click();
  await button(page, "Close").press("PageDown");
  expect(await position(board)).toBe("nim 3 4 5");
});
