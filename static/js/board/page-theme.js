/** Finds whether the page behind a board is dark, and notices when that changes. */

/** @type {Map<Element, (isDark: boolean) => void>} */
const followers = new Map();
/** @type {WeakSet<Document>} */
const watched = new WeakSet();
/** @type {CanvasRenderingContext2D | null | undefined} */
let pen;
let isDue = false;

/**
 * @param {string} colour Any colour that CSS computes.
 * @returns {{ isLight: boolean, isOpaque: boolean }}
 */
function read(colour) {
  let channels = colour.startsWith("rgb") ? colour.match(/[\d.]+/g)?.map(Number) : undefined;
  if (!channels && (pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }))) {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    channels = [...pen.getImageData(0, 0, 1, 1).data].map((byte, index) => (index < 3 ? byte : byte / 255));
  }
  const [red, green, blue, alpha = 1] = channels ?? [0, 0, 0, 0];
  return { isLight: 0.3 * red + 0.59 * green + 0.11 * blue > 128, isOpaque: alpha > 0.5 };
}

/** @param {Element} element */
const parentOf = (element) =>
  element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;

/**
 * The nearest opaque background decides. Light text also means a dark page, unless a background is found before
 * the ancestor that sets the text colour. That catches slides and pictures, which are not an ancestor's colour.
 * @param {Element} board
 */
function isOnDark(board) {
  const text = getComputedStyle(board).color;
  for (let element = parentOf(board); element; element = parentOf(element)) {
    const { color, backgroundColor } = getComputedStyle(element);
    if (color !== text && read(text).isLight) return true;
    const { isLight, isOpaque } = read(backgroundColor);
    if (isOpaque) return !isLight;
  }
  return read(text).isLight;
}

function lookAgain() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    followers.forEach((follow, board) => follow(isOnDark(board)));
  });
}

/** @param {Node} node */
const couldRestyle = (node) =>
  /^(HEAD|LINK|STYLE|META)$/.test(node.nodeName) || [...followers.keys()].some((board) => node.contains(board));

/** @param {Document} page */
function watch(page) {
  watched.add(page);
  const changes = new MutationObserver((records) => records.some(({ target }) => couldRestyle(target)) && lookAgain());
  changes.observe(page, { attributes: true, childList: true, subtree: true });
  page.defaultView?.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", lookAgain);
  // A theme may arrive as a style sheet, or fade in.
  for (const type of ["load", "transitionend"]) {
    page.addEventListener(type, ({ target }) => couldRestyle(/** @type {Node} */ (target)) && lookAgain(), true);
  }
}

/**
 * Calls `follow` before the next frame and after each change, and returns a function that stops the calls.
 * @param {Element} board
 * @param {(isDark: boolean) => void} follow
 */
export function followPageTheme(board, follow) {
  if (!watched.has(board.ownerDocument)) watch(board.ownerDocument);
  followers.set(board, follow);
  lookAgain();
  return () => void followers.delete(board);
}
