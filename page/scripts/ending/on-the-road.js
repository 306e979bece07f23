// What an ending says of the road: the levels that a win has met, and the next step.

import { lastChoices } from "../dealing/choices.js";
import { button, make } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { placeNow, wayOn } from "../road/next-on-road.js";
import { levelsMet, placeOn, WINS_TO_PASS } from "../road/road.js";
import { habitOf, standingWords } from "../road/signs.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { shuffleCount } from "../words/counts.js";
import { counted, t } from "../words/language.js";

/** @import { Road } from "../road/road.js" */
/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */

/** A moon for each level, lit if the win kept within it. @param {Road} road @param {Outline} game */
export function moons(road, game) {
  const met = levelsMet(road, game);
  const items = road.levels.map((level, at) =>
    make(
      "li",
      { class: at < met ? "met" : "" },
      make("b", {}, road.stages[at + 1]),
      " ",
      make("small", {}, shuffleCount(level)),
      make("span", { class: "visually-hidden" }, ` ${at < met ? t("Earned") : t("Not earned")}`),
    ),
  );
  return make("ol", { class: "moons" }, ...items);
}

/**
 * The road's deal is the main button if this win has passed a stage, or if the player is following the road.
 * @param {Road} road @param {Outline} game @param {Result[]} played
 */
export function afterWin(road, game, played) {
  const progress = puzzleProgress(SOLITAIRE);
  const without = played.filter((each) => each.game.id !== game.id);
  const [before, place] = [without, played].map((results) => placeOn(road, results, progress));
  const { step } = place;
  const [dealt, met] = [Number(game.record.options[road.option]), levelsMet(road, game)];
  const beyond = !game.won?.assisted && met > 0 && road.levels[met - 1] < dealt;
  const feat = beyond ? t("That is good enough for {level}.", { level: road.stages[met] }) : "";
  const count = counted(
    "Win {count} more like it to move on.",
    "Win {count} more like it to move on.",
    WINS_TO_PASS - place.wins,
  );
  const words = `${feat} ${beyond && met === place.stage ? count : standingWords(road, place)}`.trim();
  if (!("level" in step)) return { words };
  const following = lastChoices().given && lastChoices().options?.[road.option] === step.level;
  if (following) return { words, deal: button(wayOn(road, place)) };
  return { words, offer: place.stage > Math.max(1, before.stage) ? button(wayOn(road, place)) : undefined };
}

/** One quiet line under a loss. Call `show` again when the coach has named the habit. @param {Road} road */
export function afterLoss(road) {
  const line = make("p", { class: "road-line" });
  async function show() {
    const place = await placeNow(road);
    const [way, habit] = [wayOn(road, place), habitOf(road, place.step)];
    const lead = "lesson" in place.step ? t("A lesson for you:") : t("Three puzzles for you:");
    const link = button({ ...way, label: habit ?? way.label }, "link");
    line.replaceChildren(`${habit ? lead : standingWords(road, place)} `, link);
  }
  show();
  return { line, show };
}
