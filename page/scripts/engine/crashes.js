// A start of the engine that kills the tab leaves a mark, so that it is not tried again at every load.

import { read, write } from "../storage/local.js";

const MARK = "demilune.starting";
const ENGINE = document.documentElement.dataset.engineFolder ?? ""; // A new one gets a try of its own.

let starts = 0;

/** A tab that is closed, or that the system ends in the background, was not killed by the engine. */
function mark(shown = !document.hidden) {
  write(MARK, starts && shown ? ENGINE : null);
}

/** @template Result @param {() => Promise<Result>} start @returns {Promise<Result>} */
export async function watchingForCrash(start) {
  const watching = new AbortController();
  const { signal } = watching;
  async function marked() {
    starts++;
    mark();
    document.addEventListener("visibilitychange", () => mark(), { signal });
    window.addEventListener("pagehide", () => mark(false), { signal });
    try {
      return await start();
    } finally {
      watching.abort();
      starts--;
      mark();
    }
  }
  // A lock dies with its tab, and so tells a start that is going on from one that crashed.
  return navigator.locks?.request(MARK, { mode: "shared" }, marked) ?? marked();
}

export async function hasCrashed() {
  if (read(MARK) !== ENGINE) return false;
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return !held.some(({ name }) => name === MARK) && read(MARK) === ENGINE;
}

/** The player asks for another try. */
export function startAgain() {
  write(MARK, null);
  location.reload();
}
