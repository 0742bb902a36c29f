import { analyze, button, expect, expectAt, listen, position, state, test } from "./fixtures.js";

test("methods, state and events", async ({ page, embed }) => {
  const board = await embed(`<grundy-board position="lasker 3" opponent="human"></grundy-board>`);
  const heard = await listen(page);
  const after = await board.evaluate((element) => {
    const seen = [];
    for (const act of [
      () => element.play("lasker 2 1"),
      element.undo,
      element.redo,
      element.restart,
      () => element.play("0"),
    ]) {
      act.call(element);
      seen.push(Object.values(element.state).join());
    }
    return seen;
  });
  expect(after).toEqual([
    "lasker 2 1,second,",
    "lasker 3,first,",
    "lasker 2 1,second,",
    "lasker 3,first,",
    "lasker 0,,first",
  ]);
  expect(await heard()).toEqual([
    { type: "move", by: "first", from: "lasker 3", to: "lasker 2 1" },
    { type: "move", by: "first", from: "lasker 3", to: "lasker 0" },
    { type: "over", winner: "first" },
  ]);
  await board.evaluate((element) => element.restart());
  await expect(board.evaluate((element) => element.play("lasker 4"))).rejects.toThrow("illegal move");
});

test("a listener may move, change or remove the board", async ({ page, embed }) => {
  const board = await embed(`<grundy-board position="nim 3" opponent="human"></grundy-board>`);
  const heard = await listen(page);
  await board.evaluate((element) => {
    element.addEventListener("grundy-move", ({ detail }) => detail.to === "nim 2" && element.play("0"));
    element.addEventListener("grundy-over", () => {
      element.position = "kayles 4";
      element.remove();
    });
    element.play("2");
  });
  expect((await heard()).map((event) => event.to ?? event.winner)).toEqual(["nim 2", "nim 0", "second"]);
});

test("attributes are live; looks keep the game, and a bad value keeps it too", async ({ page, embed }) => {
  const board = await embed(
    `<grundy-board position="nim 3 4" opponent="human"></grundy-board><grundy-board></grundy-board>`,
  );
  const heard = await listen(page);
  const change = (attributes) =>
    board.evaluate((element, attributes) => Object.assign(element, attributes).state.position, attributes);
  await board.evaluate((element) => element.play("3 3"));
  expect(await change({ theme: "dark", showGrundy: true, controls: "none" })).toBe("nim 3 3");
  await expect(board.getByLabel("Show Grundy values")).toHaveCount(0);
  expect(await change({ position: "chess 4" })).toBe("nim 3 3");
  await expect(page.locator("[part=error]")).toHaveText([/The known games are scoring, subtraction, nim, lasker/]);
  expect(await heard()).toMatchObject([
    { type: "move" },
    { type: "error", message: expect.stringContaining("“chess”") },
  ]);
  expect(await change({ position: "4 5", game: "kayles", controls: "full", hints: "off" })).toBe("kayles 4 5");
  await expect(page.locator("[part=error]")).toHaveCount(0);
  await expect(button(board, "Hint")).toHaveCount(0);
});

test("attributes as editors mangle them mean what the clean ones do", async ({ page, embed }) => {
  const tags = [
    `GAME="NIM" POSITION="3&nbsp;4" misère Opponent=" Human "`,
    `game=“nim” position=“3\u00a04” MISÈRE=“true” opponent=‘human’ show-grundy=“false”`,
    `position=“Nim 3, 4”\u00a0 \u00a0misere opponent="human"`,
  ];
  await embed(tags.map((tag) => `<grundy-board ${tag}></grundy-board>`).join(""));
  for (const board of await page.locator("grundy-board").all()) {
    expect(await state(board)).toEqual({ position: "nim 3 4", turn: "first", winner: null });
    await expect(board.locator("[part=rules]")).toContainText("Misère");
  }
  await expect(page.locator("[part=error], [part=overlay]")).toHaveCount(0);
  await expect(page.locator("[part=note]")).toHaveText([/curly quotes/]);
});

test("markup in an attribute stays text", async ({ page, embed }) => {
  const board = await embed(`<grundy-board theme="<img src=x>" max-step="<b>" seed="<script>"></grundy-board>`);
  await expect(board.locator("[part=error]")).toHaveText([/“<b>”/, /“<img src=x>”/]);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a seed repeats, and seed=ask gives each name its own position", async ({ page, embed }) => {
  const board = await embed(`<grundy-board seed="a"></grundy-board>`);
  expect(await position(board)).toBe("scoring(3) 13 6 12");
  const dealt = [];
  for (const name of ["Ada", " ADA ", "Zoë", "ZOE\u0308"]) {
    await embed(`<grundy-board game="nim" task="outcome" seed="ask"></grundy-board>`);
    await expect(page.locator("[part=heap]")).toHaveCount(0);
    await board.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await expect(board.locator(":focus")).toHaveCount(1);
    dealt.push(await position(board));
  }
  expect(dealt).toEqual(["nim 1 8 5", "nim 1 8 5", dealt[2], dealt[2]]);
  expect(dealt[2]).not.toBe(dealt[0]);
});

test("parts and custom properties take a page's styles", async ({ embed }) => {
  const board = await embed(
    `<style>grundy-board { --grundy-chip: rgb(1, 2, 3) } ::part(square) { background: rgb(4, 5, 6) }</style><grundy-board></grundy-board>`,
  );
  for (const chip of await board.locator("[part=chip]").all())
    await expect(chip).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(board.locator("[part=square]").first()).toHaveCSS("background-color", "rgb(4, 5, 6)");
});

test("analyze answers, and rejects with the cause", async ({ page, embed }) => {
  await embed("");
  expect(await analyze(page, "Nim (12, 19, 27)")).toEqual({
    outcome: "N",
    grundy: 4,
    parts: [12, 19, 27],
    winningMoves: ["nim 8 19 27"],
  });
  expect(await analyze(page, "nim 2 + kayles 5", true)).toEqual({
    outcome: "N",
    grundy: 6,
    parts: [2, 4],
    winningMoves: ["nim 1 + kayles 5", "nim 2 + kayles 1 3"],
  });
  // tests/engine holds these two to a plain search.
  expect((await analyze(page, "dawson 50", true)).outcome).toBe("P");
  expect((await analyze(page, "grundy 50", true)).outcome).toBe("P");
  expect(await analyze(page, "misère Kayles 9000, 9000")).toMatchObject({ outcome: "P", winningMoves: [] });
  expect((await analyze(page, "misère Nim (1, 1, 5)")).winningMoves).toEqual(["nim 1 1 1"]);
  expect((await analyze(page, "subtraction(1, 2, . . . , 6) 31")).winningMoves).toEqual([
    "subtraction(1,2,3,4,5,6) 28",
  ]);
  await expect(analyze(page, `octal(4.${"04".repeat(16)})${" 10000".repeat(1601)}`)).rejects.toThrow(
    "limit is 200,000",
  );
  await expect(analyze(page, "nim 10001")).rejects.toThrow("The limit is 10,000");
  await expect(analyze(page, "1".repeat(2 ** 20))).rejects.toThrow("100,000 characters");
});

test("the longest line is analysed and played", async ({ page, embed }) => {
  const line = `lasker${" 1".repeat(49_997)}`;
  const board = await embed(`<grundy-board position="${line}" show-grundy></grundy-board>`);
  const count = async (line) => (await (await import("/site/grundy-board.js")).analyze(line)).winningMoves.length;
  expect(await page.evaluate(count, line)).toBe(49_997);
  await button(board, "Later heaps").click();
  await button(board, "Heap CS: 1 token").click();
  await button(board, "Play move").click();
  await expect(board.locator("[part=status]")).toContainText("The computer took");
});

test("an exercise refutes a wrong answer on the board, and hides help until it is over", async ({ page, embed }) => {
  const board = await embed(
    `<grundy-board task="winning-move" position="nim 1 3" show-grundy controls="full"></grundy-board>`,
  );
  const heard = await listen(page);
  await board.evaluate((element) => element.play("0 3"));
  await expectAt(board, "nim 0 0");
  await expect(board.locator(".feedback")).toContainText("the computer can play B 3 → 0");
  await expect(board.locator("[part=value], [part=overlay], .blunder").or(button(board, "Hint"))).toHaveCount(0);
  await button(board, "Give up").click();
  await expect(board.locator(".feedback")).toContainText("You can win with B 3 → 1");
  await expect(board.locator("[part=overlay]")).toBeVisible();
  expect((await heard()).filter((event) => event.type !== "move")).toEqual([
    { type: "answer", task: "winning-move", correct: false, attempts: 1, position: "nim 1 3" },
  ]);
});
