// A static build holds the engine's views of a few first deals, so that a newcomer sees cards before it has come.

import { find } from "../frame/elements.js";
import { spelt } from "../saves/merge.js";
import { LANGUAGE } from "../words/language.js";

/** The engine's answer, if the build has it. Otherwise it throws. @param {string} route @param {string} body @returns {Promise<Answer>} */
export async function askBuild(route, body) {
  const question = JSON.parse(body);
  const { options, kind, had = [], moves } = question;
  const { first = "", for: game } = find("script[data-first]").dataset;
  const dealing = route === "deal" && spelt({ options, kind }) === spelt(JSON.parse(first));
  // A reload, or a change of language, asks for the view of a deal that has not been touched.
  if (!dealing && !(route === "view" && moves?.length === 0))
    throw new Error("The build has only first deals.");
  const response = await fetch(new URL(`languages/${LANGUAGE}/${game}.json`, import.meta.url));
  const views = /** @type {any[]} */ (await response.json()).filter(({ record }) =>
    dealing ? !had.includes(record.deal) : spelt(record) === spelt(question),
  );
  if (!views.length) throw new Error("The build has no such deal.");
  return [200, views[Math.floor(Math.random() * views.length)]];
}
