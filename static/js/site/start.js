/** What each of the site's pages does first. An embed does none of it. */

import { complain, library, notify } from "./page.js";

/** Installs the service worker, and moves to a new release at the first page load after it is fetched. */
async function workOffline() {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller?.scriptURL === new URL("service-worker.js", location.href).href;
  let asked = false;
  workers.addEventListener("controllerchange", () => {
    if (asked) location.reload();
    else if (controlled)
      notify("release", "Grundy Board was updated in another tab.", ["Reload", () => location.reload()]);
    controlled = true;
  });
  // Registering again would queue behind the browser's own check for an update, for seconds.
  const registration =
    (controlled && (await workers.getRegistration())) || (await workers.register("service-worker.js"));
  const update = () => {
    asked = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  };
  const offer = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && controlled) notify("release", "A new version is ready.", ["Reload", update]);
    });
  };
  if (registration.waiting && controlled) return update();
  offer();
  registration.addEventListener("updatefound", offer);
  await registration.update();
}

export function startPage() {
  library().catch(complain);
  // Without it the site still works, only not offline.
  if (IS_RELEASE) addEventListener("load", () => workOffline().catch(() => {}));
}
