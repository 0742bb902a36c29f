import { readFileSync } from "node:fs";
import { MODULE, PHONE, button, expect, expectAt, ready, test } from "./fixtures.js";
import { tabTo, touchScreen } from "./hands.js";

const STANDALONE = `<script src="/site/grundy-board.standalone.js"></script>`;
const SOLVER = "**/grundy-solver*.wasm";

/** Presses an export button, and gives the name and the text of the file. */
async function exported(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "latin1") };
}

/** The page scrolls to a board some time after a heap is chosen. Gives a function that waits for that. */
async function watchScrolling(page) {
  await page.evaluate(() => {
    const { scrollIntoView } = Element.prototype;
    Element.prototype.scrollIntoView = function (options) {
      scrollIntoView.call(this, options);
      this.toggleAttribute("data-scrolled-to", true);
    };
  });
  return () => expect(page.locator("grundy-board")).toHaveAttribute("data-scrolled-to");
}

for (const [where, script, workers] of [
  ["a worker", MODULE, true],
  ["the page's thread", STANDALONE, false],
]) {
  test(`sequence() in ${where}: values, periods, progress, cancelling and refusals`, async ({ page, embed }) => {
    let started = false;
    page.on("worker", () => (started = true));
    await embed("", script);
    const results = await page.evaluate(async () => {
      const { sequence } = window.GrundyBoard ?? (await import("/site/grundy-board.js"));
      const brief = ({ values, period }) => [
        values.constructor.name,
        values.length,
        values.at(-1),
        period && Object.values(period),
      ];
      const refusal = (...request) => sequence(...request).catch((error) => error instanceof Error && error.message);
      const stop = new AbortController();
      const seen = [];
      let frames = 0;
      requestAnimationFrame(function count() {
        if (++frames > 20 && seen.at(-1)?.secondsLeft) stop.abort();
        else requestAnimationFrame(count);
      });
      const cancelled = await sequence("0.04", 2 ** 25, {
        signal: stop.signal,
        onProgress: (report) => seen.push(report),
      }).catch((error) => error.name);
      return {
        cancelled: [cancelled, seen.at(-1).done === seen.at(-1).values.length, seen.at(-1).secondsLeft > 60],
        kayles: brief(await sequence("kayles", 2 ** 25)),
        lasker: brief(await sequence("Lasker's Nim", 1000)),
        short: brief(await sequence("kayles", 60)),
        long: brief(await sequence("0.16", 509_622)),
        refusals: [
          await refusal("kayles", 2 ** 25 + 1),
          await refusal("kayles", 2.5),
          await refusal("kayles", -1),
          await refusal("wythoff", 9),
          await refusal("octal(0.9)", 9),
        ],
      };
    });
    expect(results).toEqual({
      cancelled: ["AbortError", true, true],
      kayles: ["Uint32Array", 2 ** 25, 2, [71, 12, 0]],
      lasker: ["Uint32Array", 1000, 1000, [1, 4, 4]],
      short: ["Uint32Array", 60, 7, null],
      long: ["Uint32Array", 509_622, 3, [105_351, 149_459, 0]],
      refusals: [/2\^25/, /whole number/, /whole number/, /one heap/, /not an octal code/].map((cause) =>
        expect.stringMatching(cause),
      ),
    });
    expect(started).toBe(workers);
  });
}

test("the explorer reports, zooms, plays a point and exports", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html?game=dawson&count=200`);
  await expect(page.locator(".findings dd")).toHaveText([
    "34 from heap 53, proved",
    "9, first at heap 86",
    /^Infinitely many, \d+ of them below heap 200: 0, 1, 5, 9, 15, 21/,
  ]);
  const [plot, box] = [page.locator("canvas"), await page.locator("canvas").boundingBox()];
  await page.mouse.move(box.x + 300, box.y + 100);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(plot).not.toHaveAttribute("data-span", "200");
  const before = Number(await plot.getAttribute("data-from"));
  await page.mouse.down();
  await page.mouse.move(box.x + 200, box.y + 100, { steps: 3 });
  await page.mouse.up();
  expect(Number(await plot.getAttribute("data-from"))).toBeGreaterThan(before);
  await button(page, "Whole").click();
  const scrolled = await watchScrolling(page);
  await plot.click({ position: { x: 24 + (box.width - 38) * (86.5 / 200), y: 36 } });
  await expectAt(await ready(page.locator("grundy-board")), "dawson 86");
  await scrolled();

  expect(await exported(page, "Export CSV")).toEqual({
    name: "dawson.csv",
    text: expect.stringMatching(/^n,g,outcome,rules,note\n0,0,P,"dawson",\n1,0,P,,\n2,1,N,,\n(\d+,\d,[PN],,\n){197}$/),
  });
  await expect(page.getByText("Exported.", { exact: true })).toBeInViewport();
  expect((await exported(page, "Export b-file")).text).toMatch(/^#.*\n0 0\n1 0\n2 1\n(\d+ \d\n){197}$/);
  expect((await exported(page, "Export PNG")).text).toMatch(/^.PNG[^]{5000}/);
});

test("every export of a partial run says that it is partial", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html?game=0.04&count=2^25`);
  await expect(page.locator(".progress")).toContainText(/About .* left/);
  await button(page, "Cancel").click();
  await expect(page.locator("#outcome")).toContainText("Stopped after");
  const reached = Number((await page.locator("#outcome").innerText()).match(/[\d,]+/)[0].replaceAll(",", ""));
  const note = `Partial run: the first ${reached} of 33554432 values.`;

  const csv = await exported(page, "Export CSV");
  const rows = csv.text.trimEnd().split("\n").slice(1);
  expect([csv.name, rows[0], rows.length]).toEqual([
    "octal-0.04-partial.csv",
    `0,0,P,"octal(0.04)","${note}"`,
    reached,
  ]);
  await expect(page.locator("#exporting")).toHaveText("Partial run exported.");
  expect((await exported(page, "Export b-file")).text.split("\n", 3)).toEqual([
    "# Grundy values of octal(0.04)",
    `# ${note}`,
    "0 0",
  ]);
  await expect(page.locator("#exporting")).toHaveText("Partial run exported.");
  expect((await exported(page, "Export PNG")).name).toBe("octal-0.04-partial.png");
});

test.describe("a run with no values", () => {
  // A service worker would answer the solver's download before the test could.
  test.use({ serviceWorkers: "block" });

  const results = (page) => page.locator(".findings, canvas, .values");

  test("has no findings when its download fails, and can be tried again", async ({ page, host, errors }) => {
    await page.route(SOLVER, (route) => route.abort());
    await page.goto(`${host.url}site/explore.html`);
    await expect(page.locator("#outcome")).toHaveText("Stopped before any value was computed.");
    await expect(page.locator("#failure")).toContainText("press Compute to try again");
    await expect(results(page)).toHaveCount(0);
    await expect(page.getByRole("textbox", { name: "Rules" })).toHaveAttribute("aria-invalid", "false");

    await page.unroute(SOLVER);
    await button(page, "Compute").click();
    await expect(page.locator(".findings")).toContainText("12 from heap 71");
    await expect(page.locator("#failure")).toHaveCount(0);
    expect(errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  });

  test("has no findings while it waits, nor once it is cancelled", async ({ page, host }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(SOLVER, (route) => released.then(() => route.continue()));
    await page.goto(`${host.url}site/explore.html`);
    await expect(page.locator(".findings dd")).toHaveText(Array(3).fill("No values yet"));
    await expect(button(page, "Export CSV")).toBeDisabled();
    await button(page, "Cancel").click();
    await expect(page.locator("#outcome")).toHaveText("Stopped before any value was computed.");
    await expect(results(page)).toHaveCount(0);

    release();
    await button(page, "Compute").click();
    await expect(page.locator(".findings")).toContainText("12 from heap 71");
  });
});

test("new rules lower a count that is left over from an example, and say so", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html`);
  const [rules, count] = [page.getByRole("textbox", { name: "Rules" }), page.getByRole("textbox", { name: "Values" })];
  await button(page, "0.16").click();
  await expect(count).toHaveValue("600,000");
  await rules.fill("take(k <= 2)");
  await rules.press("Enter");
  await expect(count).toHaveValue("10,001");
  await expect(count).toHaveAttribute("aria-invalid", "false");
  await expect(page.locator(".progress")).toContainText("up to 10,001 values, so the count was lowered");
  await expect(page).toHaveURL(/game=take.*count=10001/);
});

test("by keyboard alone: bad input keeps the result, a long run is cancelled, a heap is played", async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}site/explore.html`);
  const enter = async (locator, text = "") => {
    await tabTo(locator);
    await page.keyboard.type(`${text}\n`);
  };
  const [rules, count] = [page.getByRole("textbox", { name: "Rules" }), page.getByRole("textbox", { name: "Values" })];
  await enter(rules, "chomp");
  await expect(rules).toHaveAccessibleDescription(/one heap/);
  await expect(page.locator(".findings")).toContainText("12 from heap 71");
  await enter(count, "2^25");
  await enter(rules, "0,04");
  await expect(page.locator(".progress")).toContainText(/About .* left/);
  await enter(button(page, "Cancel"));
  await expect(page.locator("#outcome")).toContainText("Stopped after");
  const reached = Number((await page.locator("#outcome").innerText()).match(/[\d,]+/)[0].replaceAll(",", ""));
  await expect(page.locator("canvas")).toHaveAttribute("data-span", String(reached));
  await enter(page.locator("canvas"), "+");
  await expect(page.locator("canvas")).toHaveAttribute("data-span", String(reached >> 1));
  await enter(page.getByRole("button", { name: /^Heap 9:/ }));
  await expectAt(await ready(page.locator("grundy-board")), "octal(0.04) 9");
});

test("the wheel scrolls the page, and a right-click plays nothing", async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 700 });
  await page.goto(`${host.url}site/explore.html`);
  await page.locator("canvas").click({ button: "right" });
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(page.locator("canvas")).toHaveAttribute("data-span", "300");
  await expect(page.locator("grundy-board")).toHaveCount(0);
});

test("it counts P-positions truthfully, offers to go further, and Back retraces each sequence", async ({
  page,
  host,
}) => {
  const findings = page.locator(".findings");
  await page.goto(`${host.url}site/explore.html?game=kayles&count=60`);
  await expect(findings).toContainText("1 below heap 60: 0");
  await button(page, "Go further, to 600 values").click();
  await expect(findings).toContainText(/12 from heap 71.*1 in all: 0/);
  await button(page, "dawson").dblclick();
  await expect(findings).toContainText("34 from heap 53");
  await page.goBack();
  await expect(findings).toContainText("12 from heap 71");
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Values" })).toHaveValue("60");
  await page.goForward();
  await page.goForward();
  await expect(findings).toContainText("34 from heap 53");
});

test("a game from the rule builder links to its sequence", async ({ page, visit }) => {
  await visit("");
  await page.getByText("Invent your own rules").click();
  await page.getByLabel("Take 1, leaving two heaps").uncheck();
  await page.getByRole("link", { name: /sequence/ }).click();
  await expect(page.getByRole("textbox", { name: "Rules" })).toHaveValue("octal(0.37)");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const AN_HOUR_MS = 3_600_000;

  test("a tap, or two, opens the heap that was tapped, and a pinch zooms", async ({ page, host }) => {
    await page.clock.install({ time: 0 });
    await page.goto(`${host.url}site/explore.html?game=nim&count=40`);
    await expect(page.locator("#outcome")).toHaveText("Done: 40 values.");
    const plot = page.locator("canvas");
    await plot.scrollIntoViewIfNeeded();
    const box = await plot.boundingBox();
    const point = {
      x: box.x + 31 + (box.width - 45) * (15.5 / 40),
      y: box.y + box.height - 54 - (box.height - 90) * (15 / 39),
    };
    const touch = await touchScreen(page);
    const scrolled = await watchScrolling(page);
    // By the page's clock the taps are 200 ms apart, however slow the machine is.
    await page.clock.pauseAt(AN_HOUR_MS);
    await page.touchscreen.tap(point.x, point.y);
    await page.clock.runFor(200);
    await page.touchscreen.tap(point.x, point.y);
    await page.clock.resume();
    await scrolled();
    await expectAt(await ready(page.locator("grundy-board")), "nim 15");
    await expect(page.locator("grundy-board")).toBeInViewport();

    await plot.scrollIntoViewIfNeeded();
    const y = (await plot.boundingBox()).y + 100;
    const fingers = (apart) => [180 - apart, 180 + apart].map((x, id) => ({ x, y, id }));
    await touch("touchStart", ...fingers(30));
    for (const apart of [50, 70, 90]) await touch("touchMove", ...fingers(apart));
    await touch("touchEnd");
    await expect.poll(async () => Number(await plot.getAttribute("data-span"))).toBeLessThan(20);
    await expectAt(page.locator("grundy-board"), "nim 15");
  });
});
