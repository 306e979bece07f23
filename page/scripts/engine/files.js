// Brings the engine's files to this browser, and keeps them and the snapshot that it starts from.

import { LANGUAGE } from "../words/language.js";
import { cacheName, openCache } from "./cache.js";

/** @typedef {Record<string, Promise<Blob | undefined>>} Files By name. */

const { runtime, engineFolder } = document.documentElement.dataset;
// They are fetched in these turns, which leaves the line to the game, and lets Python start before the last.
const TURNS = [
  ["pyodide.asm.wasm", "pyodide.asm.js", "pyodide.js", "pyodide-lock.json"].map((name) => runtime + name),
  [`${runtime}python_stdlib.zip`],
  [`${engineFolder}engine.zip`],
];
const SNAPSHOT = `${engineFolder}snapshot`;

/** Fetch and keep those that are not kept yet. @param {(bytes: number) => void} onProgress */
export function download(onProgress = () => {}) {
  /** @type {Files} */
  const files = {};
  for (const addresses of TURNS) {
    const earlier = Promise.all(Object.values(files));
    for (const address of addresses)
      files[address.slice(address.lastIndexOf("/") + 1)] = obtain(address, earlier, onProgress);
  }
  Promise.allSettled(Object.values(files)); // A failure matters only to whoever needs the files.
  return files;
}

/** @param {string} address @param {Promise<unknown>} turn @param {(bytes: number) => void} onProgress */
async function obtain(address, turn, onProgress) {
  const [found] = await Promise.all([kept(address), turn]);
  const file = found ?? (await fetchFile(address, onProgress));
  if (found) onProgress(file.size);
  else keep(address, file);
  return file;
}

/** With the page's words, which the service worker keeps with the pages, and any snapshot. @param {(bytes: number) => void} onProgress @returns {Files} */
export function filesToStart(onProgress) {
  const address = new URL(`languages/${LANGUAGE}/words.zip`, import.meta.url);
  const words = LANGUAGE === "en" ? Promise.resolve(undefined) : fetchFile(address, () => {});
  words.catch(() => {});
  return { snapshot: kept(SNAPSHOT), ...download(onProgress), "words.zip": words };
}

/** @param {string} address */
async function kept(address) {
  try {
    return await (
      await caches.match(address, { cacheName: cacheName(engineFolder), ignoreVary: true })
    )?.blob();
  } catch {} // There are no caches without HTTPS, or with storage blocked.
}

/** @param {Blob} snapshot */
export const keepSnapshot = (snapshot) => keep(SNAPSHOT, snapshot);

export const dropSnapshot = async () => (await openCache(engineFolder))?.delete(SNAPSHOT);

/** @param {string | URL} address @param {(bytes: number) => void} onProgress */
async function fetchFile(address, onProgress) {
  const { ok, body, headers } = await fetch(address, { priority: "low" });
  const type = headers.get("Content-Type") ?? "";
  // A hotel's sign-in page, or a host's own for a missing file, must not be kept as the engine.
  if (!ok || !body || type.startsWith("text/html")) throw new Error(`${address} did not come.`);
  const [reader, parts] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onProgress(part.value.length);
  }
  return new Blob(parts, { type });
}

/** With no room, the file is fetched again next time. @param {string} address @param {Blob} file */
const keep = async (address, file) =>
  (await openCache(engineFolder))?.put(address, new Response(file)).catch(() => {});
