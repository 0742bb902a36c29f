import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PHONE, button, expect, expectAt, position, ready, startHost, state, test } from "./fixtures.js";

const SEED = `"><img src=x></script>&'`;

const play = (board, text) => board.evaluate((element, text) => element.play(text), text);
const source = (page) => page.getByLabel("Starts from");
const sharedLink = (page) => page.getByLabel("Link", { exact: true }).inputValue();
const shared = async (page) => Object.fromEntries(new URL(await sharedLink(page)).searchParams);

async function share(page, label) {
  await button(page, "Share and embed").click();
  if (label) await source(page).selectOption({ label });
}

test("the link, the code, both snippets and the download all open this set-up", async ({
  page,
  context,
  visit,
  embed,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(`?${new URLSearchParams({ position: "nim 3 + kayles 4", misere: "", seed: SEED })}`);
  await button(page, "Share and embed").click();
  await expect(page.getByText("This address is local")).toBeVisible();
  await expectAt(await ready(page.locator("#share-preview grundy-board")), "nim 3 + kayles 4");

  const copied = [];
  for (const name of ["Copy link", "Copy script snippet", "Copy iframe snippet"]) {
    await button(page, name).click();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const { pixels, side } = await page.locator("#share-qr canvas").evaluate((code) => {
    const side = code.width * 4;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(code, 0, 0, side, side);
    return { pixels: [...pen.getImageData(0, 0, side, side).data], side };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), side, side).data).toBe(copied[0]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download one HTML file").click()]);
  await download.saveAs(info.outputPath("board.html"));

  const check = async (within) => {
    const board = await ready(within.locator("grundy-board"));
    await expectAt(board, "nim 3 + kayles 4");
    await expect(board).toHaveAttribute("seed", SEED);
    await expect(board.locator("[part=rules]")).toContainText("Misère");
    await expect(page.locator(`img[src="x"]`)).toHaveCount(0);
  };
  await page.goto(copied[0]).then(() => check(page));
  await embed(copied[1], "").then(() => check(page));
  await embed(copied[2], "").then(() => check(page.frameLocator("iframe")));
  await page.goto(pathToFileURL(info.outputPath("board.html")).href).then(() => check(page));
});

test("an exercise with a deal for each student can be shared", async ({ page, visit }) => {
  const board = await visit("?position=lasker+3+4");
  await button(page, "Share and embed").click();
  await page.getByLabel("Activity").selectOption("P or N?");
  await page.getByLabel("Starts from").selectOption("ask");
  await expect(page.locator("#share-script")).toHaveValue(
    /<grundy-board game="lasker" .*counters="2" task="outcome" seed="ask" variant="[^"]+">/,
  );
  await expect(page.locator("#share-preview").getByLabel("Your name")).toBeVisible();
  expect(await position(board)).toBe("lasker 3 4");
});

test("the script snippet works on another origin with no CORS header, and is a link without its script", async ({
  page,
  visit,
}) => {
  await visit("?position=kayles+3+1&misere&first=computer");
  await share(page, "A new random position each time");
  await page.getByLabel("Activity").selectOption("P or N?");
  const [snippet, link] = [await page.locator("#share-script").inputValue(), await sharedLink(page)];
  const school = await startHost();
  try {
    school.pages["/"] = snippet + snippet;
    await page.goto(school.url);
    await expect(button(page, "P-position")).toHaveCount(2);
    school.pages["/"] = snippet.replace(/<script.*<\/script>/, "");
    await page.reload();
    await expect(page.getByRole("link", { name: "Play this game" })).toHaveAttribute("href", link);
  } finally {
    school.close();
  }
});

test("this position is the board as it stands, and the start can be shared too", async ({ page, visit }) => {
  await play(await visit("?position=nim+3+4+5&opponent=human"), "3 4 1");
  await share(page);
  expect(await shared(page)).toEqual({ position: "nim 3 4 1", opponent: "human" });
  await expect(page.getByText("It is the second player’s turn")).toBeVisible();
  await expectAt(await ready(page.locator("#share-preview grundy-board")), "nim 3 4 1");
  await source(page).selectOption({ label: "The start of this game" });
  expect(await shared(page)).toEqual({ position: "nim 3 4 5", opponent: "human" });
});

test("this position keeps whose turn it is, and follows the computer's reply", async ({ page, visit }) => {
  await page.clock.install();
  const board = await visit("?position=nim+3+4+5&first=computer");
  await expectAt(board, "nim 1 4 5");
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(board, "1 4 2");
  await share(page);
  expect(await shared(page)).toEqual({ position: "nim 1 4 2", first: "computer" });
  await page.clock.runFor(1000);
  expect(await shared(page)).toEqual({ position: "nim 1 3 2" });
});

test("a finished game shares its start, and says so", async ({ page, visit }) => {
  await play(await visit("?position=nim+3"), "0");
  await share(page);
  await expect(page.getByText("This game is over")).toBeVisible();
  await expect(page.getByRole("option", { name: "This position" })).toHaveJSProperty("disabled", true);
  expect(await shared(page)).toEqual({ position: "nim 3" });
});

test("an exercise that shows a refutation shares its question", async ({ page, visit }) => {
  await play(await visit("?position=nim+3+4+5&task=winning-move"), "3 4 1");
  await share(page);
  await expect(page.getByText("so the original question is shared")).toBeVisible();
  expect(await shared(page)).toEqual({ position: "nim 3 4 5", task: "winning-move" });
});

test("a name link is shared as one, or as the position that the name was dealt", async ({ page, visit }) => {
  const board = await visit("?game=nim&task=outcome&seed=ask");
  await share(page);
  expect(await shared(page)).toEqual({ game: "nim", task: "outcome", seed: "ask" });
  await expect(page.getByRole("option", { name: "This position" })).toHaveJSProperty("disabled", true);
  await button(page, "Close").click();
  await board.getByLabel("Your name").fill("Ada");
  await button(board, "Start").click();
  await share(page, "This position");
  expect(await shared(page)).toEqual({ game: "nim", task: "outcome", position: (await state(board)).position });
});

test("choosing who starts is left to the student", async ({ page, visit }) => {
  await visit("?position=nim+3+4+5&first=you");
  await share(page);
  await page.getByLabel("Activity").selectOption("Choose who starts, and win");
  expect(await shared(page)).toEqual({ position: "nim 3 4 5", task: "win" });
});

const offeredTasks = (page) =>
  page.locator("#share-task option:enabled").evaluateAll((options) => options.map(({ value }) => value));

for (const [game, count] of Object.entries({ nim: 9, wythoff: 7, chomp: 5, silver: 5, staircase: 5, hackenbush: 5 })) {
  test(`every task that is offered for ${game} is the task that is handed out`, async ({ page, visit }) => {
    await visit(`?game=${game}&seed=monday`);
    await share(page);
    for (const start of ["current", "ask"]) {
      await source(page).selectOption(start);
      const tasks = (await offeredTasks(page)).filter(Boolean);
      expect(tasks).toHaveLength(count);
      for (const task of tasks) {
        await page.getByLabel("Activity").selectOption(task);
        expect((await shared(page)).task).toBe(task);
        await expect((await ready(page.locator("#share-preview grundy-board"))).locator("[part=error]")).toHaveCount(0);
      }
    }
  });
}

test("the tasks on offer follow the game, and one that the board refused is not chosen", async ({ page, visit }) => {
  const board = await visit("?position=chomp+3+2&task=label-values");
  await share(page);
  await expect(page.locator("#share-task option:checked")).toHaveText("Free play");
  await button(page, "Close").click();
  await board.evaluate((element) => (element.setup = "position=nim+3+2"));
  await share(page);
  expect(await offeredTasks(page)).toContain("label-values");
});

test("new deals have heaps as large as the position's", async ({ page, visit }) => {
  await visit("?position=nim+12+19+27&seed=monday");
  await share(page, "A new random position each time");
  expect(await shared(page)).toEqual({ game: "nim", "heap-size": "28", counters: "3" });
});

test("new deals from a dealt game keep its settings", async ({ page, visit }) => {
  await visit("?game=nim&counters=4&seed=monday");
  await share(page, "A new random position each time");
  expect(await shared(page)).toEqual({ game: "nim", counters: "4" });
});

test("the dialog says when heaps are beyond a deal", async ({ page, visit }) => {
  await visit("?position=nim+12+500");
  await share(page, "A new random position each time");
  await expect(page.getByText("a heap of 500, but dealt heaps stay below 200")).toBeInViewport();
  await source(page).selectOption({ label: "This position" });
  await expect(page.getByText("dealt heaps stay below")).toHaveCount(0);
  await visit("?position=subtraction(300)+500");
  await share(page, "A new random position each time");
  expect(await shared(page)).toEqual({ game: "subtraction(300)", counters: "1" });
  await expect(page.getByText("dealt heaps stay below")).toHaveCount(0);
});

for (const [size, options] of Object.entries({ phone: PHONE, laptop: { viewport: { width: 1280, height: 600 } } })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);

    /** Presses a button at the very foot of the screen, where a message has the least room. */
    async function expectAnswer(page, name, text) {
      const pressed = button(page, name);
      await pressed.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await pressed.click();
      const status = page.getByRole("status").filter({ hasText: text });
      await expect(status).toBeInViewport({ ratio: 1 });
      await expect(pressed).toBeInViewport();
      expect(Math.abs((await status.boundingBox()).y - (await pressed.boundingBox()).y)).toBeLessThan(60);
    }

    for (const [clipboard, text] of Object.entries({ allowed: "Copied.", refused: "did not allow copying" })) {
      test.describe(`with copying ${clipboard}`, () => {
        test.beforeEach(async ({ context }) => {
          if (clipboard === "allowed") await context.grantPermissions(["clipboard-write"]);
          else
            await context.addInitScript(
              () => navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error())),
            );
        });

        test("the dialog answers beside the button", async ({ page, visit }) => {
          await visit("?position=nim+3+4+5");
          await share(page);
          for (const name of ["Copy link", "Copy script snippet", "Copy iframe snippet"])
            await expectAnswer(page, name, text);
          await expectAnswer(page, "Download one HTML file", "Downloaded.");
        });

        test("the lessons' summary answers beside the button", async ({ page, visit }) => {
          await visit("learn.html#progress");
          await expectAnswer(page, "Copy summary", text);
        });
      });
    }
  });
}
