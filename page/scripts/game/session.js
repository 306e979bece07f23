// The game in progress: its record, the cursor that undo moves, its clock, and input that waits for a view.

import { gestures } from "../board/grips.js";
import { insist, Refusal } from "../engine/transport.js";
import { notify } from "../page.js";
import { hasEnded } from "../stats/games.js";
import { inheritHelp, noteMove } from "../stats/moving.js";
import { noteOutcome } from "../stats/outcomes.js";
import { amend, branch, newPlay, save } from "../storage/saves.js";

const VIEWS_KEPT = 300;
const LONGEST_THOUGHT = 600_000; // After this long with no move, a game was put down, not just reloaded.

/** @typedef {{run: (view: View) => void, blind?: boolean, landings?: Landing[]}} Input */

/** @param {GameRecord} record @param {number} count @returns {GameRecord} */
export const upTo = (record, count) => ({ ...record, moves: record.moves.slice(0, count) });

export class Session {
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
  #events = new EventTarget();
  #position = new AbortController();
  /** @type {number | null} When the running clock was last added to the play. */
  #since = null;
  /** Whether the game on the table is being played, and not just looked at. */
  #playing = false;
  /** @type {Set<AbortSignal>} Each stops the clock until it is aborted. */
  #pauses = new Set();
  /** @type {Play | undefined} The game itself, while a copy of it is on the table. */
  #aside;

  /** @param {Play} play @param {View} view */
  constructor(play, view) {
    this.play = play;
    this.view = view;
    document.addEventListener("visibilitychange", () => this.#keepTime());
    window.addEventListener("pagehide", () => this.#keepTime());
  }

  /** The time spent on this play, from its first move to its first win. */
  get seconds() {
    const running = this.#since === null ? 0 : Math.round(performance.now() - this.#since);
    return Math.round((this.play.seconds ?? 0) * 1000 + running) / 1000;
  }

  /** The game itself, even while a copy is being studied. */
  get played() {
    return this.#aside ?? this.play;
  }

  /** The record as far as the cursor. */
  get record() {
    return upTo(this.play.record, this.play.cursor);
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

  /** The position is about to change. @param {() => unknown} listener @param {AbortSignal} [signal] */
  onLeave(listener, signal) {
    this.#events.addEventListener("leave", () => listener(), { signal });
  }

  /** The landings have changed. @param {() => void} listener */
  onLand(listener) {
    this.#events.addEventListener("land", () => listener());
  }

  /** A fresh view has come. @param {(cause: Cause) => void} listener @param {AbortSignal} [signal] */
  onView(listener, signal) {
    const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener("view", hear, { signal });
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
    const { play } = this;
    const from = play.cursor;
    const moves = text.split(" ");
    const to = from + moves.length;
    // Making the move that redo would make keeps the rest of the redo line.
    const redone = moves.every((move, at) => move === play.record.moves[from + at]);
    const { unjudged } = play;
    this.#noteMove(!redone);
    // A move short of the record's end cannot have ended the game, whatever lies further on.
    if (redone && to < play.record.moves.length) play.unjudged = unjudged;
    if (!redone) play.record = { ...play.record, moves: [...play.record.moves.slice(0, from), ...moves] };
    play.runs = play.runs?.filter(([start, end]) => end <= from || (redone && start >= to));
    if (moves.length > 1) play.runs = [...(play.runs ?? []), [from, to]];
    this.#landings = gestures(this.view).find(({ move }) => move === text)?.landings ?? [];
    this.#go(to, "move");
  }

  /** Make all the moves that are left at once, so that the win is saved before it is shown. @param {string[]} moves */
  finish(moves) {
    this.#noteMove(true);
    this.play.record = { ...this.play.record, moves: [...this.record.moves, ...moves] };
    this.play.runs = this.play.runs?.filter(([, end]) => end <= this.play.cursor);
    this.#go(this.play.record.moves.length, "finish");
  }

  undo() {
    this.#seek(({ runs, cursor }) => runs?.find(([, end]) => end === cursor)?.[0] ?? cursor - 1, "undo");
  }

  redo() {
    this.#seek(({ runs, cursor }) => runs?.find(([start]) => start === cursor)?.[1] ?? cursor + 1, "redo");
  }

  /** @param {number} cursor @param {Cause} cause */
  jump(cursor, cause = "jump") {
    this.#seek(() => cursor, cause);
  }

  /** Put a copy of the game on the table, which is never saved or counted. @param {AbortSignal} until */
  study(until) {
    const [play, views] = [this.play, this.views];
    this.pauseClock(until);
    this.#aside = play;
    this.play = { ...play, copy: true, runs: undefined };
    this.#go(play.cursor, "jump");
    until.addEventListener("abort", () => {
      if (this.#aside !== play) return;
      const cause = this.play.puzzle ? "resume" : "jump";
      [this.play, this.#aside, this.views] = [play, undefined, views];
      this.lookAt(play.record, play.cursor, cause);
    });
  }

  /** Study a puzzle in place of the game's copy. @param {View} view @param {string} puzzle Its name. */
  pose(view, puzzle) {
    this.play = { ...newPlay(view.record), copy: true, puzzle };
    this.views = new Map([["", view]]);
    this.lookAt(view.record, 0, "deal");
  }

  /** Show another line of the deal that is being studied. @param {GameRecord} record @param {number} cursor @param {Cause} cause */
  lookAt(record, cursor, cause = "jump") {
    this.play.record = record;
    if (this.play.copy) this.play.runs = undefined;
    [this.#waiting, this.#landings] = [[], []];
    this.#go(cursor, cause);
  }

  /** Take the game up from where its copy stands. If they have parted, the old moves keep a save of their own. */
  playOn() {
    const { record, played } = this;
    [this.play, this.#aside] = [played, undefined];
    const parted = record.moves.some((move, at) => move !== played.record.moves[at]);
    const { id } = played;
    this.#noteMove(parted);
    if (parted) Object.assign(played, { record, runs: undefined });
    if (parted && played.id === id) branch(played);
    this.#go(record.moves.length, "redo");
  }

  /** Put another play on the table. @param {Play} play @param {View} view @param {Cause} cause */
  open(play, view, cause) {
    this.#keepTime();
    this.#since = null;
    // The clock goes on through a reload. In a game that is only opened, it waits for a move.
    this.#playing = play === this.play && !hasEnded(play) && Date.now() - (play.moved ?? 0) < LONGEST_THOUGHT;
    [this.play, this.#aside] = [play, undefined];
    this.#waiting = [];
    this.views = new Map([[view.record.moves.join(), view]]);
    this.#go(play.cursor, cause);
  }

  /** Stop the clock while the player looks back. @param {AbortSignal} until */
  pauseClock(until) {
    this.#pauses.add(until);
    this.#keepTime();
    until.addEventListener("abort", () => {
      this.#pauses.delete(until);
      this.#tick();
    });
  }

  /** @param {boolean} parting Whether the move differs from the one that Redo would make. */
  #noteMove(parting) {
    if (this.play.copy) return;
    noteMove(this.play, parting);
    this.#playing = true;
  }

  /** Add the time that has run to the play, and start or stop the clock. */
  #tick() {
    const { play } = this;
    if (this.#since !== null) play.seconds = this.seconds;
    if (this.fresh && this.view.status !== "playing" && !play.copy) this.#playing = false;
    const running =
      this.#playing && play.started && !play.won && !this.#pauses.size && !play.copy && !document.hidden;
    this.#since = running ? performance.now() : null;
  }

  #keepTime() {
    const running = this.#since !== null;
    this.#tick();
    if (running) amend(this.play);
  }

  /** @param {(play: Play) => number} where @param {Cause} cause */
  #seek(where, cause) {
    const run = () => {
      const cursor = where(this.play);
      if (cursor < 0 || cursor > this.play.record.moves.length || cursor === this.play.cursor) return;
      this.#landings = [];
      this.#go(cursor, cause);
    };
    this.input(run, { blind: true });
  }

  #drain() {
    while (this.#waiting[0] && (this.fresh || this.#waiting[0].blind)) this.#waiting.shift()?.run(this.view);
    this.#events.dispatchEvent(new Event("land"));
  }

  /** @param {number} cursor @param {Cause} cause */
  async #go(cursor, cause) {
    this.play.cursor = cursor;
    this.fresh = false;
    this.#position.abort();
    this.#position = new AbortController();
    this.#events.dispatchEvent(new Event("leave"));
    this.#tick();
    save(this.play);
    const { position } = this;
    const wanted = () => !position.aborted;
    const key = this.record.moves.join();
    const known = this.views.get(key);
    if (known) return this.#show(known, cause);
    try {
      const view = await insist("view", this.record, wanted, () => {
        this.stalled = wanted();
        this.#events.dispatchEvent(new Event("land"));
      });
      if (!wanted()) return;
      this.views.set(key, view);
      for (const oldest of [...this.views.keys()].slice(0, -VIEWS_KEPT)) this.views.delete(oldest);
      this.#show(view, cause);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!wanted()) return;
      // A damaged redo line, or the limit on a record's length: stay at the last sound position.
      this.play.cursor = this.view.record.moves.length;
      save(this.play);
      this.#show(this.view, "jump");
      notify(error.message);
    }
    this.#drain();
  }

  /** @param {View} view @param {Cause} cause */
  #show(view, cause) {
    this.view = view;
    this.fresh = true;
    this.stalled = false;
    this.#landings = [];
    this.#tick();
    if (view.status === "won" && !this.play.won) inheritHelp(this.play);
    if (noteOutcome(this.play, view) && !amend(this.play)) save(this.play);
    this.#events.dispatchEvent(new CustomEvent("view", { detail: cause }));
  }
}
