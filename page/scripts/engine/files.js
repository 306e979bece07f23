// Brings the engine's files to this browser, and keeps them and the snapshot that it starts from.

import { LANGUAGE } from "../words/language.js";
import { openCache } from "./cache.js";

/** @typedef {Record<string, Blob>} Files By name. */

const { runtime, engineFolder } = document.documentElement.dataset;
const RUNTIME = [
  "pyodide.asm.wasm",
  "pyodide.asm.js",
  "pyodide.js",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const SNAPSHOT = `${engineFolder}snapshot`;

/** One file at a time, to leave the line to the game. @param {(bytes: number) => void} onProgress */
export async function download(onProgress) {
  const cache = await openCache(engineFolder);
  /** @type {Files} */
  const files = {};
  for (const address of [...RUNTIME.map((name) => runtime + name), `${engineFolder}engine.zip`]) {
    const kept = await cache?.match(address, { ignoreVary: true });
    const file = await (kept ? kept.blob() : fetchFile(address, onProgress));
    if (kept) onProgress(file.size);
    else await keep(address, file);
    files[address.slice(address.lastIndexOf("/") + 1)] = file;
  }
  // The words change with the pages, so the service worker keeps them with those.
  if (LANGUAGE !== "en")
    files["words.zip"] = await fetchFile(
      new URL(`languages/${LANGUAGE}/words.zip`, import.meta.url),
      () => {},
    );
  const snapshot = await (await cache?.match(SNAPSHOT))?.blob();
  return snapshot ? { ...files, snapshot } : files;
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
