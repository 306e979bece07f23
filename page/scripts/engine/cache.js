// The browser's caches of this site. They also keep the answers that open a table.
// With those, a returning player sees the board before the engine has started.

import { find } from "../frame/elements.js";
import { root } from "../frame/site.js";
import { LANGUAGE } from "../words/language.js";

const VERSION = document.documentElement.dataset.version;
const opening = () => `${root}/static/${VERSION}/opening/${LANGUAGE}/${find(".table").dataset.game}`;

/** The service worker uses the same names. */
export const cacheName = (name = VERSION) => `demilune ${location.origin}${root}/ ${name}`;

/** There is none without HTTPS, or with storage blocked. */
export async function openCache(name = VERSION) {
  try {
    return await caches.open(cacheName(name));
  } catch {}
}

/** @type {Promise<Record<string, unknown>> | undefined} */
let recalled;
/** @type {Record<string, unknown>} What this page has been told on its way to its first board, by question. */
const told = {};
let seated = false;

/** An answer that was kept, while the first board is still to come. @param {string} question */
export async function recall(question) {
  if (seated || !navigator.serviceWorker?.controller) return;
  recalled ??= openCache()
    .then(async (cache) => (await (await cache?.match(opening()))?.json()) ?? {})
    .catch(() => ({}));
  return (await recalled)[question];
}

/** @param {string | undefined} question Only if its answer is the same every time. @param {any} answer */
export function noteOpening(question, answer) {
  if (!seated && question) told[question] = answer;
  return answer;
}

/** Keep what this table would need to open again as it stands. @param {GameRecord} record @param {View} view */
export async function keepOpening(record, view) {
  seated = true;
  if (!navigator.serviceWorker?.controller) return;
  const answers = JSON.stringify({ ...told, [`view ${JSON.stringify(record)}`]: view });
  await (await openCache())?.put(opening(), new Response(answers)).catch(() => {});
}
