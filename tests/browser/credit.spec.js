// Homework for credit: typed answers, the teacher's own words, edits of a live set, and the teacher's own marks.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, test } from "./fixtures.js";
import { downloadBy } from "./student.js";

const SET =
  "set=2&name=Wek+1&key=k1&task=nim-sum&game=nim&key=a&points=2&task=outcome&game=kayles&key=b" +
  "&task=written&position=nim+3+3&key=c&points=2&question=Why+is+$2^0$+lost%3F&end=3";

const step = (page, name) => page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name }).click();

test("answer() judges text, and text that it cannot read costs no attempt", async ({ visit }) => {
  const board = await visit("?task=p-rule&game=subtraction(1,3,4)");
  const verdicts = await board.evaluate(async (board) => {
    const attempts = [];
    board.addEventListener("grundy-answer", ({ detail }) => attempts.push(detail.attempts));
    const said = [];
    for (const text of ["n mod", "n mod 7 = 0", "n mod 7 in {0,2}", "even(n)"])
      said.push(await board.answer(text).catch(() => "rejected"));
    return { said, attempts };
  });
  expect(verdicts).toEqual({ said: ["rejected", false, true, "rejected"], attempts: [1, 2] });
});

test("a wrong rule's counterexample is drawn with its feedback, and leaves the question its width", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const board = await visit("?task=p-rule&game=subtraction(1,3,4)");
  const question = board.locator("[part=status]");
  await expect(question).toContainText("a single chip on square n");
  const { width } = await question.boundingBox();
  await board.evaluate((board) => board.answer("n mod 7 = 0"));
  await expect(board.locator("[part=task] .counterexample .chip")).toHaveAttribute("data-square", "2");
  expect((await question.boundingBox()).width).toBe(width);
});

test("a question is drawn as Markdown and MathML, and its HTML and script links stay text", async ({ visit }) => {
  const question =
    "Find **all** $n^2$. <img src=x onerror=alert(1)> [go](javascript:alert(1)) $\\href{javascript:a}{b}$";
  const board = await visit(`?${new URLSearchParams({ task: "written", position: "nim 3 3", question })}`);
  const shown = board.locator("[part=question]");
  await expect(shown.locator("strong")).toHaveText("all");
  await expect(shown.locator("math msup")).toHaveCount(1);
  await expect(shown).toContainText("<img src=x onerror=alert(1)> [go](javascript:alert(1))");
  await expect(shown.locator("img, a, [href]")).toHaveCount(0);
});

test("25 hand-ins survive two edits of their set, and the teacher's marks survive a reload", async ({ page, host }) => {
  test.slow();
  await page.goto(`${host.url}site/set.html#${SET}`);
  const handIns = await page.locator("grundy-set").evaluate(async (set) => {
    const texts = [];
    for (let number = 1; number <= 25; number++) {
      set.student = `Student N${number}`;
      await set.ready;
      const [sum, , essay] = set.querySelectorAll("grundy-board");
      await sum.answer("999");
      await sum.answer(String(sum.state.position.match(/\d+/g).reduce((a, b) => a ^ b)));
      await essay.answer("Copy each move.\nSo <b>I</b> move last.");
      texts.push(set.handIn());
    }
    return texts;
  });

  await page.goto(`${host.url}site/teach.html#${SET}`);
  await page.getByLabel("Title").fill("Week 1");
  await page.getByRole("list", { name: "Problems" }).getByRole("button").nth(1).click();
  await page.getByLabel("Game", { exact: true }).selectOption("Nim");
  await expect(page.getByText("It reopens for every student")).toBeVisible();
  await button(page, "Move up").click();
  await step(page, "Mark");
  await page.getByLabel("Paste the hand-ins").fill(handIns.join("\n"));
  await expect(page.locator("#marking-status")).toHaveText("Students marked: 25.");
  await expect(page.getByText("Commonest mistake, made by 25")).toBeVisible();

  await page.getByText("Class list", { exact: true }).click();
  await page
    .getByLabel("Paste it from a spreadsheet")
    .fill("Last name\tFirst name\tID\nN1\tStudent\t007\nRoe\tAda\t008");
  await expect(page.getByText("Missing (1): Roe Ada.")).toBeVisible();
  const row = page.locator(".marks tbody tr").first();
  await expect(row).toContainText("40%");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await row.getByRole("button").nth(2).click();
  await expect(page.getByText("So <b>I</b> move last.").first()).toBeVisible();
  await page.getByLabel("Your mark, out of 2").fill("1,5");
  await page.getByLabel("Your comment").fill("Say why you can always copy.");
  await page.goBack();
  await expect(row.getByRole("button").nth(2)).toBeFocused();
  await page.goForward();
  await expect(page.getByLabel("Your mark, out of 2")).toHaveValue("1,5");
  await button(page, "Back to the table").click();
  await page.reload();
  await expect(row).toContainText("70%");
  const csv = readFileSync((await downloadBy(button(page, "Download CSV"))).path, "utf8");
  expect(csv.split("\r\n")[1]).toMatch(/^"N1","Student","007",3.5,70,.*Say why you can always copy/);

  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await button(page, "Print feedback sheets").click();
  await page.waitForFunction(() => window.printed);
  const sheet = page.locator(".feedback-sheet").first();
  await expect(sheet.locator("math msup")).toHaveCount(1);
  await expect(sheet).toContainText("So <b>I</b> move last.");

  // The reload has forgotten which cell was open, and Back must still get past it.
  for (let entries = 3; entries > 0; entries--) await page.goBack();
  await expect(page.getByLabel("Title")).toHaveValue("Week 1");
});
