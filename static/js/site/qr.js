/** A link as a QR code. */

import { make } from "../dom.js";
import { tools } from "./page.js";
import { say } from "./messages.js";

const QUIET_MODULES = 4;

/** @param {Uint8Array} modules */
function draw(modules) {
  const side = Math.sqrt(modules.length);
  const size = String(side + 2 * QUIET_MODULES);
  const canvas = make("canvas", { width: size, height: size, role: "img", "aria-label": say("share.qr") });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  modules.forEach(
    (dark, index) =>
      dark && pen.fillRect(QUIET_MODULES + (index % side), QUIET_MODULES + Math.floor(index / side), 1, 1),
  );
  canvas.style.setProperty("--modules", size);
  return canvas;
}

/**
 * Shows the code, or why there is none.
 * @param {Element} place
 * @param {string} link
 */
export async function showCode(place, link) {
  try {
    const modules = (await tools()).qrCode(link);
    place.replaceChildren(modules ? draw(modules) : say("share.qr-long"));
  } catch (error) {
    place.replaceChildren(say("share.no-qr", { problem: /** @type {Error} */ (error).message }));
  }
}
