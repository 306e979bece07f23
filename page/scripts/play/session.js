// What is on the table, and in which mode. Features listen here, whichever line that is.

import { makeCurrent, onOtherTab, save } from "../saves/store.js";

/** @import { Line } from "./line.js" */
/** @import { Sitting } from "./sitting.js" */

/** @typedef {"playing" | "review" | "solution" | "practice"} Mode */

export class Session extends EventTarget {
  /** @type {Mode} */
  mode = "playing";
  /** What the bar calls a puzzle. */
  title = "";
  #listening = new AbortController();
  #inMode = new AbortController();

  /** @param {Sitting} own */
  constructor(own) {
    super();
    /** The player's game, which waits while something else is on the table. */
    this.own = own;
    /** The game that is on the table: their own, an old one under review, or a puzzle. */
    this.sitting = own;
    /** The line that is on the table. A review has one apart from its game's. */
    this.line = own.line;
  }

  /** Whether moves on the table are moves in the player's own game. */
  get atOwnGame() {
    return this.line === this.own.line;
  }

  /** Whether the position on the table is won or lost. A review may go on past a dead end. */
  get isOver() {
    return this.atOwnGame ? this.own.ended : this.line.view.status !== "playing";
  }

  /**
   * "game" says that the saved game has changed. The other events are the line's.
   * @param {"moved" | "leave" | "land" | "view" | "game"} type @param {(cause: Cause) => unknown} listener @param {AbortSignal} [signal]
   */
  on(type, listener, signal) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** Make a game the player's own, and put it on the table. @param {Sitting} sitting @param {Cause} cause */
  open(sitting, cause) {
    this.own = sitting;
    this.#leaveMode();
    save(sitting.game);
    makeCurrent(sitting.game);
    this.put(sitting, cause);
    this.catchUp();
  }

  /** Leave play for another mode, until the result is aborted or something else takes the table. @param {Mode} mode */
  enter(mode) {
    this.#inMode.abort();
    const mine = new AbortController();
    this.#inMode = mine;
    this.#setMode(mode);
    mine.signal.addEventListener("abort", () => {
      if (this.#inMode !== mine) return;
      this.#setMode("playing");
      if (!this.atOwnGame) this.put(this.own, this.sitting === this.own ? "jump" : "resume");
    });
    return mine;
  }

  /** @param {Sitting} sitting @param {Cause} cause @param {{line?: Line, title?: string}} how */
  put(sitting, cause, { line = sitting.line, title = "" } = {}) {
    this.line.putDown();
    Object.assign(this, { sitting, line, title });
    this.#listening.abort();
    this.#listening = new AbortController();
    const pass = (/** @type {any} */ { type, detail }) =>
      this.dispatchEvent(new CustomEvent(type, { detail }));
    for (const type of ["moved", "leave", "land", "view"]) line.addEventListener(type, pass, this.#listening);
    sitting.addEventListener("game", pass, this.#listening);
    if (line === sitting.line) sitting.show(cause);
    else line.show(cause);
  }

  /** Follow the player's game to where another tab or an import has taken it. */
  async catchUp() {
    const { own } = this;
    await own.catchUp();
    if (own.line === this.line && own.isBehind) own.show("jump");
  }

  #leaveMode() {
    const left = this.#inMode;
    this.#inMode = new AbortController();
    this.#setMode("playing");
    left.abort();
  }

  /** The one place that writes the mode to the page. Only the styles read it there. @param {Mode} mode */
  #setMode(mode) {
    this.mode = mode;
    document.documentElement.dataset.mode = mode;
    document.documentElement.classList.toggle("docked", mode !== "playing");
  }
}

/** Keep the player's game in step with their other tabs. @param {Session} session */
export function followOtherTabs(session) {
  onOtherTab((reset) =>
    reset === session.own.game.record.game ? session.own.outliveReset() : session.catchUp(),
  );
  // After a reload, this tab opens its own game. A new tab opens the one last moved in.
  session.on("leave", () => session.atOwnGame && makeCurrent(session.own.game));
}
