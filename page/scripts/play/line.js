// A line of play: its moves, the cursor that Undo moves, their views, and input that waits for a view.
// The game, a review and a puzzle each have their own.

import { keepAsking, Refusal } from "../engine/transport.js";
import { notify } from "../frame/messages.js";
import { upTo } from "../saves/game.js";
import { beginsWith, gestures } from "./moves.js";

const VIEWS_KEPT = 300;

/** @typedef {{run: (view: View) => void, blind?: boolean, landings?: Landing[]}} Input */

/**
 * Its events are "moved", when the player has made moves; "leave", when the position is about to change;
 * "land", when the landings have; and "view", when a fresh one has come.
 */
export class Line extends EventTarget {
  /** Whether `view` shows the position at the cursor. */
  fresh = true;
  /** Whether the engine has stopped answering. The table then shows only what the last view said. */
  stalled = false;
  /** @type {Map<string, View>} Those that are known, by the moves that lead to them. */
  views = new Map();
  /** @type {Input[]} */
  #waiting = [];
  /** @type {Landing[]} The move that has been made, and that the view does not show yet. */
  #landings = [];
  #position = new AbortController();

  /**
   * @param {View} view At the cursor. @param {GameRecord} whole With the moves that are there to redo.
   * @param {number[][]} [runs] The cursor before and after each gesture that made several moves.
   */
  constructor(view, whole = view.record, runs = undefined) {
    super();
    this.view = view;
    this.whole = whole;
    this.runs = runs;
    this.cursor = view.record.moves.length;
    this.views.set(`${view.record.moves}`, view);
  }

  /** The record as far as the cursor. */
  get record() {
    return upTo(this.whole, this.cursor);
  }

  /** Cards that are to be shown ahead of the view. */
  get landings() {
    if (this.stalled) return [];
    return [...this.#landings, ...this.#waiting.flatMap((input) => input.landings ?? [])];
  }

  /** Aborted as soon as the position changes, so that nothing stale is shown. */
  get position() {
    return this.#position.signal;
  }

  /**
   * Run an input in its turn: now if possible, or else when the view that it needs has come.
   * @param {Input["run"]} run @param {Omit<Input, "run">} how
   */
  input(run, how = {}) {
    this.#waiting.push({ run, ...how });
    this.#drain();
  }

  /** Make one of the view's legal moves or runs, from within an input. @param {string} text */
  move(text) {
    const [from, moves] = [this.cursor, text.split(" ")];
    this.#landings = gestures(this.view).find(({ move }) => move === text)?.landings ?? [];
    this.take(
      [...this.record.moves, ...moves],
      "move",
      moves.length > 1 ? [[from, from + moves.length]] : [],
    );
  }

  /** Make all the moves that are left at once, so that the win is saved before it is shown. */
  finish() {
    this.input(({ finish }) => finish && this.take([...this.record.moves, ...finish], "finish"));
  }

  /** Play to the end of these moves. If Redo would make them, the rest of its line is kept. @param {string[]} moves @param {Cause} cause @param {number[][]} made Runs. */
  take(moves, cause = "jump", made = []) {
    const parting = moves.findIndex((move, at) => move !== this.whole.moves[at]);
    const from = parting < 0 ? this.cursor : Math.min(parting, this.cursor);
    const runs = (this.runs ?? []).filter(
      ([start, end]) => end <= from || (parting < 0 && start >= moves.length),
    );
    if (parting >= 0) this.whole = { ...this.whole, moves };
    this.runs = runs.length + made.length ? [...runs, ...made] : undefined;
    this.cursor = moves.length;
    this.dispatchEvent(new Event("moved"));
    this.#go(moves.length, cause);
  }

  undo() {
    this.#seek((cursor) => this.runs?.find(([, end]) => end === cursor)?.[0] ?? cursor - 1, "undo");
  }

  redo() {
    this.#seek((cursor) => this.runs?.find(([start]) => start === cursor)?.[1] ?? cursor + 1, "redo");
  }

  /** @param {number} cursor @param {Cause} cause */
  jump(cursor, cause = "jump") {
    this.#seek(() => cursor, cause);
  }

  /** Show this position, or another of the deal, and drop any input that waits. @param {Cause} cause */
  show(cause, whole = this.whole, cursor = this.cursor) {
    if (whole !== this.whole) [this.whole, this.runs] = [whole, undefined];
    this.putDown();
    this.#go(cursor, cause);
  }

  /** The line is leaving the table. */
  putDown() {
    [this.#waiting, this.#landings] = [[], []];
    this.#position.abort();
  }

  /** @param {(cursor: number) => number} where @param {Cause} cause */
  #seek(where, cause) {
    const run = () => {
      const cursor = where(this.cursor);
      if (cursor < 0 || cursor > this.whole.moves.length || cursor === this.cursor) return;
      this.#landings = [];
      this.#go(cursor, cause);
    };
    this.input(run, { blind: true });
  }

  #drain() {
    while (this.#waiting[0] && (this.fresh || this.#waiting[0].blind)) this.#waiting.shift()?.run(this.view);
    this.dispatchEvent(new Event("land"));
  }

  /** @param {number} cursor @param {Cause} cause */
  async #go(cursor, cause) {
    this.cursor = cursor;
    this.fresh = false;
    this.#position.abort();
    this.#position = new AbortController();
    const { position, record } = this;
    const wanted = () => !position.aborted;
    this.dispatchEvent(new Event("leave"));
    const known = this.views.get(`${record.moves}`);
    if (known) return wanted() && this.#see(known, cause);
    try {
      const view = await keepAsking("view", record, wanted, () => {
        this.stalled = wanted();
        this.dispatchEvent(new Event("land"));
      });
      if (!wanted()) return;
      this.views.set(`${record.moves}`, view);
      for (const oldest of [...this.views.keys()].slice(0, -VIEWS_KEPT)) this.views.delete(oldest);
      this.#see(view, cause);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!wanted()) return;
      // A damaged redo line, or the limit on a record's length: stay at the last sound position.
      const sound = this.view.record;
      this.show("jump", beginsWith(this.whole.moves, sound.moves) ? this.whole : sound, sound.moves.length);
      notify(error.message);
    }
    this.#drain();
  }

  /** @param {View} view @param {Cause} cause */
  #see(view, cause) {
    this.view = view;
    this.fresh = true;
    this.stalled = false;
    this.#landings = [];
    this.dispatchEvent(new CustomEvent("view", { detail: cause }));
  }
}
