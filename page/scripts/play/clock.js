// The time played: from a game's first move to its first win, while it is in front of the player.

import { isAtLoss } from "../saves/standing.js";

/** @import { Session } from "./session.js" */
/** @import { Sitting } from "./sitting.js" */

const LONGEST_THOUGHT = 600_000; // After this long with no move, a game was put down, not just reloaded.

export class Clock {
  /** @type {{sitting: Sitting, since: number} | undefined} While it runs: for which game, and when its time was last added. */
  #running;
  /** @type {Sitting | undefined} The game that is being played. One that is only opened, or has ended, waits for a move. */
  #awake;
  /** @type {Set<AbortSignal>} */
  #pauses = new Set();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    if (Date.now() - (session.own.game.moved ?? 0) < LONGEST_THOUGHT) this.#awake = session.own;
    session.on("moved", () => {
      if (session.atOwnGame) this.#awake = session.own;
    });
    const tick = () => this.#tick();
    session.on("leave", tick);
    session.on("game", () => session.line.fresh && session.own.ended && tick());
    document.addEventListener("visibilitychange", tick);
    addEventListener("pagehide", tick);
  }

  /** Of the player's own game. */
  get seconds() {
    const { game } = this.#session.own;
    return (
      game.won?.seconds ?? (game.seconds ?? 0) + (this.#running ? this.#unadded(this.#running.since) : 0)
    );
  }

  /** Stop while the player looks at something else. @param {AbortSignal} until */
  pause(until) {
    this.#pauses.add(until);
    this.#tick();
    until.addEventListener("abort", () => {
      this.#pauses.delete(until);
      this.#tick();
    });
  }

  /** @param {number} since */
  #unadded(since) {
    return Math.round(performance.now() - since) / 1000;
  }

  /** Add the time that has run to its game, and start or stop. */
  #tick() {
    const [ran, { own, atOwnGame }] = [this.#running, this.#session];
    const over = own.game.won || isAtLoss(own.game);
    if (over || this.#awake !== own) this.#awake = undefined;
    const runs = this.#awake && atOwnGame && own.game.started && !this.#pauses.size && !document.hidden;
    this.#running = runs ? { sitting: own, since: performance.now() } : undefined;
    if (!ran) return;
    const seconds = (ran.sitting.game.seconds ?? 0) + this.#unadded(ran.since);
    ran.sitting.learn({ seconds: Math.round(seconds * 1000) / 1000 });
  }
}
