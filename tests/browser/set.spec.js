import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { MODULE, button, expect, position, test as base } from "./fixtures.js";
import { answer, downloadBy, giveUp, guess } from "./student.js";

const STANDALONE = `<script src="/site/grundy-board.standalone.js"></script>`;
const PROBLEMS = `<p>Any prose.</p>
  <grundy-board game="nim" task="winning-move" controls="full"></grundy-board>
  <figure><grundy-board position="lasker 2 5 7" task="outcome"></grundy-board></figure>
  <grundy-board game="kayles" task="grundy-value"></grundy-board>
  <grundy-board game="dawson" misere heap-size="9" task="outcome"></grundy-board>`;

const test = base.extend({
  /** Opens a page with a set, and gives the set. */
  open: async ({ page, host }, use) => {
    await use(async (attributes = "", problems = PROBLEMS, script = MODULE) => {
      host.pages["/"] =
        `${script}<main><h1>Week 2</h1><grundy-set name="Homework 2" ${attributes}>${problems}</grundy-set></main>`;
      await page.goto(host.url);
      return page.locator("grundy-set").first();
    });
  },
});

const result = (set) => set.evaluate((element) => element.ready.then(() => element.result));
const states = async (set) => (await result(set)).problems.map(({ state, attempts }) => `${state} ${attempts}`);
const problem = (set, number) => set.locator("grundy-board").nth(number - 1);

async function signIn(set, name) {
  await set.getByLabel("Type your name").fill(name);
  await set.getByLabel("Type your name").press("Enter");
  return result(set);
}

for (const [kind, script] of Object.entries({ module: MODULE, "standalone script": STANDALONE })) {
  test(`with the ${kind}, a set asks once, keeps every attempt through a reload, and marks its hand-in`, async ({
    page,
    open,
  }) => {
    const set = await open(`attempts="2"`, PROBLEMS, script);
    await page.evaluate(() => document.addEventListener("grundy-score", ({ detail }) => (window.score = detail.score)));
    await expect(page.getByText("Any prose.")).toBeVisible();
    await button(set, "Start").click();
    await expect(set.getByRole("alert").filter({ hasText: "Type your name" })).toBeVisible();
    await expect(set.locator("[part=board]")).toHaveCount(0);
    const dealt = await signIn(set, "Zoë <b>Strauß</b>");
    await expect(set.locator("[part=header]")).toContainText("Student: Zoë <b>Strauß</b>");
    await expect(button(set, "New deal")).toHaveCount(0);

    await answer(problem(set, 1));
    await button(problem(set, 2), "P-position").click();
    await guess(problem(set, 3), 99);
    await giveUp(problem(set, 4));
    expect(await page.evaluate(() => window.score)).toBe(0.25);
    await page.reload();
    await expect(set.locator("[part=header]")).toContainText("1 of 4 solved · 1 problem left");
    expect(await states(set)).toEqual(["solved 1", "failed 1", "open 1", "given-up 0"]);
    await expect(problem(set, 3)).toContainText("1 attempt left");
    await expect(button(set, "Try again")).toHaveCount(0);
    await answer(problem(set, 3));
    const done = await result(set);
    expect(done.problems.map(({ position }) => position)).toEqual(dealt.problems.map(({ position }) => position));
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    const text = readFileSync((await downloadBy(button(set, "Save as a file"))).path, "utf8");
    expect(text).toBe(await set.evaluate((element) => element.handIn()));
    await button(set, "Change student").click();
    const mark = (text) => set.evaluate((element, text) => element.mark(text).catch(({ message }) => message), text);
    expect(await mark(text.replace("2 of 4", "4 of 4").replaceAll(" ", "\r\n> "))).toEqual({ ...done, score: 0.5 });
    expect(await mark(text.replace(/ \w{8} \w{1,8} \]/, " ]"))).toContain("damaged");
    await set.evaluate((element) => (element.name = "Homework 3"));
    expect(await mark(text)).toContain("another set");
  });
}

test("students who share a computer each get their own problems and work, however they type their names", async ({
  page,
  open,
}) => {
  const set = await open();
  const first = await signIn(set, "José Núñez");
  await giveUp(problem(set, 1));
  await button(set, "Change student").click();
  await page.reload();
  const second = await signIn(set, "Ada");
  expect(second.problems[0]).toMatchObject({ state: "open" });
  expect(second.problems.map(({ position }) => position)).not.toEqual(first.problems.map(({ position }) => position));
  await button(set, "Change student").click();
  await button(set, "Carry on as Ada").click();
  expect(await result(set)).toEqual(second);
  await button(set, "Change student").click();
  expect((await signIn(set, " ＪＯＳＥ  nunez")).problems).toEqual(first.problems);
  await expect(set.locator("[part=header]")).toContainText("This browser has work by José Núñez. Is that you?");
  await button(set, "Carry on as José Núñez").click();
  await expect.poll(async () => (await states(set))[0]).toBe("given-up 0");
});

test("two students in two tabs each keep their own sheet through a reload", async ({ page, context, open }) => {
  const set = await open();
  await signIn(set, "Ada");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await button(tab, "Change student").click();
  await signIn(tab.locator("grundy-set"), "Bo");
  await page.reload();
  expect((await result(set)).student).toBe("Ada");
});

test("Give up asks first, a closed problem keeps its question, and an answer can be withheld", async ({ open }) => {
  const set = await open(`student="Sam" reveal="never"`, `<grundy-board position="nim 5 3" task="grundy-value">`);
  const board = problem(set, 1);
  await button(board, "Give up").dblclick();
  expect(await states(set)).toEqual(["open 0"]);
  await board.page().reload();
  await giveUp(board);
  await expect(board.locator(".feedback")).toHaveText("Ask your teacher for the answer.");
  await expect(board.locator("[part=status]")).toContainText("The question was: What is the Grundy value");
  await expect(board.locator("[part=overlay], [part=value], [type=checkbox]")).toHaveCount(0);
});

test("a wrong value has its feedback after a reload, and checking it again is free", async ({ page, open }) => {
  const set = await open(`student="Sam"`);
  await guess(problem(set, 3), 99);
  await page.reload();
  await expect(problem(set, 3).locator(".feedback")).toContainText("Not quite");
  await button(problem(set, 3), "Check").click();
  expect((await states(set))[2]).toBe("open 1");
});

test("a set that was visited once opens offline, and fetches nothing else of the site", async ({ page, host }) => {
  await page.goto(`${host.url}site/set.html#set=1&task=outcome&game=nim&end=1`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(host.requests.filter((path) => /wasm|learn/.test(path))).toEqual([]);
  host.close();
  await page.reload();
  await signIn(page.locator("grundy-set"), "Sam");
  await answer(problem(page, 1));
});

test("a board cannot be led away from its question, or back to fewer attempts", async ({ open }) => {
  const set = await open(`student="Sam"`);
  const [board, { problems }] = [problem(set, 3), await result(set)];
  const fresh = await board.evaluate((element) => element.save());
  await guess(board, 99);
  await board.evaluate((element) => element.deal());
  await board.evaluate((element) => (element.setup = "position=nim+1&task=grundy-value"));
  expect(await position(board)).toBe(problems[2].position);
  await board.evaluate((element, saved) => element.load(saved), fresh);
  await expect(board).toContainText("2 attempts left");
  expect((await states(set))[2]).toBe("open 1");
});

test("two tabs add up, and two sets on a page ask for one name", async ({ page, context, open }) => {
  const set = await open("", `${PROBLEMS}</grundy-set><grundy-set><grundy-board task="outcome"></grundy-board>`);
  await signIn(set, "Sam");
  expect((await result(page.locator("grundy-set").last())).student).toBe("Sam");
  const tab = await context.newPage();
  await tab.goto(page.url());
  const other = tab.locator("grundy-set").first();
  await guess(problem(other, 3), 99);
  await expect(problem(set, 3)).toContainText("2 attempts left");
  await answer(problem(set, 2));
  await expect.poll(() => states(other)).toEqual(["open 0", "solved 1", "open 1", "open 0"]);
});

test("a bad set says which problem is wrong, and works once it is mended or added to", async ({ open }) => {
  const set = await open(
    `student="Sam"`,
    `<grundy-board task="win"></grundy-board><grundy-board task="outcome" position="nim 3 five"></grundy-board><grundy-board id="free"></grundy-board>`,
  );
  await expect(set.locator("[part=error]")).toContainText("Problem 2: position:");
  await expect(result(set)).rejects.toThrow("five");
  await expect(set.locator("#free [part=board]")).toBeVisible();
  await problem(set, 2).evaluate((element) => (element.position = "nim 3 5"));
  await set.evaluate((element) =>
    element.insertAdjacentHTML("beforeend", `<grundy-board task="label-values"></grundy-board>`),
  );
  expect((await result(set)).problems.map(({ task }) => task)).toEqual(["win", "outcome", "label-values"]);
});

test("with storage blocked a set says so and works, and stored work that is newer is kept", async ({ page, open }) => {
  const set = await open(`student="Sam"`);
  await answer(problem(set, 2));
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => (localStorage[key] = localStorage[key].replace("work=1", "work=3"))),
  );
  await page.reload();
  await expect(set.locator("[part=header]")).toContainText("newer version");
  await answer(problem(set, 2));
  expect(await page.evaluate(() => Object.values(localStorage).filter((text) => text.includes("work=3")).length)).toBe(
    1,
  );

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => window.blocked() }));
  await page.reload();
  await answer(problem(set, 2));
  await expect(set.locator("[part=header]")).toContainText("cannot keep your work");
  await expect(problem(set, 2).getByRole("alert")).toContainText("cannot keep your work");
  expect((await result(set)).score).toBe(0.25);
});

test("a plain board downloads nothing of sets, until svg() is called", async ({ page, host, embed }) => {
  const board = await embed(
    `<grundy-board position="take(k <= n/2) 9 + graph(a>b) a + chomp 2x3 + kayles 3 + wythoff 2 3" show-grundy></grundy-board>`,
  );
  expect(host.requests.filter((path) => /classroom|\.txt/.test(path))).toEqual([]);
  const svg = await board.evaluate((element) => element.svg());
  expect(svg).not.toMatch(/href|<style|foreignObject|Your move/);
  const drawn = await page.evaluate(async (svg) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const root = document.body.appendChild(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    const [ink, view] = [root.getBBox(), root.viewBox.baseVal];
    const fits =
      ink.x >= view.x &&
      ink.y >= view.y &&
      ink.x + ink.width <= view.x + view.width &&
      ink.y + ink.height <= view.y + view.height;
    return { title: root.querySelector("title").textContent, fits };
  }, svg);
  expect(drawn).toEqual({ title: await position(board), fits: true });
});

test("a page with a set downloads one engine, which runs its boards too", async ({ page, host, embed }) => {
  await embed(`<grundy-board></grundy-board>
    <grundy-set student="Ada"><grundy-board task="outcome" game="nim"></grundy-board></grundy-set>`);
  await page.locator("grundy-set").evaluate((set) => set.ready);
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual(["/site/grundy-classroom.wasm"]);
});
