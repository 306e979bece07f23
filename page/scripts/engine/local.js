// Brings the engine to this browser and starts it twice: for moves, and for the coach. So neither waits.

import { LANGUAGE } from "../language.js";
import { root } from "../page.js";
import { openCache } from "./cache.js";
import { EngineWorker } from "./worker.js";

/** @typedef {Record<string, Blob>} Files By name. */

const RUNTIME = [
  "pyodide.asm.wasm",
  "pyodide.asm.js",
  "pyodide.js",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {string} path */
const ours = (path) => new URL(path, import.meta.url).href;

/**
 * @param {string} folder The address of Pyodide's files. @param {(bytes: number) => void} onProgress
 * @returns {Promise<LocalEngine | undefined>} Nothing, if this browser cannot run it.
 */
export async function startEngine(folder, onProgress) {
  if (!window.WebAssembly) return;
  const [runtime, cache] = [new URL(folder, location.href).href, await openCache()];
  const addresses = [...RUNTIME.map((name) => runtime + name), ours("engine.zip")];
  if (LANGUAGE !== "en") addresses.push(ours(`languages/${LANGUAGE}/words.zip`));
  const files = await download(addresses, cache, onProgress);
  const kept = await (await cache?.match(ours("snapshot")))?.blob();
  if (kept) files.snapshot = kept;
  const [moves, coach] = [new EngineWorker(runtime, files), new EngineWorker(runtime, files)];
  if (!kept && !(await moves.fits())) return void moves.end("This browser cannot compile the engine.");
  // The service worker caches the rest of the site, and finds these files cached already.
  navigator.serviceWorker?.register(`${root}/service-worker.js`).catch(() => {});
  const { snapshot, forCoach } = await moves.start().catch(async (error) => {
    await cache?.delete(ours("snapshot")); // In case that is at fault.
    throw error;
  });
  if (snapshot) {
    files.snapshot = snapshot;
    await keep(cache, ours("snapshot"), snapshot);
  }
  coach.start().catch(() => {}); // The first question will try again.
  return {
    answer: (route, body, signal) =>
      (forCoach.includes(route) ? coach : moves).answer(`${LANGUAGE}/${route}`, body, signal),
  };
}

/**
 * One file at a time, to leave the line to the game.
 * @param {string[]} addresses @param {Cache | undefined} cache @param {(bytes: number) => void} onProgress
 */
async function download(addresses, cache, onProgress) {
  /** @type {Files} */
  const files = {};
  for (const address of addresses) {
    const kept = await cache?.match(address, { ignoreVary: true });
    const file = await (kept ? kept.blob() : fetchFile(address, onProgress));
    if (kept) onProgress(file.size);
    else await keep(cache, address, file);
    files[address.slice(address.lastIndexOf("/") + 1)] = file;
  }
  return files;
}

/** @param {string} address @param {(bytes: number) => void} onProgress */
async function fetchFile(address, onProgress) {
  const { ok, body, headers } = await fetch(address, { priority: "low" });
  if (!ok || !body) throw new Error(`${address} did not come.`);
  const [reader, parts] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onProgress(part.value.length);
  }
  return new Blob(parts, { type: headers.get("Content-Type") ?? "" });
}

/** With no room, the file is fetched again next time. @param {Cache | undefined} cache @param {string} address @param {Blob} file */
const keep = (cache, address, file) => cache?.put(address, new Response(file)).catch(() => {});
