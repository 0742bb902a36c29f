// Thousands of seeded drags, keys, undos, attribute changes and removals, in the middle of
// animations and pauses too. The page itself checks every change of state as it happens.

import { expect, test } from "./fixtures.js";

const STEPS = 1000;
const KEYS = [
  "Enter",
  "Enter",
  "Enter",
  "Space",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Home",
  "End",
  "Escape",
  "Tab",
  "Shift+Tab",
  "3",
];
const ATTRIBUTES = {
  game: [
    "scoring",
    "subtraction(2,3)",
    "nim",
    "lasker",
    "kayles",
    "grundy",
    "wythoff",
    "silver",
    "nim + dawson + scoring",
    "chess",
  ],
  position: [null, null, null, "3 5", "nim 1 2 + kayles 4", "0 0", "-1", "lasker 700 2"],
  counters: ["1", "2", "4", "0"],
  "heap-size": [null, "6", "60", "1e9"],
  misere: [null, null, ""],
  opponent: ["perfect", "casual", "human", "human"],
  first: [null, "you", "computer"],
  "show-grundy": [null, ""],
  view: [null, "strip", "heaps"],
  explain: [null, null, "outcomes", "sum why"],
  moves: [null, null, null, "3 4; 2 4"],
  controls: ["none", "minimal", "full"],
  task: [null, null, null, null, null, "winning-move", "all-winning-moves", "outcome", "label-outcomes", "win"],
};

/** Runs in the page. */
function watch() {
  const board = (window.board = document.querySelector("grundy-board"));
  const referee = document.body.appendChild(
    Object.assign(document.createElement("grundy-board"), { opponent: "human", hidden: true }),
  );
  const insist = (holds, what) =>
    holds || console.error(`${what}: ${JSON.stringify(board.state)} in ${board.cloneNode().outerHTML}`);
  let before = board.state;
  window.moves = 0;
  board.addEventListener("grundy-move", ({ detail }) => {
    window.moves++;
    referee.position = detail.from;
    referee.restart();
    referee.play(detail.to);
    if (board.task) return;
    insist(detail.from === before.position && detail.by === before.turn, "moved out of turn");
    const { turn, winner } = board.state;
    insist(turn !== detail.by && (turn === null) === (referee.state.turn === null), "wrong next turn");
    insist(winner === null ? turn !== null : (winner === detail.by) !== board.misere, "wrong winner");
  });
  board.addEventListener("grundy-change", () => (before = board.state));

  const root = board.shadowRoot;
  const nextTask = () => new Promise((done) => setTimeout(done));

  /** Says what is drawn if that is not the state, and otherwise gives "". */
  function wrongDrawing() {
    const all = (selector) => [...root.querySelectorAll(`[part=board] :is(${selector}):not(.fading *)`)];
    const drawn = all("[part=chip], [part=heap], .coin, .count").map(
      (piece) => piece.dataset.square ?? piece.dataset.heap ?? piece.textContent,
    );
    const [, game, rest] = board.state.position.replace(/\(.*?\)/g, "").match(/^(\S+) (.*)/);
    const pieces = game.match(/turtles|twins|ruler/) ? [...rest] : rest.replace(/\+ \S+ /g, "").split(" ");
    const shows =
      {
        chomp: all(".chocolate").length === pieces.reduce((sum, row) => sum + Number(row), 0),
        // While a bush is being simplified, what is drawn has no buttons.
        hackenbush: !all(".spot").length || all(".edge").length === pieces.filter((edge) => edge !== "0").length,
      }[game] ?? String(drawn.join(" ").split(" ").sort()) === String(pieces.sort());
    // An open labelling task draws its cells in place of the position.
    const labels = /^label/.test(board.task) && /&task=0/.test(board.save());
    const isRight = labels ? !drawn.length && root.querySelector("[part=square]") : shows;
    return isRight ? "" : `drew ${drawn}`;
  }

  /** Checks that the state gets drawn, and gives some points worth pressing. */
  window.look = async () => {
    await nextTask();
    // On a busy machine, Yew spreads a drawing over several tasks.
    for (let tasks = 0; tasks < 50 && wrongDrawing(); tasks++) await nextTask();
    const wrong = wrongDrawing();
    insist(!wrong, wrong);
    const points = (selector) =>
      [...root.querySelectorAll(selector)]
        .map((element) => element.getBoundingClientRect())
        .filter((box) => box.width && box.top > 0 && box.bottom < innerHeight)
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    return {
      pieces: points(".chip, [part=token], .scissors, .spot"),
      goals: points(".legal path, [part=token], .bar"),
      buttons: points("button:not(.full-screen)"),
    };
  };
}

for (const seed of [1, 2, 3]) {
  test(`monkey ${seed}`, async ({ page, embed }) => {
    test.slow();
    let state = seed;
    const below = (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
    const pick = (items) => items[below(items.length)] ?? null;
    await page.clock.install();
    await embed(`<grundy-board seed="${seed}" controls="full"></grundy-board>`);
    await page.evaluate(watch);

    let held = false;
    for (let step = 0; step < STEPS; step++) {
      const { pieces, goals, buttons } = await page.evaluate(() => window.look());
      const roll = below(100);
      if (roll < 55) {
        // Half a drag at a time, so that anything may happen in the middle of one.
        const [x, y] = pick(held ? goals : pieces) ?? [5, 5];
        await page.mouse.move(x, y);
        await (held ? page.mouse.up() : page.mouse.down());
        if ((held = !held) && below(4)) await page.mouse.move(x - 12, y);
      } else if (roll < 72) {
        await page.keyboard.press(pick(KEYS));
      } else if (roll < 79 && !held) {
        await page.mouse.click(...(pick(buttons) ?? [5, 5]));
      } else if (roll < 85) {
        await page.evaluate((method) => window.board[method](), pick(["undo", "undo", "redo", "restart", "deal"]));
      } else if (roll < 94) {
        const name = pick(Object.keys(ATTRIBUTES));
        const change = ([name, value]) =>
          value === null ? window.board.removeAttribute(name) : window.board.setAttribute(name, value);
        await page.evaluate(change, [name, pick(ATTRIBUTES[name])]);
      } else if (roll < 97) {
        await page.evaluate(async (waits) => {
          window.board.remove();
          if (waits) await new Promise((done) => setTimeout(done));
          document.body.prepend(window.board);
        }, below(2));
      } else {
        await page.clock.runFor(below(700));
      }
      // Full screen would outlast the keys that follow.
      if (roll >= 55 && roll < 72) await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    }
    expect(await page.evaluate(() => window.moves)).toBeGreaterThan(20);
  });
}
