// The game that this tab is playing. Another may be on the table, to be looked at, and that changes no result.

import { withDefaults } from "../game/options.js";
import { allPlays, amend, branch, isErased, load, unsavedPlays } from "../storage/saves.js";
import { IN_HAND, read, write } from "../storage/store.js";
import { dealOf, hasEnded, isCounted } from "./games.js";

/** Help with a deal holds for every play of it. @param {Play} play */
export function inheritHelp(play) {
  const deal = dealOf(play, withDefaults());
  if (allPlays().some((other) => other.assisted && dealOf(other, withDefaults()) === deal)) {
    play.assisted = true;
  }
}

/** @param {Play} play */
function takeUp(play) {
  // Always later than before, so that this copy speaks for the game even if the clock was set back.
  play.moved = Math.max(Date.now(), (play.moved ?? 0) + 1);
  play.left = undefined;
}

/** @param {string} id */
function leave(id) {
  const play = unsavedPlays.get(id) ?? load(id);
  if (!play || !isCounted(play) || hasEnded(play)) return;
  play.left = Date.now();
  amend(play);
}

export class InHand {
  #key;
  /** @type {Play | undefined} */
  #play;
  /** @type {string | null} The id of the game in hand before this page loaded. */
  #earlier;

  /** @param {Play} play The first on this page's table. */
  constructor(play) {
    this.#key = IN_HAND + play.record.game;
    this.#earlier = read(this.#key, "sessionStorage");
    if ((this.#earlier ?? play.id) === play.id) this.#play = play;
  }

  /** A play's id changes when it branches. */
  get #id() {
    return this.#play?.id ?? this.#earlier ?? "";
  }

  /** @param {Play} play */
  holds(play) {
    return play.id === this.#id;
  }

  /** Outlast a reload. @param {Play} play The one on the table, just saved. */
  remember(play) {
    if (this.holds(play)) this.#play = play;
    write(this.#key, this.#id, "sessionStorage");
  }

  /** A new deal takes the place of the game on the table. @param {Play} play @param {Play} replaced */
  noteDeal(play, replaced) {
    if (!play.shared) leave(replaced.id);
    this.#changeTo(play);
  }

  /** A move is about to be saved. @param {Play} play */
  noteMove(play) {
    this.#changeTo(play);
    if (isErased(play) && !play.won) {
      // Its old result was reset, and this try counts afresh.
      branch(play);
      play.uncounted = play.lost = play.started = play.score = play.habit = undefined;
    }
    if (!play.started) inheritHelp(play);
    play.started ??= Date.now();
    takeUp(play);
    // If the page closes before the view comes, this says that the move may have ended the game.
    play.unjudged = Date.now();
  }

  /** A game is not left while it is being played here, whatever another tab deals. @param {Play} play */
  keep(play) {
    if (!this.holds(play) || hasEnded(play)) return;
    const stored = load(play.id);
    if (!stored?.left || stored.uncounted || stored.revision !== play.revision) return;
    takeUp(play);
    amend(play);
  }

  /** @param {Play} play */
  #changeTo(play) {
    if (play.shared) return; // A position is only studied.
    if (!this.holds(play)) leave(this.#id);
    this.#play = play;
  }
}
