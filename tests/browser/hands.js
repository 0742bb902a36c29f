// The ways in which a person makes a move, each with real input events.

import { analyze, button, centre, expect, position, state } from "./fixtures.js";

/** The parts of a position: each has its game, its place in the sum, and its numbers. */
function partsOf(text) {
  return text.split(" + ").flatMap((written, term) => {
    const [rules, ...numbers] = written.split(" ");
    const sizes = rules === "wythoff" ? numbers.join(" ").match(/\d+ \d+/g) : numbers;
    return sizes.map((size) => ({ rules, term, size }));
  });
}

async function describe(board, target) {
  const [before, after] = [partsOf(await position(board)), partsOf(target)];
  const index = before.findIndex((part, index) => part.size !== after[index].size);
  const { rules, term, size } = before[index];
  const [left, right] = [Number(after[index].size), after.length > before.length ? Number(after[index + 1].size) : 0];
  const game = board.locator(`[data-term="${term}"]`);
  const heap = board.locator(`[part=heap][data-part="${index}"]`);
  const token = (nth) => heap.locator(`[data-from="${nth}"]`);
  if (/^(scoring|subtraction|wythoff)/.test(rules)) {
    const piece = game.locator(`button[part=chip][data-square="${size}"]`);
    return {
      kind: "slide",
      piece,
      handle: piece,
      to: game.locator(`[part=square][data-square="${after[index].size}"]`),
      size,
      end: after[index].size,
    };
  }
  const move = { handle: heap.locator(".handle"), left, right, taken: size - left - right };
  if (move.taken === 0)
    return { ...move, kind: "cut", piece: heap.locator(".scissors"), to: token(left - 1), across: 0.8 };
  if (
    await board
      .locator(".rows")
      .filter({ has: board.page().locator(`[data-part="${index}"]`) })
      .count()
  ) {
    return {
      ...move,
      kind: "sweep",
      piece: token(left),
      to: move.taken > 1 ? token(left + move.taken - 1) : heap.locator(".handle"),
    };
  }
  return { ...move, kind: "take", piece: token(left), to: heap.locator(".handle") };
}

async function ends(board, target) {
  const { piece, to, across } = await describe(board, target);
  await to.scrollIntoViewIfNeeded();
  await piece.scrollIntoViewIfNeeded();
  return [await centre(piece), await centre(to, across)];
}

export async function mouse(board, target) {
  const [[from, to], { mouse }] = [await ends(board, target), board.page()];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 4 });
  await mouse.up();
}

/** Gives a function that sends real touch events. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

export async function finger(board, target) {
  const [[from, to], touch] = [await ends(board, target), await touchScreen(board.page())];
  await touch("touchStart", from);
  for (const way of [0.3, 0.7, 1])
    await touch("touchMove", { x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way });
  await touch("touchEnd");
}

const pointing = (verb) => async (board, target) => {
  const { kind, piece, to, across, taken } = await describe(board, target);
  await piece[verb]();
  if (kind === "slide") return to[verb]();
  if (kind === "cut") {
    const { width, height } = await to.boundingBox();
    await to[verb]({ position: { x: width * across, y: height / 2 } });
  }
  if (kind === "sweep" && (await board.locator(".token.picked").count()) < taken) await to[verb]();
  if (await button(board, "Play move").count()) await button(board, "Play move")[verb]();
};

export const clicks = pointing("click");
export const taps = pointing("tap");

/** Presses Tab until the focus is on `locator`. */
export async function tabTo(locator) {
  for (let presses = 0; presses < 200; presses++) {
    const key = await locator.evaluate((wanted) => {
      const root = wanted.getRootNode();
      if (root.activeElement === wanted) return null;
      const [from, to] = root.activeElement
        ? [root.activeElement, wanted]
        : [document.activeElement, root.host ?? wanted];
      return from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await locator.page().keyboard.press(key);
  }
  throw new Error("Tab does not reach it");
}

export async function keys(board, target) {
  const { kind, handle, to, size, end, left, right, taken } = await describe(board, target);
  const { keyboard } = board.page();
  await tabTo(handle);
  await keyboard.press("Enter");
  if (kind !== "slide") {
    const wanted = right ? `${left} + ${right}` : `leaving ${left}.`;
    const shows = async () =>
      (await board.locator("[part=move-bar]").innerText()).includes(taken && !left ? "all of" : wanted);
    await keyboard.press("Home");
    for (let presses = 0; presses < 99 && !(await shows()); presses++) await keyboard.press("ArrowRight");
  } else if (size.includes(" ")) {
    const [x, y] = end.split(" ").map(Number);
    for (const key of [
      "Home",
      ...Array(x).fill("ArrowRight"),
      ...Array(+size.split(" ")[1]).fill("ArrowDown"),
      ...Array(y).fill("ArrowUp"),
    ]) {
      await keyboard.press(key);
    }
  } else {
    for (let presses = 0; presses < 99 && !(await to.getAttribute("class")).includes("aim"); presses++)
      await keyboard.press("ArrowLeft");
  }
  await keyboard.press("Enter");
}

/** Plays winning moves until the game ends, and gives the winner. */
export async function playOut(board, hand, { misere = false, afterEach = () => {} } = {}) {
  for (;;) {
    await expect.poll(async () => (await state(board)).turn, { intervals: [50] }).not.toBe("computer");
    await afterEach();
    const now = await state(board);
    if (now.winner) return now.winner;
    const { winningMoves } = await analyze(board.page(), now.position, misere);
    await hand(board, winningMoves.at(-1));
    await expect.poll(() => position(board)).not.toBe(now.position);
  }
}
