// The element's life: before it is ready, out of the document, after a failed load and after a crash.

import { MODULE, analyze, button, expect, expectAt, listen, position, ready, test } from "./fixtures.js";

test("a listener that repeats the present state is not called for ever", async ({ page, embed }) => {
  await page.clock.install();
  const board = await embed(`<grundy-board position="nim 3 4" opponent="human"></grundy-board>`);
  await board.evaluate((element) => {
    window.calls = 0;
    element.addEventListener("grundy-change", () => {
      if (++window.calls > 50) return;
      Object.assign(element, { theme: "dark", showGrundy: true, setup: element.setup });
      element.removeAttribute("opponent");
      element.setAttribute("opponent", "human");
      element.load(element.save());
      element.redo();
    });
    element.play("3 3");
  });
  await page.clock.runFor(1000);
  const calls = await page.evaluate(() => window.calls);
  expect(calls).toBeGreaterThan(1);
  expect(calls).toBeLessThan(6);
  expect(await position(board)).toBe("nim 3 3");
});

test("whichever of setup and a property is set last wins, before the board is ready too", async ({ page, embed }) => {
  await embed(`<body><script>
    window.assign = (board) => Object.assign(board, { theme: "dark", setup: "position=nim+3+4&misere&first=computer", misere: false, opponent: "human" });
    document.body.append(assign(document.createElement("grundy-board")));
  </script>`);
  await page.evaluate(() => document.body.append(window.assign(document.createElement("grundy-board"))));
  for (const board of await page.locator("grundy-board").all()) {
    expect(await (await ready(board)).evaluate((element) => element.setup)).toBe(
      "position=nim+3+4&opponent=human&first=computer",
    );
  }
});

test("a removed board keeps its setup, and one may be put in a document with no window", async ({ embed }) => {
  const board = await embed(`<grundy-board position="nim 3 4" opponent="human"></grundy-board>`);
  const seen = await board.evaluate(async (element) => {
    const pause = () => new Promise((done) => setTimeout(done));
    element.play("3 3");
    element.remove();
    await pause();
    const { setup } = element;
    document.implementation.createHTMLDocument().body.append(element);
    await pause();
    document.body.append(element);
    return [setup, element.state.position, element.shadowRoot.adoptedStyleSheets.length];
  });
  expect(seen).toEqual(["position=nim+3+4&opponent=human", "nim 3 3", 1]);
});

test("a property reads and clears any spelling of its attribute", async ({ embed }) => {
  const board = await embed(`<grundy-board misère showgrundy heap_size="9"></grundy-board>`);
  expect(await board.evaluate((element) => [element.misere, element.showGrundy, element.heapSize])).toEqual([
    true,
    true,
    "9",
  ]);
  const setup = await board.evaluate(
    (element) => Object.assign(element, { misere: false, showGrundy: false, heapSize: null }).setup,
  );
  expect(setup).toMatch(/^position=[^&]*$/);
});

test("a board that failed to load starts, and is ready, once any load succeeds", async ({
  page,
  host,
  embed,
  errors,
}) => {
  host.alter = (reply, path) => (path.endsWith(".wasm") ? undefined : reply);
  await expect(embed(`<grundy-board position="nim 5"></grundy-board>`)).rejects.toThrow("404");
  host.alter = (reply) => reply;
  await analyze(page, "nim 1");
  expect(await position(await ready(page.locator("grundy-board")))).toBe("nim 5");
  await expect(page.locator("[part=error]")).toHaveCount(0);
  errors.splice(0);
});

/** No input is known to cause a panic, so this has the wasm trap as soon as it draws a heap of 777. */
function trapAt777() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, imports) => {
    for (const functions of Object.values(imports)) {
      for (const [name, original] of Object.entries(functions).filter(([name]) => name.includes("createTextNode"))) {
        functions[name] = (...values) => {
          const node = original(...values);
          if (/\b777\b/.test(node.data)) throw new WebAssembly.RuntimeError("unreachable");
          return node;
        };
      }
    }
    return instantiate(module, imports);
  };
}

const STOPPED = /every board on this page has stopped/;

test("after a panic every board says so, a later one too", async ({ page, embed, errors }) => {
  await page.addInitScript(trapAt777);
  const board = await embed(`<grundy-board></grundy-board>`.repeat(2), MODULE);
  const heard = await listen(page);
  await board.evaluate((element) => (element.position = "nim 777"));
  await page.evaluate(() => document.body.append(document.createElement("grundy-board")));
  await expect(page.locator("[part=error]")).toHaveText([STOPPED, STOPPED, STOPPED]);
  await expect(page.locator("[part=board]")).toHaveCount(0);
  expect((await heard()).map((event) => event.fatal)).toEqual([true, true, true]);
  await expect(board.evaluate((element) => element.undo())).rejects.toThrow(STOPPED);
  await expect(analyze(page, "nim 1")).rejects.toThrow(STOPPED);
  expect(errors.splice(0).filter((text) => !STOPPED.test(text))).toEqual([]);
});

test("the play page does not reopen the game that caused a panic", async ({ page, visit, errors }) => {
  const play = (board, text) => board.evaluate((element, text) => element.play(text), text);
  await play(await visit("?position=nim+3+4&opponent=human"), "3 3");
  await play(await visit("?position=nim+800&opponent=human"), "777");
  await page.addInitScript(trapAt777);
  await page.reload();
  await expect(page.locator("[part=error]")).toHaveText(STOPPED);
  await page.reload();
  await expectAt(await ready(page.locator("grundy-board")), "nim 3 3");
  await expect(button(await visit("?position=nim+800&opponent=human"), "Undo")).toBeDisabled();
  expect(errors.splice(0).filter((text) => !STOPPED.test(text))).toEqual([]);
});

test("the fields for rules take the examples in their own messages", async ({ page, embed }) => {
  for (const [game, label, bad] of [
    ["octal(0.6)", "Octal code", "0.9"],
    ["subtraction(2)", "Subtraction set", "{}"],
    ["take(k = 1)", "Condition", "take()"],
  ]) {
    const board = await embed(`<grundy-board game="${game}" controls="full"></grundy-board>`);
    await board.getByLabel(label).fill(bad);
    await page.keyboard.press("Enter");
    const [, example] = (await board.locator("[part=error]").innerText()).match(/“([^“]*)”\.$/);
    await board.getByLabel(label).fill(example);
    await page.keyboard.press("Enter");
    expect(await position(board)).toContain(example);
  }
});
