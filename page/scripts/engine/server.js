// The engine over HTTP.

import { home } from "../frame/site.js";
import { t } from "../words/language.js";

/** The engine is there, but cannot answer now. */
export class Unavailable extends Error {}

/**
 * The engine's own answer, and the version of the site that gave it. Anything else is thrown.
 * @param {string} route @param {string} body @param {AbortSignal} wanted @param {number} patience
 * @returns {Promise<{answer: Answer, version: string | null}>}
 */
export async function askServer(route, body, wanted, patience) {
  const asking = new AbortController();
  const { signal } = asking;
  const late = new Unavailable(t("The coach is taking too long. Ask again in a moment."));
  const timer = setTimeout(() => asking.abort(late), patience);
  wanted.addEventListener("abort", () => asking.abort(), { signal });
  const early = route === "deal" && window.earlyDeal?.body === body && window.earlyDeal.response;
  if (route === "deal") window.earlyDeal = undefined;
  try {
    const headers = { "Content-Type": "application/json" };
    const response =
      (await early) || (await fetch(`${home}/api/v1/${route}`, { method: "POST", headers, body, signal }));
    const [status, content] = [response.status, await response.json()];
    // A proxy's own errors must not pass for the engine's, or a sound save would be called damaged.
    const refused = [400, 413, 422].includes(status) && content.error;
    if (status !== 200 && !refused) throw new Unavailable(content.error);
    return { answer: [status, content], version: response.headers.get("Demilune-Version") };
  } catch (error) {
    throw signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}
