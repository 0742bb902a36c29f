/**
 * Keeps one whole release for offline use. A new one is fetched whole before it takes over, so
 * that a page never mixes the files of two.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Several copies of the site may share an origin. */
const PREFIX = `grundy-board ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const addressOf = (/** @type {string} */ file) => new URL(file, worker.registration.scope).href;
/** A student who has only opened a set does not download the rest of the site. */
const SET_FILES = ["set.html", "set.js", "grundy-board.standalone.js", "embed.css", "icon.svg"];
const ADDRESSES = (worker.registration.scope.endsWith("/set.html") ? SET_FILES : RELEASE.files).map(addressOf);
/** A language is cached only once it is used, so that no one downloads languages that they do not read. */
const ON_DEMAND = RELEASE.onDemand.map(addressOf);

/** @param {string} address */
async function store(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  // The response is copied, because a browser refuses a redirected response as the answer to a navigation.
  const kept = new Response(await response.blob(), response);
  await (await caches.open(CACHE)).put(address, kept.clone());
  return kept;
}

const otherReleases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Stores the release, with the languages that were kept for the one before it. */
async function fill() {
  const earlier = await otherReleases();
  /** @param {string} address */
  const wasKept = async (address) =>
    (await Promise.all(earlier.map((cacheName) => caches.match(address, { cacheName })))).some(Boolean);
  await Promise.all(
    ADDRESSES.map(async (address) => {
      if (!ON_DEMAND.includes(address) || (await wasKept(address))) await store(address);
    }),
  );
}

/** @param {string} address The address of a language file that a page is using. */
async function keep(address) {
  if (!ON_DEMAND.includes(address) || (await caches.match(address, { cacheName: CACHE }))) return;
  // If it cannot be fetched now, the next page that uses it asks again.
  await store(address).catch(() => {});
}

async function takeOver() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  else event.waitUntil(keep(addressOf(event.data?.keep)));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && ADDRESSES.includes(address)) {
    const download = () => (ON_DEMAND.includes(address) ? store(address) : fetch(event.request));
    event.respondWith(caches.match(address, { cacheName: CACHE }).then((cached) => cached ?? download()));
  }
});
