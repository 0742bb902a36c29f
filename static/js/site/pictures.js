/** Downloads a board's position as a picture. */

import { download, fileName, make } from "../dom.js";
import { say } from "./messages.js";

/** About 300 dots to the inch, at the size that the SVG gives. */
const PNG_SCALE = 3;
/** Safari draws no larger canvas. */
const MOST_PIXELS = 4096 ** 2;

/** @param {string} svg */
async function toPng(svg) {
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = Object.assign(make("canvas"), { width: scale * image.width, height: scale * image.height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return /** @type {Blob} */ (png);
}

/**
 * Gives a sentence that says it is done.
 * @param {import("./page.js").Board} board
 * @param {string} format `svg` or `png`.
 */
export async function downloadPicture(board, format) {
  const svg = await board.svg();
  const file = format === "png" ? await toPng(svg) : new Blob([svg], { type: "image/svg+xml" });
  download(`${fileName(board.state.position)}.${format}`, file);
  return say("site.saved");
}
