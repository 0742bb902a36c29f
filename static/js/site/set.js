/** set.html: the set that the address holds after its `#`. In a frame, it reports to the parent page. */

import { SERVICES } from "../board/internals.js";
import { make } from "../dom.js";
import { translationOf } from "../language/catalogues.js";
import { browserLanguage, languageInAddress } from "./language-choice.js";
import { setElement } from "./set-markup.js";

const main = document.getElementsByTagName("main")[0];

async function open() {
  /** @type {import("../board/internals.js").Services} */
  const { classroom, catalogues } = Reflect.get(customElements.get("grundy-board") ?? {}, SERVICES);
  const tag = languageInAddress() ?? browserLanguage();
  document.documentElement.lang = tag;
  const draft = (await classroom()).readSet(
    location.hash.slice(1),
    await translationOf(catalogues.choose(tag, document)),
  );
  document.documentElement.lang = draft.lang = languageInAddress() ?? (draft.lang || tag);
  document.title = [draft.name, "Grundy Board"].filter(Boolean).join(" · ");
  return setElement(draft, "splice");
}

/** @param {Element} content */
const show = (content) => main.lastElementChild?.replaceWith(content);

open().then(show, (error) => show(make("p", { role: "alert" }, error.message)));
addEventListener("hashchange", () => location.reload());
// A set that has been visited opens offline. The scope keeps the worker to this page and its few files.
if (IS_RELEASE && parent === window && "serviceWorker" in navigator) {
  const workOffline = async () => navigator.serviceWorker.register("service-worker.js", { scope: "set.html" });
  addEventListener("load", () => workOffline().catch(() => {}));
}
if (parent !== window) {
  const resize = () => parent.postMessage({ subject: "lti.frameResize", height: Math.ceil(main.offsetHeight) }, "*");
  new ResizeObserver(resize).observe(main);
}
