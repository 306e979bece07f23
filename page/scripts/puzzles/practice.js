// A puzzle or a lesson on the table, with its words in the dock. The game in progress waits aside.

import { openDock } from "../board/dock.js";
import { describe, pointing } from "../board/show-move.js";
import { howToTap } from "../board/tapping.js";
import { line, ReviewPanel } from "../coach/review-panel.js";
import { game } from "../game/dealer.js";
import { t } from "../language.js";
import { dismiss, find, make } from "../page.js";
import { write } from "../storage/store.js";
import { noteProgress } from "./progress.js";
import { Referee } from "./referee.js";

/** @import { Address, Exercise } from "./exercises.js" */

/** Where a tab keeps the moves of an attempt, for a reload. */
export const ATTEMPT = "demilune.attempt";

const page = document.documentElement;

export class Practice {
  #panel = new ReviewPanel();
  /** Whether the player has asked to be shown the way, and has kept to it. */
  #showing = false;
  #session;
  #table;
  #pointAt;
  #ways;
  #exercise = /** @type {Exercise} */ ({});
  #referee = new Referee({ line: [] });
  dock;

  /**
   * @param {Parts} parts @param {{open: (address: Address) => void, overview: () => void}} ways
   * @param {Exercise} exercise
   */
  constructor({ session, table, hand }, ways, exercise) {
    this.#session = session;
    this.#table = table;
    this.#pointAt = pointing(session, table, hand);
    this.#ways = ways;
    this.#panel.words.tabIndex = 0; // It may scroll.
    this.dock = openDock(session, t("Practice"), this.#panel.words, this.#panel.actions);
    find("#dock > .button").textContent = t("My game");
    const { signal } = this.dock;
    signal.addEventListener("abort", () => {
      table.mark("named", []);
      delete page.dataset.practice;
      write(ATTEMPT, null, "sessionStorage");
      history.replaceState(null, "", location.pathname);
    });
    page.dataset.practice = "trying";
    session.study(signal);
    session.onView(() => this.#respond(), signal);
    this.pose(exercise);
  }

  /** @param {Exercise} exercise */
  pose(exercise) {
    [this.#exercise, this.#referee] = [exercise, new Referee(exercise)];
    this.#showing = false;
    history.replaceState(null, "", `?${new URLSearchParams(exercise.address)}`);
    dismiss();
    this.#session.pose(exercise.view, exercise.name);
    const { words } = this.#panel;
    words.classList.add("unasked");
    words.onblur = () => words.classList.remove("unasked");
    words.focus();
  }

  async #respond() {
    const { view, record, position } = this.#session;
    const { line: win, guide } = this.#exercise;
    write(ATTEMPT, JSON.stringify(record), "sessionStorage");
    const kept = this.#keptTo(record);
    const strayed = kept < record.moves.length;
    this.#showing &&= !strayed;
    if (view.status === "won") return this.#solved();
    if (guide) return this.#guide(guide, kept, strayed);
    if (this.#showing) return this.#showMove(win[kept]);
    // A lost position keeps its words until it is known to be lost no more.
    if (page.dataset.practice !== "lost" || !strayed || view.finish) this.#try();
    if (view.finish) return;
    const slip = await this.#referee.slip(record, position);
    if (position.aborted) return;
    if (slip) this.#slipped(t("That loses"), slip.why, slip.before);
    else if (view.status === "lost")
      this.#slipped(t("No moves left"), t("Go back, and try another way."), kept);
    else this.#try();
  }

  /** How many of the moves are those of the solution. @param {GameRecord} record */
  #keptTo({ moves }) {
    const strayed = moves.findIndex((move, at) => move !== this.#exercise.line[at]?.move);
    return strayed < 0 ? moves.length : strayed;
  }

  /** @param {string} state @param {string} title @param {import("../coach/review-panel.js").Words} words */
  #say(state, title, ...words) {
    page.dataset.practice = state;
    this.#table.mark("named", []);
    const name = make("span", { class: "visually-hidden" }, this.#exercise.name);
    this.#panel.say(make("span", { class: "title" }, title, " ", name, " "), ...words);
  }

  get #overview() {
    return { label: t("Lessons"), run: this.#ways.overview };
  }

  /** @param {string} [label] */
  #onward(label) {
    const { next } = this.#exercise;
    return next && { label: label ?? next.label, run: () => this.#ways.open(next.address) };
  }

  get #showMe() {
    const run = () => {
      this.#showing = true;
      const session = this.#session;
      session.lookAt(session.play.record, this.#keptTo(session.record));
    };
    return { label: t("Show me"), run };
  }

  /** The rest takes no thought, so it need not be played out. */
  get #finish() {
    const session = this.#session;
    const run = () => session.input(({ finish }) => finish && session.finish(finish));
    // Where every card could go home from the start, the order is the puzzle.
    const earned = !this.#exercise.view.finish || (this.#showing && session.play.cursor > 0);
    return earned && session.view.finish ? { label: t("Finish for me"), run } : undefined;
  }

  #try() {
    const { title, words } = this.#exercise;
    const finish = this.#finish;
    if (finish) {
      this.#say("found", t("You found it"), line(t("Every card can now go home.")));
      return this.#panel.offer(finish);
    }
    this.#say("trying", title, line(words));
    // A second tap on the button that led here lands on the first of these, which is harmless.
    this.#panel.offer(this.#overview, this.#showMe, this.#onward(t("Skip")));
  }

  /** @param {string} title @param {string | Message} why @param {number} before */
  #slipped(title, why, before) {
    this.#say("lost", title, line(why));
    if (typeof why !== "string") this.#table.mark("named", why.cards);
    const back = { label: t("Take it back"), run: () => this.#session.jump(before, "undo") };
    this.#panel.offer(back, !this.#exercise.guide && this.#showMe);
  }

  /** @param {Step} step */
  #showMove(step) {
    const session = this.#session;
    this.#say("shown", t("The solution"), make("span", {}, ...describe(session.view, step)));
    this.#pointAt(step.move);
    const run = () =>
      session.input(() => this.#showing && session.move(this.#exercise.line[session.play.cursor].move));
    this.#panel.offer(this.#finish ?? { label: t("Play it"), run });
  }

  /** @param {NonNullable<Exercise["guide"]>} guide @param {number} kept @param {boolean} strayed */
  #guide(guide, kept, strayed) {
    const { move, words } = guide[kept];
    const free = words === guide.at(-1)?.words && this.#session.view.finish;
    if (strayed && !free) {
      return this.#slipped(
        t("Not yet"),
        t("That move is allowed, but the lesson has another to show you first."),
        kept,
      );
    }
    const how = kept === 0 ? ` ${howToTap(this.#session.view)}` : "";
    this.#say("trying", this.#exercise.title, line(words + how));
    if (!free) this.#pointAt(move);
    this.#panel.offer(this.#overview, this.#onward(t("Skip")));
  }

  #solved() {
    const { earns, won, guide } = this.#exercise;
    noteProgress(game, earns);
    const onward = this.#onward();
    const last = onward ? [] : [line(t("That was the last lesson. Now try the habits on your own game."))];
    this.#say("solved", guide ? t("You won") : t("Solved"), line(won, guide ? "" : "advice"), ...last);
    this.#panel.offer(onward, this.#overview);
  }
}
