// What the games beyond plain heaps have of their own: drawing, working, and rules that are typed.

import { PHONE, analyze, button, centre, chooseGame, expect, expectAt, position, settled, test } from "./fixtures.js";
import { mouse } from "./hands.js";

const at = (text, more = "") => `?opponent=human&position=${encodeURIComponent(text)}${more}`;

/** Drags from one spot of the editor to another, or to a blank corner of the stage. */
async function draw(board, from, to) {
  await settled(board);
  const [{ mouse }, stage] = [board.page(), await board.locator("[part=board]").boundingBox()];
  const start = await centre(button(board, from));
  const end = to ? await centre(button(board, to)) : { x: stage.x + 8, y: stage.y + 8 };
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await mouse.up();
}

test("a graph is drawn with the pointer, a cycle is named and refused, and the drawing is played", async ({
  visit,
}) => {
  const board = await visit(at("graph(a>b) a"));
  await button(board, "Edit").click();
  await draw(board, "Vertex b");
  await expectAt(board, "graph(a>b, b>c) a");
  await draw(board, "Vertex c", "Vertex a");
  await expect(board.locator("[part=move-bar]")).toContainText("a → b → c → a");
  await draw(board, "Vertex a", "Vertex c");
  await button(board, "Vertex b").click();
  await button(board, "Remove the arrow from b to c").click();
  await expectAt(board, "graph(a>b, a>c) a");
  await button(board, "Done").click();
  await mouse(board, "graph(a>b, a>c) c");
  await expectAt(board, "graph(a>b, a>c) c");
});

test("a bush is drawn from the ground up, by pointer and by keys", async ({ page, visit }) => {
  const board = await visit(at("hackenbush 0"));
  await button(board, "Edit").click();
  await draw(board, "Ground: 0");
  await draw(board, "Vertex 1");
  await draw(board, "Vertex 2", "Ground: 0");
  await expectAt(board, "hackenbush 0-1 1-2 2-0");
  await button(board, "Vertex 1").press("Enter");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectAt(board, "hackenbush 0-1 1-2 2-0 1-2");
});

test("a graph's values fill in from the end", async ({ visit }) => {
  const board = await visit(at("graph(a>b, a>c, b>c) a", "&show-grundy"));
  await button(board, "Table").click();
  for (const values of [["0 P"], ["1 N", "0 P"], ["2 N", "1 N", "0 P"]]) {
    await button(board, "Next value").click();
    await expect(board.locator("[part=board] [part=value]")).toHaveText(values);
    await expect(board.locator(".arrow.follower")).toHaveCount(values.length - 1);
  }
});

test("a bush is fused and folded step by step, and the game comes back unchanged", async ({ visit }) => {
  const board = await visit(at("hackenbush 0-1 1-2 1-3 2-3", "&show-grundy"));
  await button(board, "Simplify").focus();
  for (const [words, edges] of [
    ["through 1, 2 and 3", 4],
    ["open out all 3", 4],
    ["1 ⊕ 1 ⊕ 1 = 1. So the value is 2", 2],
  ]) {
    await board.page().keyboard.press("Enter");
    await expect(board.locator("[part=move-bar]")).toContainText(words);
    await expect(board.locator(".edge")).toHaveCount(edges);
  }
  await button(board, "Show the game").click();
  await mouse(board, "hackenbush 0");
  await expect(board.locator(".fading .edge")).toHaveCount(4);
});

test("a follower in the graph of the position is played, and the game is traced", async ({ visit }) => {
  const board = await visit("?position=nim+2+3&show-grundy");
  await button(board, "Graph").click();
  await expect(board.locator(".graph")).toContainText("This position, and 5 followers of it.");
  await button(board, "Go deeper").click();
  await board.getByTitle("Position 2 + 2:").click();
  await expect(board.locator(".node.traced")).toHaveCount(3);
  await expect(board.locator(".node[aria-current]")).toContainText("N");
  await expect(board.locator(".graph")).toContainText("all 9 positions");
});

test("the rule builder words a condition as it is typed, points at a slip, and deals the game", async ({
  page,
  visit,
}) => {
  const board = await visit("");
  await page.getByText("Invent your own rules").click();
  await button(page, "A condition").click();
  const [field, builder] = [page.getByLabel("Take k from a heap of n if"), page.locator(".builder")];
  await field.fill("k >= / 2");
  await expect(builder).toContainText("k >= ▸/ 2");
  await field.fill("k < 1");
  await expect(builder).toContainText("nothing to play");
  await button(page, "A divisor (Dim)").click();
  await expect(builder).toContainText("where k divides n");
  await expect(builder.locator(".first-values b")).toContainText([..."012131214"]);
  await field.press("Enter");
  await expect.poll(() => position(board)).toMatch(/^take\(k divides n\) /);
});

test("the explorer takes a condition, only conjectures its period, and states its limit", async ({ page, host }) => {
  await page.goto(`${host.url}site/explore.html?game=${encodeURIComponent("take(k <= 2)")}&count=500`);
  await expect(page.locator("main")).toContainText("Conjecture: 3 from heap 0.");
  await page.getByLabel("Values", { exact: true }).fill("2^20");
  await button(page, "Compute").click();
  await expect(page.locator("main")).toContainText("up to 10001 values");
});

test("analyze lists readable lines for any names, and the solver fills the largest bar's table", async ({
  page,
  visit,
}) => {
  await visit("");
  expect((await analyze(page, "graph(α>β, 𝑥>β) α 𝑥 α + fibonacci 2")).winningMoves).toEqual([
    "graph(α>β, 𝑥>β) β 𝑥 α + fibonacci 2",
    "graph(α>β, 𝑥>β) α β α + fibonacci 2",
    "graph(α>β, 𝑥>β) α 𝑥 β + fibonacci 2",
    "graph(α>β, 𝑥>β) α 𝑥 α + fibonacci(2) 1",
  ]);
  expect((await analyze(page, "chomp 10x10")).winningMoves).toEqual(["chomp 10 1 1 1 1 1 1 1 1 1"]);
});

test("the gallery deals a game of its own size, whatever the last one's was", async ({ visit }) => {
  const board = await visit("?game=nim&counters=40&heap-size=150");
  await chooseGame(board, "Green Hackenbush");
  await expect(board.getByLabel("Edges", { exact: true })).toHaveValue("9");
});

test("in the editor Undo takes back one change, and after Done all of them", async ({ visit }) => {
  const board = await visit(at("hackenbush 0-1 1-2 2-3 3-4"));
  await button(board, "Edit").click();
  const undo = () => button(board, "Undo").press("Enter");
  for (const edge of ["3–4", "0–1"]) await button(board, `Edge ${edge}`).press("Enter");
  await undo();
  await expectAt(board, "hackenbush 0-1 1-2 2-3");
  await undo();
  await expectAt(board, "hackenbush 0-1 1-2 2-3 3-4");
  for (const edge of ["3–4", "2–3"]) await button(board, `Edge ${edge}`).press("Enter");
  await button(board, "Done").click();
  await undo();
  await expectAt(board, "hackenbush 0-1 1-2 2-3 3-4");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game from the foot of the gallery opens in view, and a long message shows whole", async ({ visit }) => {
    const board = await visit("?game=nim");
    await chooseGame(board, "Green Hackenbush");
    await expect(board.locator("[part=board]")).toBeInViewport({ ratio: 1 });
    await board.evaluate((element) => (element.position = "graph(a>b, b>c, c>d) a"));
    await button(board, "Edit").click();
    for (const vertex of "da") await button(board, `Vertex ${vertex}`).press("Enter");
    await expect(board.locator(".refusal")).toBeInViewport({ ratio: 1 });
    const [words, done] = [await board.locator(".refusal").boundingBox(), await button(board, "Done").boundingBox()];
    expect(words.y + words.height).toBeLessThanOrEqual(done.y + 1);
  });
});
