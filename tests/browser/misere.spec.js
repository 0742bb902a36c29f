// Misère quotients: the function, the boards that use them, and the explorer. Also the explorer's other plots.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, expectAt, ready, test } from "./fixtures.js";
import { downloadBy } from "./student.js";

test("misereQuotient gives the quotient, reports progress, can be cancelled, and keeps what it solved", async ({
  page,
  visit,
}) => {
  await visit("");
  const seen = await page.evaluate(async () => {
    const { misereQuotient } = await import("./grundy-board.js");
    const stop = new AbortController();
    const onProgress = ({ done }) => done >= 25 && stop.abort();
    const failure = (...request) => misereQuotient(...request).catch((error) => error);
    const outgrown = await failure("0.6", { heaps: 60 });
    return {
      nim: await misereQuotient("nim", { heaps: 2 }),
      period: (await misereQuotient("misère kayles", { heaps: 200 })).period,
      cancelled: (await failure("dawson", { heaps: 40, signal: stop.signal, onProgress })).name,
      refusals: [(await failure("wythoff", { heaps: 3 })).message, (await failure("nim")).message],
      namesTheLastHeap: outgrown.message.includes(`heap ${outgrown.solved.pretending.length - 1},`),
    };
  });
  expect(seen).toMatchObject({
    nim: { elements: ["1", "a", "b", "ab", "b2", "ab2"], p: [1, 4], pretending: [0, 1, 2], period: null },
    period: { start: 71, length: 12 },
    cancelled: "AbortError",
    refusals: [expect.stringMatching(/one heap/), expect.stringMatching(/whole number/)],
    namesTheLastHeap: true,
  });
});

test("the overlay multiplies what each heap pretends to be, at any size", async ({ visit }) => {
  const board = await visit("?position=octal(0.123)+9003+77+4004&misere&show-grundy");
  await expect(board.locator("[part=board] [part=value]")).toHaveText(["d N", "1 N", "e N"]);
  await expect(board.locator(".products tbody tr").last()).toContainText("de = be");
  await expect(board.locator("[part=overlay]")).toContainText("The product be is in the P-portion");
  await expect(board.locator("[part=overlay]")).toContainText("does not decide this game");
});

test("the explorer shows a quotient, tells two elements apart on a board, and exports", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html?game=0.123`);
  await expect(page.locator("#outcome")).toContainText("Done");
  await page.getByRole("link", { name: /Misère play/ }).click();
  await expect(page.locator("#order")).toHaveText("20");
  await expect(page.locator(".findings")).toContainText("5 from heap 5, proved");
  await expect(page.getByRole("button", { name: /^Heap 8 / })).toContainText("21420 wild");
  await expect(page.locator("table.products tbody tr")).toHaveCount(20);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByLabel("First element").selectOption("b");
  await page.getByLabel("Second element").selectOption("d");
  const json = JSON.parse(readFileSync((await downloadBy(button(page, "Export JSON"))).path, "utf8"));
  const csv = readFileSync((await downloadBy(button(page, "Export CSV"))).path, "utf8");
  expect([json.elements.length, csv.split("\n")[9]]).toEqual([20, "8,d,N,12,2^1420,no,"]);
  await page.locator("#difference button").last().click();
  await expectAt(await ready(page.locator("grundy-board")), "octal(0.123) 8 1");

  await button(page, "kayles").click();
  await expect(page.locator("#order")).toHaveText("40");
  await page.goBack();
  await expect(page.locator("#order")).toHaveText("20");
});

test("a long run can be cancelled, and what it had solved can be shown", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html?game=dawson&misere&heaps=50`);
  await expect(page.locator(".progress")).toContainText(/Solved to heap (2[5-9]|3\d)/);
  await button(page, "Cancel").click();
  await page.getByRole("button", { name: /^Show heaps up to/ }).click();
  await expect(page.locator("#outcome")).toContainText("Solved for any number of heaps", { timeout: 60_000 });
});

test("the explorer conjectures a period, and plots coins and pairs", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html?game=kayles&count=160`);
  await expect(page.locator(".findings")).toContainText("Conjecture: 12 from heap 71");
  await button(page, "mock-turtles").click();
  await button(page, "Heap 3: value 7").click();
  await expectAt(await ready(page.locator("grundy-board")), "mock-turtles TTTH");
  await button(page, "wythoff").click();
  await button(page, "Pair 3, 5: value 0, P").click();
  await expectAt(await ready(page.locator("grundy-board")), "wythoff 3 5");
});

test("a finished game is still explained by its quotient", async ({ visit }) => {
  const board = await visit("?position=octal(0.123)+5+2&misere&show-grundy&opponent=human");
  await expect(board.locator("[part=board] [part=value]")).toHaveText(["a P", "1 N"]);
  await board.evaluate((board) => board.play("2 2"));
  await expect(board.locator("[part=board] [part=value]")).toHaveText(["1 N", "1 N"]);
  await expect(board.locator(".products")).toBeVisible();
});

test("a link to the explorer adds one entry to the history, however slowly the page starts", async ({ page, host }) => {
  await page.goto(`${host.url}site/learn.html#quotients`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.getByRole("link", { name: "computes the quotient of this game" }).click();
  await expect(page.locator("#order")).toHaveText("20", { timeout: 60_000 });
  await page.goBack();
  await expect(page).toHaveURL(/learn/);
});
