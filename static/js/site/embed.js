/** embed.html: one board in a frame, which tells its parent what happens and fits the room it has. */

const EVENTS = ["grundy-move", "grundy-over", "grundy-answer", "grundy-error"];
const SMALLEST_SCALE = 0.25;

const main = document.getElementsByTagName("main")[0];
const board = document.getElementsByTagName("grundy-board")[0];
let scale = 1;
let reported = 0;

/**
 * @param {string} type
 * @param {object} detail
 */
const post = (type, detail) => parent.postMessage({ source: "grundy-board", type, detail }, "*");

/**
 * Lays the board out wider and draws it smaller, by `factor`. Gives the height that it takes then.
 * @param {number} factor
 */
function shrink(factor) {
  main.style.setProperty("width", `${100 / factor}%`);
  main.style.setProperty("transform", `scale(${factor})`);
  return Math.ceil(main.getBoundingClientRect().height);
}

function fit() {
  const height = shrink(1);
  if (height && height !== reported) {
    reported = height;
    post("grundy-resize", { height });
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }
  // It does not grow back by itself, or the board would shift with each line of text.
  while (shrink(scale) > innerHeight && innerHeight > 0 && scale > SMALLEST_SCALE) scale *= 0.96;
}

function refit() {
  scale = 1;
  requestAnimationFrame(fit);
}

board.setup = location.search;
if (parent === window) {
  document.documentElement.classList.add("alone");
} else {
  for (const type of EVENTS)
    board.addEventListener(type, (event) => post(type, /** @type {CustomEvent} */ (event).detail));
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(board);
  new MutationObserver(refit).observe(board, { attributes: true });
  addEventListener("resize", refit);
  // A frame that is out of view gets no animation frames, but its parent still needs the height.
  board.ready.then(fit, fit);
}

export {};
