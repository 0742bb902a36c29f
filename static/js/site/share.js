/** The Share and embed dialog. */

import { download, make } from "../dom.js";
import { isLocal } from "./address.js";
import { languageToShare } from "./language-choice.js";
import { byId } from "./page.js";
import { downloadPicture } from "./pictures.js";
import { showCode } from "./qr.js";
import { acceptedTasks, sharedSetup, sourcesOf, taskOf } from "./shared-setup.js";
import { boardTag, escape, frameSnippet, inlineScript, queryOf, scriptSnippet, wholePage } from "./snippets.js";
import { standaloneText } from "./standalone.js";
import { clearStatus, onPress } from "./status.js";
import { say } from "./messages.js";

/** A frame gets this much more than the preview needs, for feedback and longer lines. */
const SPARE_PX = 60;

const site = new URL(".", location.href);

/** @param {URLSearchParams} setup */
async function fill(setup) {
  const link = new URL(`?${queryOf(setup)}`, location.href).href;
  const preview = make("grundy-board", Object.fromEntries(setup));
  /** @param {number} height */
  const showFrame = (height) => (byId("share-frame", "textarea").value = frameSnippet(site, setup, height));
  byId("share-link", "textarea").value = link;
  byId("share-script", "textarea").value = scriptSnippet(site, setup, link);
  showFrame(520);
  byId("share-preview").replaceChildren(preview);
  showCode(byId("share-qr"), link);
  await preview.ready;
  if (preview.isConnected) showFrame(Math.max(480, Math.ceil((preview.offsetHeight + SPARE_PX) / 20) * 20));
}

/**
 * Downloads the board as one file, and gives a sentence that says how that went.
 * @param {URLSearchParams} setup
 */
async function downloadPage(setup) {
  const body = boardTag(setup, escape(say("share.needs-scripts")));
  const script = inlineScript(await standaloneText());
  const page = wholePage({ title: "Grundy Board", lang: setup.get("lang") ?? "en", body, script });
  download("grundy-board.html", new Blob([page], { type: "text/html" }));
  return say("share.downloaded");
}

/** @param {import("./page.js").Board} board */
export function offerSharing(board) {
  const dialog = byId("share", "dialog");
  const [taskMenu, sourceMenu] = [byId("share-task", "select"), byId("share-deal", "select")];
  const chosenSource = () => /** @type {import("./shared-setup.js").Source} */ (sourceMenu.value);
  /** What the dialog shows. @type {URLSearchParams | undefined} */
  let shown;

  function offerTasks() {
    const { setup = new URLSearchParams(board.setup) } = sharedSetup(board, "", chosenSource());
    const tasks = [...taskMenu.options].map(({ value }) => value).filter(Boolean);
    const offered = ["", ...acceptedTasks(setup, tasks)];
    for (const option of taskMenu.options) {
      option.hidden = !offered.includes(option.value);
      // Safari shows an option even if it is hidden.
      option.disabled = option.hidden;
    }
    if (taskMenu.selectedIndex < 0 || !offered.includes(taskMenu.value)) taskMenu.value = "";
  }

  function refresh() {
    const { missing, reason, usual } = sourcesOf(board);
    for (const option of sourceMenu.options) option.disabled = missing.some((source) => source === option.value);
    if (missing.includes(chosenSource())) sourceMenu.value = usual;
    offerTasks();
    const { setup, note } = sharedSetup(board, taskMenu.value, chosenSource());
    const lang = languageToShare();
    if (lang) setup?.set("lang", lang);
    byId("share-homework").hidden = !taskMenu.value;
    byId("share-note").textContent = note || (chosenSource() === "start" ? reason : "");
    byId("share-results").hidden = !setup;
    if (setup?.toString() === shown?.toString()) return;
    shown = setup;
    clearStatus();
    // If the preview cannot load, it shows its own error.
    if (setup) fill(setup).catch(() => {});
  }

  byId("share-local").hidden = !isLocal();
  byId("share-open").onclick = () => {
    shown = undefined;
    taskMenu.value = taskOf(board);
    sourceMenu.value = sourcesOf(board).usual;
    dialog.showModal();
    refresh();
  };
  byId("share-close").onclick = () => dialog.close();
  dialog.onclose = () => dialog.open || byId("share-preview").replaceChildren();
  taskMenu.onchange = sourceMenu.onchange = () => {
    refresh();
    byId("share-note").scrollIntoView({ block: "nearest" });
  };
  // The computer's reply can arrive while the dialog is open.
  board.addEventListener("grundy-change", () => dialog.open && refresh());
  addEventListener("popstate", () => dialog.close());

  onPress(byId("share-download"), () => (shown ? downloadPage(shown) : ""));
  for (const format of ["svg", "png"]) {
    onPress(byId(`share-${format}`), () =>
      downloadPicture(byId("share-preview").getElementsByTagName("grundy-board")[0], format),
    );
  }
}
