/** What each of the site's pages does first. An embed does none of it. */

import { startLanguage } from "./language.js";
import { complain, notify } from "./page.js";
import { offerCopying } from "./status.js";
import { onLanguage, say, translation } from "./messages.js";

/**
 * Chromium puts off a change of worker if a request reaches the old one as it stops, and it asks for
 * the tab's icon just after a page has loaded.
 */
const SETTLE_MS = 500;

/**
 * Asks the service worker to cache the page's language. On a first visit, it is fetched before the worker exists.
 * @param {ServiceWorkerRegistration} registration
 */
function keepLanguage({ installing, waiting, active }) {
  if (!translation) return;
  for (const worker of [installing, waiting, active]) worker?.postMessage({ keep: `grundy-${translation.tag}.txt` });
}

/** Installs the service worker, and moves to a new release at the first page load after it is fetched. */
async function workOffline() {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller?.scriptURL === new URL("service-worker.js", location.href).href;
  let asked = false;
  workers.addEventListener("controllerchange", () => {
    if (asked) location.reload();
    else if (controlled) notify("release", say("site.updated"), [say("site.reload"), () => location.reload()]);
    controlled = true;
  });
  // Registering again would queue behind the browser's own check for an update, for seconds.
  const registration =
    (controlled && (await workers.getRegistration())) || (await workers.register("service-worker.js"));
  keepLanguage(registration);
  onLanguage(() => keepLanguage(registration));
  const update = () => {
    asked = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  };
  const offer = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && controlled)
        notify("release", say("site.new-version"), [say("site.reload"), update]);
    });
  };
  if (registration.waiting && controlled) return void setTimeout(update, SETTLE_MS);
  offer();
  registration.addEventListener("updatefound", offer);
  await registration.update();
}

/** Resolves once the page has its language, or has said why it cannot load. */
export function startPage() {
  offerCopying();
  // Without it the site still works, only not offline.
  if (IS_RELEASE) addEventListener("load", () => workOffline().catch(() => {}));
  return startLanguage().catch(complain);
}
