// Answers exercises with real key presses, clicks and taps.

import { analyze, betweenTaps, button, expect, position, ready } from "./fixtures.js";
import { keys, playOut, tabTo, taps } from "./hands.js";

export const KEYBOARD = {
  move: keys,
  press: async (locator) => tabTo(locator).then(() => locator.page().keyboard.press("Enter")),
  type: async (locator, text) => {
    await tabTo(locator);
    await locator.page().keyboard.press("ControlOrMeta+a");
    await locator.page().keyboard.type(text);
  },
};
export const TOUCH = {
  move: taps,
  press: (locator) => betweenTaps(locator.page()).then(() => locator.tap()),
  type: (locator, text) => locator.tap().then(() => locator.fill(text)),
};

/** Answers an exercise as a student would, first wrongly if `slip` is set. */
export async function solve(board, { move, press, type }, slip = true) {
  // A frame's own script works the answers out.
  const engine = await (await board.elementHandle()).ownerFrame();
  const { task, misere } = await (await ready(board)).evaluate(({ task, misere }) => ({ task, misere }));
  const start = await position(board);
  const { outcome, grundy, winningMoves } = await analyze(engine, start, misere);
  const feedback = board.locator(".feedback");
  const wrongly = async (answer) => {
    if (!slip) return;
    await answer();
    await expect(feedback).toContainText("Not quite");
    await expect(board.locator("[part=overlay]")).toHaveCount(0);
    if (await button(board, "Try again").count()) await press(button(board, "Try again"));
  };

  if (task === "outcome") {
    await wrongly(() => press(button(board, outcome === "P" ? "N-position" : "P-position")));
    await press(button(board, `${outcome}-position`));
  } else if (task === "grundy-value") {
    const answer = (value) =>
      type(board.getByRole("textbox", { name: /^(Grundy value|Nim-sum)$/ }), String(value)).then(() =>
        press(button(board, "Check")),
      );
    await wrongly(() => answer(grundy + 1));
    await answer(grundy);
  } else if (task.startsWith("label")) {
    const cells = await board.locator("[part=square]").locator("input, button").all();
    const names = await board.locator("[part=square]").evaluateAll((slots) => slots.map((slot) => slot.dataset.square));
    const rules = start.match(/^[a-z-]+(\(.*\))?/)[0];
    const { parts } = await analyze(engine, names.map((name) => `${rules} ${name}`).join(" + "));
    const label = async (cell, value) => {
      if (task === "label-values") return type(cell, String(value));
      while ((await cell.innerText()) !== (value ? "N" : "P")) await press(cell);
    };
    for (const [heap, cell] of cells.entries()) await label(cell, parts[heap]);
    await wrongly(() => label(cells[4], parts[4] ? 0 : 1).then(() => press(button(board, "Check"))));
    await expect(board.locator(".current")).toHaveAttribute("data-square", names[4]);
    await label(cells[4], parts[4]);
    await press(button(board, "Check"));
  } else if (task === "win") {
    await press(button(board, outcome === "N" ? "I start" : "Computer starts"));
    await playOut(board, move, { misere });
  } else {
    if (winningMoves.length) await wrongly(() => press(button(board, "There is none")));
    for (const target of task === "winning-move" ? winningMoves.slice(-1) : winningMoves) await move(board, target);
    if (!winningMoves.length) await press(button(board, "There is none"));
    else if (task !== "winning-move") await press(button(board, "That is all"));
  }
  await expect(feedback).toContainText("Correct");
  const showsAnswers = !(await board.evaluate(({ setup }) => setup)).includes("hints=off");
  await expect(board.locator("[part=overlay]")).toBeVisible({ visible: showsAnswers });
}

export const MOUSE = {
  move: keys,
  press: (locator) => locator.click(),
  type: (locator, text) => locator.fill(text),
};

export const answer = (board) => solve(board, MOUSE, false);

export async function guess(board, value) {
  if (await button(board, "Try again").count()) await MOUSE.press(button(board, "Try again"));
  await board.getByRole("textbox").fill(String(value));
  await MOUSE.press(button(board, "Check"));
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadBy(locator) {
  const [download] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  return { name: download.suggestedFilename(), path: await download.path(), saveAs: (path) => download.saveAs(path) };
}

/** Gives up a problem of a set, which asks first. */
export async function giveUp(board) {
  await button(board, "Give up").click();
  await betweenTaps(board.page());
  await button(board, "Yes, give up").click();
}
