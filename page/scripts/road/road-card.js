// The road on the home page: its stages, and one button for the next step.

import { find, findAll, make } from "../frame/elements.js";
import { home, tablePath } from "../frame/site.js";
import { isGivenUp } from "../saves/store.js";
import { results } from "../stats/tally.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { t } from "../words/language.js";
import { placeOn, WINS_TO_PASS } from "./road.js";
import { addressOf, ROAD, standingWords, stepWords } from "./signs.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Road, Step } from "./road.js" */

/** @param {Outline[]} games Of every solitaire. */
export function showRoad(games) {
  const road = ROAD;
  if (!road) return;
  const own = games.filter(({ record }) => record.game === road.game);
  const played = results(own, {}, isGivenUp);
  const place = placeOn(road, played, puzzleProgress(road.game));
  if (played.length) document.documentElement.classList.add("on-the-road");
  for (const [at, stage] of findAll("#road li").entries()) {
    stage.classList.toggle("passed", at < place.stage);
    stage.setAttribute("aria-current", at === place.stage ? "step" : "false");
    stage.style.setProperty("--share", String(at === place.stage ? place.wins / WINS_TO_PASS : 0));
    find("span", stage).textContent = at < place.stage ? t("Passed") : "";
  }
  const { words, label } = stepWords(road, place);
  find("#road p").replaceChildren(make("b", {}, standingWords(road, place)), ` ${words}`);
  Object.assign(find("#road a"), {
    textContent: label,
    href: home + tablePath(road.game) + linkTo(road, place.step),
  });
}

/** @param {Road} road @param {Step} step */
function linkTo({ option }, step) {
  if ("resume" in step) return `#game=${step.resume}`;
  const query = "level" in step ? { [option]: String(step.level), kind: step.kind } : addressOf(step);
  return `?${new URLSearchParams(query)}`;
}
