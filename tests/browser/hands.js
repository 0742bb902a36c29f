// The ways in which a person makes a move, each with real input events.

import { analyze, betweenTaps, button, centre, expect, position, settled, state } from "./fixtures.js";
import { spotsOf } from "./spots.js";

/** The pieces of a position: each has its game, its place in the sum, and its numbers. */
function partsOf(text) {
  return text.split(" + ").flatMap((written, term) => {
    const [, rules, rest] = written.match(/^([a-z-]+(?:\(.*\))?) (.*)$/);
    const sizes = rules === "wythoff" ? rest.match(/\d+ \d+/g) : spotsOf(rules) ? [rest] : rest.split(" ");
    return sizes.map((size) => ({ rules, term, size }));
  });
}

async function describe(board, target) {
  await settled(board);
  const [before, after] = [partsOf(await position(board)), partsOf(target)];
  const index = before.findIndex((part, index) => part.size !== after[index].size);
  const { rules, term, size } = before[index];
  const [left, right] = [Number(after[index].size), after.length > before.length ? Number(after[index + 1].size) : 0];
  const game = board.locator(`[data-term="${term}"]`);
  if (spotsOf(rules)) {
    const { spots, more = 0, coin, step } = spotsOf(rules)(size, after[index].size, rules);
    const buttons = spots.map((spot) => game.locator(`[data-spot="${spot}"]`));
    const move = { kind: "spots", buttons, more, handle: game.locator(".spot:not([tabindex])") };
    if (rules === "staircase")
      return { ...move, piece: game.locator(".disc").nth(coin), to: game.locator(".step").nth(step) };
    return { ...move, pins: buttons, piece: buttons[0], to: buttons[1] ?? board.locator("[part=move-bar]") };
  }
  if (await game.locator("[part=chip]").count()) {
    const piece = game.locator(`[part=chip][data-square="${size}"]:enabled`);
    const end = after[index].size;
    // The foot of a square is clear of any chip on it.
    return {
      kind: "slide",
      piece,
      handle: piece,
      to: game.locator(`[part=square][data-square="${end}"], .vertex:has(span:text-is("${end}"))`),
      down: rules.startsWith("graph") ? 0.4 : 0.85,
      size,
      end,
    };
  }
  const heap = game.locator("[part=heap]").nth(index - before.findIndex((part) => part.term === term));
  const token = (nth) => heap.locator(`[data-from="${nth}"]`);
  const move = { handle: heap.locator(".handle"), left, right, taken: size - left - right };
  if (move.taken === 0) return { ...move, kind: "cut", piece: heap.locator(".scissors"), to: token(left) };
  if (await game.locator(".pins").count()) {
    const pins = Array.from({ length: move.taken }, (_, nth) => token(left + nth));
    return { ...move, kind: "sweep", pins, piece: pins[0], to: move.taken > 1 ? pins.at(-1) : move.handle };
  }
  return { ...move, kind: "take", piece: token(left), to: move.handle };
}

/** The points that a drag passes through. It sets off sideways, as a finger must if it is not to scroll. */
async function path(board, target) {
  const { piece, pins, to, down } = await describe(board, target);
  await to.scrollIntoViewIfNeeded();
  await piece.scrollIntoViewIfNeeded();
  const [from, end] = [await centre(piece), await centre(to, down)];
  // One pin is pulled straight out of its row.
  if (pins?.length === 1) return [from, { x: from.x + 17, y: from.y }, { x: from.x, y: end.y }];
  return [from, { x: from.x + (end.x < from.x ? -20 : 20), y: from.y }, end];
}

export async function mouse(board, target) {
  const [[from, ...rest], { mouse }] = [await path(board, target), board.page()];
  await mouse.move(from.x, from.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y, { steps: 2 });
  await mouse.up();
}

/** Gives a function that sends real touch events. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  /** Sends an event as if the finger had been still for a quarter of a second. */
  touch.afterResting = (type) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: [], timestamp: Date.now() / 1000 + 0.25 });
  return touch;
}

/** Drags, and rests before it lets go. A drag that could have been a scroll only chooses its move, so it plays that. */
export async function finger(board, target) {
  const [[from, ...rest], touch] = [await path(board, target), await touchScreen(board.page())];
  const before = await position(board);
  await touch("touchStart", from);
  for (const point of rest) await touch("touchMove", point);
  await touch.afterResting("touchEnd");
  await settled(board);
  if ((await position(board)) === before) await button(board, "Play move").tap();
}

const pointing = (verb) => async (board, target) => {
  const { kind, piece, pins, to, down = 0.5 } = await describe(board, target);
  if (verb === "tap") await betweenTaps(board.page());
  for (const each of pins ?? [piece]) await each[verb]();
  if (kind === "slide" || kind === "cut") {
    await settled(board);
    const { width, height } = await to.boundingBox();
    await to.scrollIntoViewIfNeeded();
    await to[verb]({ position: { x: width / 2, y: height * down }, force: true });
  }
  if (kind !== "slide") await button(board, "Play move")[verb]();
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

/** Presses arrow keys until the `cursor` is on a spot's button. */
async function arrowTo(button, cursor) {
  const spot = async (locator) => (await locator.getAttribute("data-spot")).split(" ").map(Number);
  const [column, row] = await spot(button);
  for (let [x, y] = await spot(cursor); x !== column || y !== row; [x, y] = await spot(cursor)) {
    const key = y === row ? (x < column ? "Right" : "Left") : y < row ? "Up" : "Down";
    await button.page().keyboard.press(`Arrow${key}`);
    await expect(cursor).not.toHaveAttribute("data-spot", `${x} ${y}`);
  }
  await expect(button).toBeFocused();
}

export async function keys(board, target) {
  const { kind, handle, size, end, left, right, taken, buttons, more } = await describe(board, target);
  const { keyboard } = board.page();
  await tabTo(handle);
  if (kind === "spots") {
    for (const button of buttons) await arrowTo(button, handle).then(() => keyboard.press("Enter"));
    for (let presses = 0; presses < more; presses++) await keyboard.press("ArrowDown");
    return keyboard.press("Enter");
  }
  await keyboard.press("Enter");
  if (kind === "slide" && size.includes(" ")) {
    const [x, y] = end.split(" ").map(Number);
    const times = (count, key) => Array(count).fill(key);
    const rows = Number(size.split(" ")[1]);
    for (const key of ["Home", ...times(x, "ArrowRight"), ...times(rows, "ArrowDown"), ...times(y, "ArrowUp")])
      await keyboard.press(key);
  } else {
    const leaving = taken && !left ? "all of" : `leaving ${left}.`;
    const wanted = kind === "slide" ? `to ${end}.` : right ? ` ${left} + ${right}.` : leaving;
    const shows = async () => (await board.locator("[part=move-bar]").innerText()).includes(wanted);
    await keyboard.press("Home");
    for (let presses = 0; presses < 99 && !(await shows()); presses++) await keyboard.press("ArrowRight");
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
