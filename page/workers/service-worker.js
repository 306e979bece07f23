// Keeps one whole version of the site for when the network is gone. EDITION is written before this.
//
// A page names its version in the address of every file that it loads, so versions cannot mix. A new
// version waits until the old one's tabs have closed, so a game in progress keeps its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope).pathname;
const CACHE_PREFIX = `demilune ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + EDITION.version; // js/engine/cache.js opens the same one.
const PATIENCE = 2500; // A train's network is more often slow than absent.
const AT_ONCE = 4; // Requests. More would crowd the game off a slow line.

worker.addEventListener("install", (event) => {
  event.waitUntil(EDITION.addresses.length ? keepEverything() : worker.skipWaiting());
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
  // The first page in another language brings the rest of that language.
  if (request.mode === "navigate")
    event.waitUntil(keep(EDITION.languages[prefixOf(request.url)]).catch(() => {}));
});

/** The language in a page's address, such as "/de". It is empty for English. @param {string} address */
function prefixOf(address) {
  const first = `/${new URL(address).pathname.slice(ROOT.length).split("/")[0]}`;
  return first in EDITION.languages ? first : "";
}

/** All that the languages share, and each language that is open in a tab or that an earlier version kept. */
async function keepEverything() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  await keep(EDITION.addresses);
  for (const [prefix, addresses] of Object.entries(EDITION.languages)) {
    const kept = await caches.match(`${ROOT}${prefix.slice(1)}`, { ignoreVary: true });
    if (kept || tabs.some(({ url }) => prefixOf(url) === prefix)) await keep(addresses);
  }
}

/** @param {string[]} addresses */
async function keep(addresses) {
  const [cache, waiting] = [await caches.open(CACHE), [...addresses]];
  async function keepInTurn() {
    for (let address = waiting.shift(); address; address = waiting.shift()) {
      if (await cache.match(keyOf(address), { ignoreVary: true })) continue;
      // The runtime changes less often than the site, so an earlier version may have it.
      const older = address.includes("/runtime/") && (await caches.match(address, { ignoreVary: true }));
      const response = older || (await fetch(address));
      if (!response.ok || (await isStale(response))) throw new Error(`This version has no ${address}`);
      // A static host redirects to a page's folder, and a browser opens no page that was redirected.
      await cache.put(keyOf(address), response.redirected ? new Response(response.body, response) : response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepInTurn));
}

/** During an upgrade, another version may answer. @param {Response} response */
async function isStale(response) {
  const { headers } = response;
  if (headers.get("Content-Type")?.startsWith("text/html"))
    return !(await response.clone().text()).includes(`/static/${EDITION.version}/`);
  // Our server lets a file be kept only when it is asked under its own version. A static host has no other.
  return !EDITION.serverless && headers.get("Cache-Control") === "no-cache";
}

async function takeOver() {
  const retired = !EDITION.addresses.length;
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && (retired || name !== CACHE)) await caches.delete(name);
  }
  await (retired ? worker.registration.unregister() : worker.clients.claim());
}

/** The server's page if it comes soon, and otherwise ours. @param {Request} request */
async function page(request) {
  const kept = await keptPage(request.url);
  if (!kept) return (await mended(request.url)) ?? fetch(request).catch(() => inKeptLanguage(request.url));
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/** A closing slash makes no difference. @param {string} address */
const keyOf = (address) =>
  ROOT + new URL(address, location.href).pathname.slice(ROOT.length).replace(/\/+$/, "");

/** @param {string} address */
const keptPage = (address) => caches.match(keyOf(address), { cacheName: CACHE, ignoreVary: true });

/** With no network, the same page in a language that is kept is better than none. @param {string} address */
async function inKeptLanguage(address) {
  const other = new URL(address);
  const path = other.pathname.slice(ROOT.length - 1 + prefixOf(address).length);
  for (const prefix of Object.keys(EDITION.languages)) {
    other.pathname = ROOT.slice(0, -1) + prefix + path;
    if (await keptPage(other.href)) return Response.redirect(other);
  }
  return Response.error();
}

/** The redirect that the server gives a page's address with capitals. @param {string} address */
async function mended(address) {
  const meant = new URL(address);
  meant.pathname = ROOT + meant.pathname.slice(ROOT.length).toLowerCase().replace(/\/+$/, "");
  if (await keptPage(meant.href)) return Response.redirect(meant);
}

/** @param {Request} request */
const file = async (request) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
