/** teach.html: what the browser does for src/site/teach. The set lives in the address, after its `#`. */

import { copy, download, fileName, make } from "../dom.js";
import { isLocal } from "./address.js";
import { wantedLanguage } from "./language-choice.js";
import { translationFor } from "./language.js";
import { onLanguage, translation } from "./messages.js";
import { byId, complain, library, services, tools } from "./page.js";
import { downloadPicture } from "./pictures.js";
import { showCode } from "./qr.js";
import { startPage } from "./start.js";
import { localStore, parse, sessionStore } from "./storage.js";
import { downloadFeedback, printFeedback } from "./teach/feedback.js";
import { setInMarkup, takeFiles } from "./teach/files.js";
import { downloadEmbeddingFiles, downloadPage, downloadScorm, print, snippets, titleOf } from "./teach/handouts.js";

/** Hand-ins are kept through a reload if they have fewer characters than this in total. */
const KEPT = 4 << 20;
/** The start of the key under which each set is kept. */
const SAVED_SET = "teach:";

/** The query of the set that the page shows. */
let shownQuery = "";
/** Entries of the history that have the same `visit` are screens of the work on one set. */
let visit = 0;
/** Whether the page is following Back or Forward, which must add no entry to the history. */
let isFollowingHistory = false;

/** @type {import("#built/site").TeachPage} */
const page = {
  languages: Object.entries(LANGUAGE_NAMES).flat(),
  isLocal: isLocal(),
  hasDecimalComma: (0.5).toLocaleString().includes(","),

  keepSet(query, screen) {
    shownQuery = query;
    try {
      const isNewScreen = !isFollowingHistory && screen !== (history.state?.screen ?? 0);
      if (isNewScreen) history.replaceState({ screen: 0, ...history.state, visit }, "");
      history[isNewScreen ? "pushState" : "replaceState"]({ screen, visit }, "", `#${query}`);
    } catch {
      // Safari refuses more than a hundred changes in ten seconds. The next one will catch up.
    }
  },

  savedSets: () => localStore.allUnder(SAVED_SET),
  saveSet: (identity, text) => localStore.set(SAVED_SET + identity, text ?? null),
  date: (minutes) => new Date(60_000 * minutes).toLocaleDateString(translation?.tag ?? "en", { dateStyle: "medium" }),

  keepHandIns(pasted, files) {
    const all = JSON.stringify({ pasted, files });
    sessionStore.set("hand-ins", (pasted.trim() || files.length) && all.length < KEPT ? all : null);
  },

  preview(attributes, saved) {
    const place = byId("preview");
    if (place.dataset.shows === attributes + saved) return;
    place.dataset.shows = attributes + saved;
    if (!attributes) return place.replaceChildren();
    const board = make("grundy-board", Object.fromEntries(new URLSearchParams(attributes)));
    place.replaceChildren(board);
    if (saved)
      library()
        .then(() => board.ready)
        .then(() => board.isConnected && board.load(saved))
        .catch(complain);
  },

  async downloadPicture(format) {
    const board = document.querySelector("grundy-board");
    if (board) await downloadPicture(board, format);
  },

  translate: async (key, tag) => (await translationFor(tag))?.template(key),
  solve: async (request) => (await services()).solver.answer(request),
  showQrCode: (place, link) => void showCode(place, link),
  chooseFiles: () => byId("files").click(),
  downloadMarks: (title, csv) =>
    download(`${fileName(titleOf(title))}-marks.csv`, new Blob([csv], { type: "text/csv" })),
  downloadFeedback,
  printFeedback,
  copy,
  snippets,
  print,
  downloadScorm,
  downloadPage,
  downloadEmbeddingFiles,
  setInMarkup,
};

async function start() {
  const { MountedTeach } = await tools();
  const kept = parse(sessionStore.get("hand-ins"));
  // An earlier release kept each file as an object.
  const files = (kept?.files ?? []).flatMap((/** @type {any} */ file) => (file.name ? [file.name, file.text] : file));
  const teach = new MountedTeach(byId("teach-app"), page, wantedLanguage(), kept?.pasted ?? "", files);
  teach.readLibrary();
  addEventListener("storage", ({ key }) => key?.includes(SAVED_SET) && teach.readLibrary());

  function showEarlierScreen() {
    isFollowingHistory = true;
    teach.showScreen(history.state.screen);
    isFollowingHistory = false;
  }

  function openAddress() {
    // An earlier screen may have an earlier form of the set in its address, which must not undo any edits.
    if (history.state?.visit === visit) return showEarlierScreen();
    visit = history.state?.visit ?? Math.random();
    const query = location.hash.slice(1);
    try {
      if (query && query !== shownQuery) teach.openAddress(query, history.state?.screen ?? 0);
      shownQuery = query;
    } catch (error) {
      complain(/** @type {Error} */ (error));
    }
  }

  teach.translate(translation);
  onLanguage(() => teach.translate(translation));
  takeFiles(teach);
  addEventListener("popstate", openAddress);
  openAddress();
  byId("loading").remove();
}

startPage();
start().catch(complain);
