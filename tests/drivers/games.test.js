// Whole games in the browsers that Playwright cannot drive unpatched. BROWSER is firefox or webkit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Builder, By, Key } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { fileIn, serve } from "../../scripts/lib/server.js";

const HOST_PAGE = `<!doctype html><iframe sandbox="allow-scripts" width="800" height="600" src="embed.html?position=kayles+3+1&misere&first=computer"></iframe>
  <script>onmessage = ({ data }) => { if (data.type === "grundy-move") window.moved = data.detail.to }</script>`;

let driver, server, webkit;

const TIMEOUT_MS = 30_000;
const POLL_MS = 50;

/** Calls `check` until it does not throw, and gives its result. If time runs out, its last error fails the test. */
async function eventually(check) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(POLL_MS);
  }
}

/** Waits until `read` gives a truthy value, and gives that value. */
const until = (read) => eventually(async () => (await read()) || assert.fail(`Timed out on ${read}`));

before(async () => {
  server = await serve(async (path) =>
    path === "/host.html" ? { body: HOST_PAGE, headers: { "Content-Type": "text/html" } } : fileIn("dist", path),
  );
  if (process.env.BROWSER === "webkit") {
    const port = await findFreePort();
    webkit = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
    driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
  } else {
    const options = new firefox.Options().setBinary(process.env.FIREFOX).addArguments("-headless");
    driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(new firefox.ServiceBuilder(process.env.GECKODRIVER))
      .build();
  }
  await driver.manage().window().setRect({ width: 1200, height: 950 });
});

after(async () => {
  await driver?.quit();
  webkit?.kill();
  server?.close();
});

const inBoard = (code, ...values) =>
  driver.executeScript(`const board = document.querySelector("grundy-board"); return ${code}`, ...values);
/** The board's state, once it has a game. */
const state = () => until(() => inBoard("board.state.position && board.state"));

async function point(selector) {
  const box = await eventually(async () => {
    const box = await inBoard(
      "board.shadowRoot.querySelector(arguments[0])?.getBoundingClientRect().toJSON()",
      selector,
    );
    assert.ok(box?.width || box?.height, `${selector} is not drawn`);
    return box;
  });
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2), duration: 30 };
}

const drag = (from, to) => async () =>
  driver
    .actions()
    .move(await point(from))
    .press()
    .move(await point(to))
    .release()
    .perform();
const clicks =
  (...selectors) =>
  async () => {
    for (const selector of selectors)
      await driver
        .actions()
        .move(await point(selector))
        .press()
        .release()
        .perform();
  };
const keys =
  (selector, ...pressed) =>
  async () => {
    await eventually(async () => {
      await inBoard("board.shadowRoot.querySelector(arguments[0]).focus()", selector);
      assert.ok(await inBoard("board.shadowRoot.activeElement.matches(arguments[0])", selector));
    });
    await driver
      .actions()
      .sendKeys(...pressed)
      .perform();
  };
const chip = (square) => `button[part=chip][data-square="${square}"]`;
const square = (square) => `[part=square][data-square="${square}"]`;
const token = (heap, index) => `[data-heap="${heap}"] [data-from="${index}"]`;
const BAR = "[part=move-bar]";

/** Each game's moves win whatever the computer replies. */
const GAMES = {
  "Scoring by dragging": ["position=scoring(1)+3", drag(chip(3), square(2)), drag(chip(1), square(0))],
  "Scoring by clicks": ["position=subtraction(2)+6", clicks(chip(6), square(4)), clicks(chip(2), square(0))],
  "Scoring by keys": [
    "position=scoring(3)+4&misere",
    keys(chip(4), Key.ENTER, Key.ARROW_LEFT, Key.ARROW_LEFT, Key.ENTER),
  ],
  "Nim by dragging": ["position=nim+1+4", drag(token(4, 1), BAR), drag(token(1, 0), BAR)],
  "Lasker's Nim by a split": [
    "position=lasker+2&misere&opponent=human",
    drag(".scissors", token(2, 0)),
    clicks(token(1, 0), ".bar .primary"),
    keys('[data-heap="1"] .handle', Key.SPACE, Key.SPACE),
  ],
  "misère Kayles, searched, by a sweep": ["position=kayles+3&misere&show-grundy", drag(token(3, 0), token(3, 1))],
  "the Silver Dollar game by dragging": ["position=silver+0+5", drag(chip(5), square(1))],
  "Twins by a drag from coin to coin": ["position=twins+HTH", drag('[data-spot="2 0"]', '[data-spot="0 0"]')],
  "Hackenbush by clicks": ["position=hackenbush+0-1+1-2&show-grundy", clicks('[data-spot="0 0"]', ".bar .primary")],
  "Wythoff's game by dragging": ["position=wythoff+4+4&show-grundy", drag(chip("4 4"), square("0 0"))],
};

for (const [name, [query, ...moves]] of Object.entries(GAMES)) {
  test(name, async () => {
    await driver.get(`${server.url}?${query}`);
    await point(".handle, [part=chip], .spot");
    for (const move of moves) {
      const before = await state();
      await move();
      await until(async () => (await state()).position !== before.position);
      await until(async () => (await state()).turn !== "computer");
      await until(() => inBoard("board.shadowRoot.getAnimations().length === 0"));
    }
    await eventually(async () => assert.equal((await state()).winner, query.includes("human") ? "second" : "you"));
  });
}

test("a sandboxed embed searches, moves and reports", async () => {
  await driver.get(`${server.url}host.html`);
  assert.equal(await until(() => driver.executeScript("return window.moved")), "kayles 1 1 1");
});

test("the explorer proves a period, from a server and from a folder", async () => {
  for (const site of [server.url, `${pathToFileURL(resolve("dist"))}/`]) {
    await driver.get(`${site}explore.html?game=0.127&count=100000`);
    await until(async () => (await driver.findElement(By.css("main")).getText()).includes("4 from heap 46,578"));
  }
});

test("a lesson's exercise is checked and counted", async () => {
  await driver.get(`${server.url}learn.html`);
  const expectSummary = (pattern) =>
    eventually(async () => assert.match(await driver.findElement(By.id("summary")).getAttribute("value"), pattern));
  // The page hears answers only once it has written its summary.
  await expectSummary(/: 0 of \d+ exercises solved/);
  await driver.executeScript(
    `const board = document.getElementById("make-a-pair");
    return customElements.whenDefined("grundy-board").then(() => board.ready).then(() => board.play("5 5"))`,
  );
  await expectSummary(/: 1 of \d+ exercises solved/);
});
