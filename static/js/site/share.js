/** The Share and embed dialog. */

import { byId, copy, download, make, tools } from "./page.js";
import { frameSnippet, queryOf, scriptSnippet, wholePage } from "./snippets.js";

const LOCAL =
  /^(|localhost|.*\.(localhost|local)|\[::1\]|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;
/** A frame gets this much more than the preview needs, for feedback and longer lines. */
const SPARE_PX = 60;
const QUIET_MODULES = 4;

const site = new URL(".", location.href);

/** @param {string} text */
const say = (text) => (byId("share-status").textContent = text);

/**
 * The board's set-up, with the dialog's choices.
 * @param {import("./page.js").Board} board
 */
function chosenSetup(board) {
  const setup = new URLSearchParams(board.setup);
  const [task, deal] = [byId("share-task", "select").value, byId("share-deal", "select").value];
  setup.delete("task");
  if (task) setup.set("task", task);
  if (deal === "same") return setup;
  // A second board turns the position into the settings that deal others like it.
  const dealer = document.body.appendChild(make("grundy-board", { hidden: "" }));
  dealer.setup = queryOf(setup);
  dealer.deal();
  const dealt = new URLSearchParams(dealer.setup);
  dealer.remove();
  dealt.delete("position");
  dealt.delete("seed");
  if (deal === "ask") dealt.set("seed", "ask");
  return dealt;
}

/** @param {string} link */
async function drawCode(link) {
  const modules = (await tools()).qrCode(link);
  if (!modules) return byId("share-qr").replaceChildren("This link is too long for a QR code.");
  const side = Math.sqrt(modules.length);
  const size = String(side + 2 * QUIET_MODULES);
  const canvas = make("canvas", { width: size, height: size, role: "img", "aria-label": "QR code of the link" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  modules.forEach(
    (dark, index) =>
      dark && pen.fillRect(QUIET_MODULES + (index % side), QUIET_MODULES + Math.floor(index / side), 1, 1),
  );
  byId("share-qr").replaceChildren(canvas);
}

/** @param {URLSearchParams} setup */
async function fill(setup) {
  const link = new URL(`?${queryOf(setup)}`, location.href).href;
  const preview = make("grundy-board", Object.fromEntries(setup));
  /** @param {number} height */
  const showFrame = (height) => (byId("share-frame", "textarea").value = frameSnippet(site, setup, height));
  say("");
  byId("share-link", "textarea").value = link;
  byId("share-script", "textarea").value = scriptSnippet(site, setup);
  showFrame(520);
  byId("share-preview").replaceChildren(preview);
  await Promise.all([drawCode(link), preview.ready]);
  if (preview.isConnected) showFrame(Math.max(480, Math.ceil((preview.offsetHeight + SPARE_PX) / 20) * 20));
}

/** @param {URLSearchParams} setup */
async function downloadPage(setup) {
  const response = await fetch("grundy-board.standalone.js").catch(() => undefined);
  if (!response?.ok)
    return say(
      "The file could not be made, as grundy-board.standalone.js could not be read. Open this page from a web server.",
    );
  download("grundy-board.html", new Blob([wholePage(await response.text(), setup)], { type: "text/html" }));
  return say("Downloaded. The file works by itself, with no server.");
}

/** @param {import("./page.js").Board} board */
export function offerSharing(board) {
  const dialog = byId("share", "dialog");
  const refresh = () => fill(chosenSetup(board)).catch((error) => say(error.message));
  byId("share-local").hidden = !LOCAL.test(location.hostname);
  byId("share-open").onclick = () => {
    byId("share-task", "select").value = board.task ?? "";
    dialog.showModal();
    refresh();
  };
  byId("share-close").onclick = () => dialog.close();
  dialog.onclose = () => byId("share-preview").replaceChildren();
  byId("share-task").onchange = byId("share-deal").onchange = refresh;
  byId("share-download").onclick = () => downloadPage(chosenSetup(board));
  for (const button of dialog.querySelectorAll("button")) {
    const field = button.dataset.copy;
    if (field) button.onclick = async () => say(await copy(byId(field, "textarea")));
  }
}
