import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { button, expect, expectAt, position, ready, test } from "./fixtures.js";

const SEED = `"><img src=x></script>&'`;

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
    /<grundy-board game="lasker" counters="2" task="outcome" seed="ask">/,
  );
  await expect(page.locator("#share-preview").getByLabel("Your name")).toBeVisible();
  expect(await position(board)).toBe("lasker 3 4");
});
