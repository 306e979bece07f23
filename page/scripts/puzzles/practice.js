// A puzzle or a lesson on the table, with its words in the dock. The game in progress waits aside.

import { describe, pointing } from "../aids/show-move.js";
import { openDock } from "../frame/dock.js";
import { findAll, make } from "../frame/elements.js";
import { dismiss } from "../frame/messages.js";
import { Panel, phrase } from "../frame/panel.js";
import { howToTap } from "../hand/tapping.js";
import { Sitting } from "../play/sitting.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { newGame } from "../saves/game.js";
import { isBegun } from "../saves/standing.js";
import { write } from "../storage/local.js";
import { noteProgress } from "../storage/puzzle-progress.js";
import { t } from "../words/language.js";
import { Referee } from "./referee.js";

/** @import { Words } from "../frame/panel.js" */
/** @import { Exercise } from "./exercises.js" */

/** Where a tab keeps the moves of an attempt, for a reload or a change of language. */
export const ATTEMPT = "demilune.attempt";

const page = document.documentElement;

/** @param {boolean} used */
function offerShuffle(used) {
  for (const control of findAll("[data-do=shuffle]")) control.hidden = !used;
}

export class Practice {
  #panel = new Panel();
  /** Whether the player has asked to be shown the way, and has kept to it. */
  #showing = false;
  #state = "trying";
  #session;
  #table;
  #pointAt;
  #showOverview;
  #exercise = /** @type {Exercise} */ ({});
  #referee = new Referee({ line: [] });
  dock;

  /**
   * @param {Parts} parts @param {() => void} showOverview @param {Exercise} exercise
   */
  constructor({ session, table, hand }, showOverview, exercise) {
    this.#session = session;
    this.#table = table;
    this.#pointAt = pointing(session, table, hand);
    this.#showOverview = showOverview;
    this.dock = session.enter("practice");
    // A newcomer has no game to go back to.
    const exit = isBegun(session.own.game) ? t("My game") : t("Close");
    openDock(this.dock, t("Practice"), [this.#panel.words, this.#panel.actions], exit);
    const { signal } = this.dock;
    signal.addEventListener("abort", () => {
      table.mark("named", []);
      delete page.dataset.practice;
      offerShuffle(true);
      write(ATTEMPT, null, "sessionStorage");
      history.replaceState(null, "", location.pathname);
    });
    page.dataset.practice = "trying";
    session.on("view", () => this.#respond(), signal);
    this.pose(exercise);
  }

  /** @param {Exercise} exercise */
  pose(exercise) {
    [this.#exercise, this.#referee] = [exercise, new Referee(exercise)];
    this.#showing = false;
    history.replaceState(null, "", `?${new URLSearchParams(exercise.address)}`);
    dismiss();
    offerShuffle(Boolean(exercise.view.shuffles?.left));
    const unsaved = new Sitting(newGame(exercise.view.record, Date.now()), exercise.view, () => {});
    this.#session.put(unsaved, "deal", { title: exercise.name });
    const { words } = this.#panel;
    words.classList.add("unasked");
    words.onblur = () => words.classList.remove("unasked");
    words.focus();
  }

  async #respond() {
    const { view, record, position } = this.#session.line;
    const { line: win, guide } = this.#exercise;
    write(ATTEMPT, JSON.stringify(record), "sessionStorage");
    const kept = this.#keptTo(record);
    const strayed = kept < record.moves.length;
    this.#showing &&= !strayed;
    if (view.status === "won") return this.#solved();
    if (guide) return this.#guide(guide, kept, strayed);
    if (this.#showing) return this.#showMove(win[kept]);
    // After a losing move, the words stay until the referee has ruled on the next.
    if (this.#state !== "lost" || !strayed || view.finish) this.#try();
    if (view.finish) return;
    const slip = await this.#referee.slip(record, position);
    if (position.aborted) return;
    if (slip) this.#slipped(t("That loses"), slip.why, slip.before);
    else if (view.status === "lost") this.#stuck(kept);
    else this.#try();
  }

  /** How many of the moves are those of the solution. @param {GameRecord} record */
  #keptTo({ moves }) {
    const strayed = moves.findIndex((move, at) => move !== this.#exercise.line[at]?.move);
    return strayed < 0 ? moves.length : strayed;
  }

  /** @param {string} state @param {string | Words} title @param {Words} words */
  #say(state, title, ...words) {
    page.dataset.practice = this.#state = state;
    this.#table.mark("named", []);
    const name = make("span", { class: "visually-hidden" }, this.#exercise.name);
    this.#panel.say(make("span", { class: "title" }, ...[title].flat(), " ", name, " "), ...words);
  }

  /** @param {string} title */
  #withTrick(title) {
    const { trick } = this.#exercise;
    return trick ? t("{label}: {value}", { label: title, value: trick }) : title;
  }

  get #overview() {
    return { label: t("Lessons"), run: this.#showOverview };
  }

  /** @param {string} [label] */
  #onward(label) {
    const { next } = this.#exercise;
    return next && { label: label ?? next.label, run: next.run };
  }

  get #showMe() {
    const run = () => {
      this.#showing = true;
      const session = this.#session;
      session.line.show("jump", session.line.whole, this.#keptTo(session.line.record));
    };
    return { label: t("Show me"), run };
  }

  /** The rest takes no thought, so it need not be played out. */
  get #finish() {
    const session = this.#session;
    const run = () => session.line.finish();
    // Where every card could go home from the start, the order is the puzzle.
    const earned = !this.#exercise.view.finish || (this.#showing && session.line.cursor > 0);
    return earned && session.line.view.finish ? { label: t("Finish for me"), run } : undefined;
  }

  #try() {
    const { title, words } = this.#exercise;
    const finish = this.#finish;
    if (finish) {
      const rest = this.#exercise.view.paired
        ? t("Every card can now be paired.")
        : t("Every card can now go home.");
      this.#earn();
      this.#say("found", t("That wins"), phrase(rest));
      return this.#panel.offer(finish);
    }
    this.#say("trying", title, phrase(words));
    // A second tap on the button that led here lands on the first of these, which is harmless.
    this.#panel.allow(this.#overview, this.#showMe, this.#onward(t("Skip")));
  }

  /** @param {string} title @param {string | Sentence} why @param {number} before */
  #slipped(title, why, before) {
    const { view } = this.#session.line;
    // The coach speaks of the piles as they lay before the move, and a shuffle has changed them all.
    const shuffled = typeof why !== "string" && view.shuffles?.made.includes(before + 1);
    const look = shuffled ? t("Take it back to see the piles before you shuffled.") : "";
    this.#say("lost", title, phrase(why), phrase(look));
    if (typeof why !== "string") this.#table.mark("named", why.cards);
    const back = { label: t("Take it back"), run: () => this.#session.line.jump(before, "undo") };
    this.#panel.offer(back, !this.#exercise.guide && this.#showMe);
  }

  /** @param {number} kept */
  #stuck(kept) {
    this.#slipped(t("No moves left"), t("Go back, and try another way."), kept);
  }

  /** @param {Step} step */
  #showMove(step) {
    const session = this.#session;
    this.#say(
      "shown",
      this.#withTrick(t("The solution")),
      make("span", {}, ...describe(session.line.view, step)),
    );
    this.#pointAt(step.move);
    const run = () =>
      session.line.input(
        () => this.#showing && session.line.move(this.#exercise.line[session.line.cursor].move),
      );
    this.#panel.offer(this.#finish ?? { label: t("Play it"), run });
  }

  /** @param {NonNullable<Exercise["guide"]>} guide @param {number} kept @param {boolean} strayed */
  #guide(guide, kept, strayed) {
    const { move, words } = guide[kept];
    const free = words === guide.at(-1)?.words && this.#session.line.view.finish;
    if (strayed && !free) return this.#offGuide(kept);
    const how = kept === 0 ? ` ${howToTap(this.#session.line.view)}` : "";
    const steps = [...new Set(guide.map((step) => step.words))];
    const count = t("Step {number} of {all}", { number: steps.indexOf(words) + 1, all: steps.length });
    this.#say("trying", [this.#exercise.title, " ", make("small", {}, count)], phrase(words + how));
    if (!free) this.#pointAt(move);
    this.#panel.allow();
  }

  /** @param {number} kept */
  #offGuide(kept) {
    const { view, cursor } = this.#session.line;
    if (view.status === "lost") this.#stuck(kept);
    else if (cursor > kept + 1)
      this.#slipped(
        t("Another way"),
        t("You have left the lesson’s moves. Go back to carry on with it."),
        kept,
      );
    else
      this.#slipped(
        t("Not yet"),
        t("That move is allowed, but the lesson has another to show you first."),
        kept,
      );
  }

  #earn() {
    noteProgress(SOLITAIRE, { ...this.#exercise.earns, at: Date.now() });
  }

  #solved() {
    const { won, guide } = this.#exercise;
    this.#earn();
    this.#say(
      "solved",
      guide ? t("You won") : this.#withTrick(t("Solved")),
      phrase(won, guide ? "" : "advice"),
    );
    this.#panel.offer(this.#onward(), this.#overview);
  }
}
