// All that the table can do without at first. It is fetched once the board is playable.

import * as keyboard from "./access/keyboard.js";
import * as answers from "./aids/answers.js";
import * as pileNumbers from "./aids/pile-numbers.js";
import * as shufflePreview from "./aids/shuffle-preview.js";
import * as coach from "./coach/coach.js";
import * as contact from "./contact/contact-dialog.js";
import * as newGame from "./dealing/new-game.js";
import * as ending from "./ending/ending.js";
import * as readiness from "./engine/readiness.js";
import * as autoplay from "./hand/autoplay.js";
import * as repeating from "./hand/repeating.js";
import * as strayInput from "./hand/stray-input.js";
import * as plan from "./plan/plan.js";
import * as persist from "./play/persist.js";
import * as turns from "./play/turns.js";
import * as course from "./puzzles/course.js";
import * as lesson from "./puzzles/first-lesson.js";
import * as review from "./review/review.js";
import * as road from "./road/next-on-road.js";
import * as settings from "./settings/settings-dialog.js";
import * as share from "./share/share.js";
import * as score from "./stats/score.js";
import * as statistics from "./stats/statistics.js";
import * as today from "./today/today-dialog.js";

export { linkedExercise } from "./puzzles/course.js";

const FEATURES = [
  ...[turns, answers, shufflePreview, coach, review, score, statistics, settings, lesson, keyboard, share],
  ...[today, contact, autoplay, strayInput, pileNumbers, persist, readiness, newGame, course, road, ending],
  ...[repeating, plan],
];

/** Start each feature, and gather their commands. One that fails costs only its own. @type {Feature} */
export function startExtras(parts) {
  /** @type {Commands} */
  const commands = {};
  for (const feature of FEATURES) {
    try {
      Object.assign(commands, feature.start(parts));
    } catch (error) {
      reportError(error);
    }
  }
  return commands;
}
