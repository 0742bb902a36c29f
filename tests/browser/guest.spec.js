import { resolve } from "node:path";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { MODULE, analyze, button, chip, expect, expectAt, position, ready, set, startHost, test } from "./fixtures.js";
import { keys, mouse, playOut } from "./hands.js";

const BOARD = `<grundy-board position="scoring(3) 2 7"></grundy-board>`;
const STANDALONE = `<script src="/site/grundy-board.standalone.js"></script>`;
const wins = async (board) => expect(await playOut(board, mouse)).toBe("you");
const withHeaders = (headers) => (reply) => ({ ...reply, headers: { ...reply.headers, ...headers } });

test("thirty boards are independent and share one download, however often the script is included", async ({
  page,
  host,
  embed,
}) => {
  const board = await embed(BOARD.repeat(30), MODULE + MODULE.replace(".js", ".js?again"));
  await page.addScriptTag({ url: "/site/grundy-board.standalone.js" });
  await mouse(board, "scoring(3) 2 6");
  const positions = await page
    .locator("grundy-board")
    .evaluateAll((boards) => boards.map((board) => board.state.position));
  expect(positions.filter((text) => text === "scoring(3) 2 7")).toHaveLength(29);
  expect(host.requests.filter((path) => /wasm|solver|worker|tools/.test(path))).toEqual(["/site/grundy-board.wasm"]);
});

test("a board that is added late, moved, or taken out and put back keeps its game", async ({ page, embed }) => {
  await page.clock.install();
  await embed(`<div id="a"></div><div id="b"></div>`);
  await page.evaluate(async () => {
    const board = Object.assign(document.createElement("grundy-board"), { position: "nim 1 2" });
    window.a.append(board);
    await board.ready;
    board.play("1 1");
    window.b.append(board);
    board.remove();
    window.board = board;
  });
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => window.board.state)).toMatchObject({ position: "nim 1 1", turn: "computer" });
  await page.evaluate(() => {
    window.board.showGrundy = true;
    window.a.append(window.board);
  });
  await expect(page.locator("[part=overlay]")).toBeVisible();
  await wins(page.locator("grundy-board"));
});

test("a removed board leaves no timer, listener or node behind", async ({ page, embed }) => {
  await page.clock.install();
  await embed("");
  const session = await page.context().newCDPSession(page);
  const addAndRemoveBoards = async () => {
    await page.evaluate(async () => {
      for (let round = 0; round < 40; round++) {
        document.body.innerHTML = `<grundy-board first="computer" controls="full" show-grundy></grundy-board>`;
        document.body.firstChild.addEventListener(
          "grundy-move",
          () => document.body.firstChild || console.error("moved after removal"),
        );
        await document.body.firstChild.ready;
      }
      document.body.innerHTML = "";
    });
    await page.clock.runFor(2000);
  };
  const countLiveObjects = async () => {
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  };
  await addAndRemoveBoards();
  const before = await countLiveObjects();
  await addAndRemoveBoards();
  // The browser may hold on to the last board until it has drawn the page again.
  await expect(async () => {
    const after = await countLiveObjects();
    for (const kind of Object.keys(before)) expect(after[kind], kind).toBeLessThanOrEqual(before[kind]);
  }).toPass({ timeout: 10_000 });
});

test("boards that are first shown from details or a hidden tab work", async ({ page, embed }) => {
  const board = await embed(`<details><summary>Open</summary>${BOARD}</details><div hidden>${BOARD}</div>`);
  await page.getByText("Open").click();
  await wins(board);
  await page.evaluate(() => (document.querySelector("div").hidden = false));
  await wins(page.locator("grundy-board").last());
});

test("hostile CSS changes nothing inside, nothing leaks out, and the container sets the size", async ({
  page,
  embed,
}) => {
  const layout = async (css, direction) => {
    const board = await embed(
      `<style>${css}</style><button class="chip">Mine</button><div dir="${direction}" style="width:400px">${BOARD}</div>`,
    );
    const boxes = await board
      .locator("[part], button")
      .evaluateAll((all) =>
        all
          .map((element) => element.getBoundingClientRect())
          .map((box, _, [first]) => [box.x - first.x, box.y - first.y, box.width, box.height].map(Math.round)),
      );
    expect((await board.boundingBox()).width).toBe(400);
    return boxes;
  };
  const plain = await layout("", "ltr");
  await expect(page.getByText("Mine")).toHaveCSS("position", "static");
  expect(
    await layout(
      "* { box-sizing: content-box; font-size: 12px; line-height: 3; letter-spacing: 4px; text-align: right; text-transform: uppercase }",
      "rtl",
    ),
  ).toEqual(plain);
  await wins(page.locator("grundy-board"));
});

test("it submits no form, and leaves focus, scroll, storage and the address alone", async ({ page, host, embed }) => {
  const full = `<grundy-board position="nim 1 1" first="computer" controls="full"></grundy-board>`;
  const board = await embed(`<input autofocus><form action="/sent"><p style="height:200vh"></p>${full}</form>`);
  await expect(board.locator("[part=status]")).toContainText("Your move");
  await expect(page.locator("input").first()).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(board, "New deal").click();
  await set(board, "Position", "nim 4");
  await expectAt(board, "nim 4");
  const traces = async () => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    await navigator.serviceWorker.getRegistrations(),
    location.href,
  ];
  expect(await page.evaluate(traces)).toEqual([0, 0, "", [], host.url]);
});

test("in a reveal.js deck drags land true, and the board's keys do not turn the slide", async ({ page, embed }) => {
  await page.setViewportSize({ width: 700, height: 520 });
  const board =
    await embed(`<link rel="stylesheet" href="/reveal.js/dist/reveal.css"><script src="/reveal.js/dist/reveal.js"></script>
    <div class="reveal"><div class="slides"><section>Before</section>
    <section><grundy-board position="scoring(3) 2 7 + nim 4" opponent="human"></grundy-board></section><section>After</section></div></div>`);
  await page.evaluate(() => window.Reveal.initialize({ transition: "none" }).then(() => window.Reveal.slide(1)));
  expect(await page.evaluate(() => window.Reveal.getScale())).toBeLessThan(0.8);
  const box = await chip(board, 7).boundingBox();
  await page.mouse.move(box.x + 9, box.y + 9);
  await page.mouse.down();
  await page.mouse.move(box.x - 91, box.y + 9, { steps: 3 });
  await expect.poll(async () => Math.abs(box.x - 100 - (await chip(board, 7).boundingBox()).x)).toBeLessThan(2);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  // Hovering over a moving chip would scroll the deck, which reveal.js undoes up to a second later.
  await expect.poll(() => chip(board, 7).boundingBox()).toEqual(box);
  await mouse(board, "scoring(3) 2 4 + nim 4");
  await keys(board, "scoring(3) 2 1 + nim 4");
  await button(board, "Heap C: 4 tokens").press("Space");
  await board.getByRole("textbox", { name: "Take" }).fill("");
  await board.getByRole("textbox", { name: "Take" }).pressSequentially(" 3\n");
  await expectAt(board, "scoring(3) 2 1 + nim 1");
  expect(await page.evaluate(() => [window.Reveal.getIndices().h, window.Reveal.isOverview()])).toEqual([1, false]);
  await page.keyboard.press("PageDown");
  expect(await page.evaluate(() => window.Reveal.getIndices().h)).toBe(2);
});

test("a wrong MIME type and a strict Content-Security-Policy do no harm", async ({ page, host, embed, visit }) => {
  const policy = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  host.alter = (reply, path) => withHeaders(path.endsWith(".wasm") ? { "Content-Type": "text/plain" } : policy)(reply);
  for (const script of [MODULE, STANDALONE]) {
    await wins(await embed(BOARD, script));
    expect((await analyze(page, "dawson 2", true)).outcome).toBe("P");
  }
  for (const path of ["embed.html?game=wythoff", "learn.html", ""]) await visit(path);
  await button(page, "Share and embed").click();
  await expect(page.locator("#share-qr canvas")).toBeVisible();
});

test("the module works from another origin, solver and all", async ({ embed }) => {
  const other = await startHost();
  other.alter = withHeaders({ "Access-Control-Allow-Origin": "*" });
  const board = await embed(
    `<grundy-board position="kayles 3 + nim 1" misere first="computer"></grundy-board>`,
    MODULE.replace("/site/", `${other.url}site/`),
  );
  await expectAt(board, "kayles 1 1 + nim 1");
  other.close();
});

test("the standalone script and the whole site work from file://", async ({ page, errors }, info) => {
  const site = pathToFileURL(resolve("dist")).href;
  writeFileSync(info.outputPath("page.html"), `<script src="${site}/grundy-board.standalone.js"></script>${BOARD}`);
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  await wins(await ready(page.locator("grundy-board")));
  expect(errors).toEqual([]);
  await page.goto(`${site}/index.html?position=nim+1+2`);
  await expectAt(await ready(page.locator("grundy-board")), "nim 1 2");
  await page.goto(`${site}/explore.html?game=0.127&count=100000`);
  await expect(page.locator(".findings")).toContainText("4 from heap 46,578");
  // The browser reports the module that it refused, before the page turns to the standalone script.
  expect(errors.splice(0).filter((text) => !/CORS|ERR_FAILED/.test(text))).toEqual([]);
});

test("child content shows until the board is ready, and a failed load says so", async ({ page, host, errors }) => {
  host.pages["/"] = `${MODULE}<grundy-board>Fallback</grundy-board>`;
  const board = page.locator("grundy-board");
  for (const loads of [true, false]) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    host.alter = async (reply, path) => (path.endsWith(".wasm") ? held.then(() => (loads ? reply : undefined)) : reply);
    await page.goto(host.url);
    const shown = () => board.evaluate((element) => element.firstChild.assignedSlot !== null);
    expect(await shown()).toBe(true);
    release();
    await expect(board.locator(loads ? "[part=board]" : "[part=error]")).toBeVisible();
    expect(await shown()).toBe(!loads);
  }
  await expect(board.locator("[part=error]")).toContainText("could not load");
  await expect(ready(board)).rejects.toThrow("404");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
  expect(await position(board)).toBe("");
});

for (const [width, height] of [
  [700, 500],
  [320, 420],
]) {
  test(`embed.html plays in a ${width} by ${height} sandbox with no CORS header, reports, and fits`, async ({
    page,
    embed,
  }) => {
    const other = await startHost();
    await embed(
      `<script>heard = []; onmessage = (event) => heard.push(event.data)</script>
      <iframe sandbox="allow-scripts" width="${width}" height="${height}" src="${other.url}site/embed.html?position=kayles+3+1&amp;amp;misère&amp;amp;show-grundy"></iframe>`,
      "",
    );
    const board = await ready(page.frameLocator("iframe").locator("grundy-board"));
    await expect(board.locator(".verdict")).toBeVisible();
    await expect(board.locator("[part=controls]")).toBeInViewport({ ratio: 1 });
    await expect(board.locator("[part=board]")).toBeInViewport({ ratio: 1 });
    const smallestText = (all) =>
      Math.min(
        ...all.map(
          (each) =>
            (parseFloat(getComputedStyle(each).fontSize) * each.getBoundingClientRect().width) / each.offsetWidth,
        ),
      );
    expect(
      await board.locator(":is(p, button, th, td, small):not(.spoken):visible").evaluateAll(smallestText),
    ).toBeGreaterThan(11.5);
    await board.getByLabel("Show Grundy values").uncheck();
    await button(board, "Row A: 3 pins").click();
    await board.getByLabel("Split after").fill("1");
    await page.keyboard.press("Enter");
    const heard = () => page.evaluate(() => window.heard);
    await expect.poll(heard).toContainEqual({
      source: "grundy-board",
      type: "grundy-move",
      detail: { by: "you", from: "kayles 3 1", to: "kayles 1 1 1" },
    });
    const { height: wanted } = (await heard()).find((message) => message.subject === "lti.frameResize");
    expect(await heard()).toContainEqual({ source: "grundy-board", type: "grundy-resize", detail: { height: wanted } });
    expect(other.requests).not.toContain("/site/service-worker.js");
    other.close();
  });
}
