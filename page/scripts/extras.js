// All that the table can do without at first. It is fetched once the board is playable.

import { seat as keyboard } from "./access/keyboard.js";
import { seat as answers } from "./board/answers.js";
import { seat as pileNumbers } from "./board/pile-numbers.js";
import { seat as shufflePreview } from "./board/shuffle-preview.js";
import { seat as strayInput } from "./board/stray-input.js";
import { seat as coach } from "./coach/coach.js";
import { seat as lesson } from "./coach/lesson.js";
import { seat as contact } from "./contact/contact-dialog.js";
import { seat as readiness } from "./engine/readiness.js";
import { seat as autoplay } from "./game/autoplay.js";
import { seat as ending } from "./game/ending.js";
import { seat as newGame } from "./game/new-game.js";
import { seat as turns } from "./game/turns.js";
import { seat as course } from "./puzzles/course.js";
import { seat as settings } from "./settings/settings-dialog.js";
import { seat as share } from "./share/share.js";
import { seat as clock } from "./stats/clock.js";
import { seat as persist } from "./storage/persist.js";
import { seat as today } from "./today/today-dialog.js";

export { linkedExercise } from "./puzzles/course.js";

const SEATS = [
  ...[turns, answers, shufflePreview, coach, clock, settings, lesson, keyboard, share, today, contact],
  ...[autoplay, strayInput, pileNumbers, persist, readiness, newGame, course, ending],
];

/** Start each feature, and gather their commands. One that fails costs only its own. @type {Seat} */
export function seatExtras(parts) {
  /** @type {Commands} */
  const commands = {};
  for (const seat of SEATS) {
    try {
      Object.assign(commands, seat(parts));
    } catch (error) {
      reportError(error);
    }
  }
  return commands;
}
