// Keeps one whole version of the site, and serves it whether or not there is a network.
//
// A new version takes over only once all of it is here, and shows from the next page on. Each page names its
// version in the address of every file that it loads, so versions cannot mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope).pathname;
const OURS = `demilune ${worker.registration.scope} `; // Other projects may share the origin.
const [SITE, ENGINE] = [OURS + EDITION.version, OURS + EDITION.engineFolder]; // As in scripts/engine/cache.js.
const AT_ONCE = 4; // Requests. More would crowd the game off a slow line.

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(EDITION.offline ? worker.clients.claim() : retire()),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !EDITION.offline) return;
  if (request.mode !== "navigate") return event.respondWith(file(request));
  event.respondWith(page(request));
  event.waitUntil(tendTo(prefixOf(request.url)).catch(() => {}));
});

// A table asks whether it could be played offline. Whatever has gone missing is fetched first.
worker.addEventListener("message", (event) => {
  async function answer() {
    const prefix = prefixOf(/** @type {Client} */ (event.source).url);
    await keepAll([prefix]).catch(() => {});
    const lacking = await Promise.all(needs(prefix).map(([name, addresses]) => missing(name, addresses)));
    event.ports[0].postMessage(!lacking.flat().length);
    if (event.data === EDITION.version) await dropOlder();
  }
  if (EDITION.offline) event.waitUntil(answer());
  else event.ports[0].postMessage(false);
});

/** A closing slash makes no difference. @param {string} address */
const keyOf = (address) =>
  ROOT + new URL(address, location.href).pathname.slice(ROOT.length).replace(/\/+$/, "");

/** The language in a page's address, such as "/de". It is empty for English. @param {string} address */
function prefixOf(address) {
  const first = `/${new URL(address).pathname.slice(ROOT.length).split("/")[0]}`.toLowerCase();
  return Object.keys(EDITION.languages).find((prefix) => prefix.toLowerCase() === first) ?? "";
}

/**
 * What play in a language needs, with the cache for each part. The pages come last, since one that is kept is served.
 * @param {string} prefix @returns {[cache: string, addresses: string[]][]}
 */
const needs = (prefix) => [
  [ENGINE, EDITION.engine],
  [SITE, [...EDITION.shared, ...EDITION.languages[prefix].files]],
  [SITE, EDITION.languages[prefix].pages],
];

/** Keep each language that is open in a tab, or that an earlier version kept. */
async function install() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const used = tabs
    .filter(({ url }) => url.startsWith(worker.registration.scope))
    .map(({ url }) => prefixOf(url));
  for (const prefix of Object.keys(EDITION.languages))
    if (await caches.match(ROOT + prefix.slice(1), { ignoreVary: true })) used.push(prefix);
  if (EDITION.offline) await keepAll(used);
  await worker.skipWaiting();
}

/** @param {string[]} prefixes */
async function keepAll(prefixes) {
  for (const [name, addresses] of prefixes.flatMap(needs)) await keep(name, addresses);
}

/** At each page: leave if the site has gone, and otherwise keep that page's language. @param {string} prefix */
async function tendTo(prefix) {
  const { status } = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  // A kept page would for ever hide whatever has taken the site's place.
  if (status === 404) return worker.registration.unregister();
  // A table fetches the engine for itself, and shows how far that has come.
  for (const [name, addresses] of needs(prefix)) if (name === SITE) await keep(name, addresses);
}

/** @param {string} name @param {string[]} addresses */
async function missing(name, addresses) {
  const kept = (await (await caches.open(name)).keys()).map(({ url }) => keyOf(url));
  return addresses.filter((address) => !kept.includes(keyOf(address)));
}

/** @param {string} name @param {string[]} addresses */
async function keep(name, addresses) {
  const [cache, waiting] = [await caches.open(name), await missing(name, addresses)];
  const store = async (/** @type {string} */ address) => cache.put(keyOf(address), await copyOf(address));
  async function keepInTurn() {
    for (let address = waiting.shift(); address; address = waiting.shift())
      await store(address).catch(() => store(address)); // One dropped request must not undo it all.
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepInTurn));
}

/** This version's own copy of a file or a page. @param {string} address */
async function copyOf(address) {
  const isPage = Object.values(EDITION.languages).some(({ pages }) => pages.includes(address));
  // A file's address changes with its contents, so any copy will do. The HTTP cache may hold an old page.
  const older = !isPage && (await caches.match(address, { ignoreVary: true }));
  const response = older || (await fetch(address, { cache: isPage ? "reload" : "default" }));
  // During an upgrade another version may answer, and some hosts send a page in place of a missing file.
  const sound = isPage
    ? (await response.clone().text()).includes(`/static/${EDITION.version}/`)
    : !response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || !sound) throw new Error(`This version has no ${address}`);
  // A browser opens no page that was redirected.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Earlier versions' files stay while another tab may be using them. */
async function dropOlder() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && name !== SITE && name !== ENGINE,
  );
  const tabs = await worker.clients.matchAll();
  const upgrading = worker.registration.installing ?? worker.registration.waiting;
  if (tabs.length === 1 && !upgrading) await Promise.all(older.map((name) => caches.delete(name)));
}

async function retire() {
  for (const name of await caches.keys()) if (name.startsWith(OURS)) await caches.delete(name);
  worker.registration.unregister(); // It can wait for this activation, so the activation must not wait for it.
}

/** @param {Request} request */
async function page(request) {
  const [prefix, asked] = [prefixOf(request.url), new URL(request.url)];
  const { pages } = EDITION.languages[prefix];
  const at = pages.findIndex((address) => keyOf(address).toLowerCase() === keyOf(asked.href).toLowerCase());
  if (at < 0) return fetch(request);
  /** @param {string} pathname */
  const redirect = (pathname) => Response.redirect(Object.assign(asked, { pathname }));
  if (keyOf(asked.href) !== keyOf(pages[at])) return redirect(pages[at]);
  try {
    return (await keptPage(pages[at])) ?? (await fetch(request, { cache: "no-cache" }));
  } catch {
    // With no network, the same page in a language that is kept is better than none.
    for (const other of Object.values(EDITION.languages))
      if (await keptPage(other.pages[at])) return redirect(other.pages[at]);
    return Response.error();
  }
}

/** @param {string} address */
const keptPage = (address) => caches.match(keyOf(address), { cacheName: SITE, ignoreVary: true });

/** Any version's cache will do, since a tab may be older than this worker. @param {Request} request */
const file = async (request) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
