// Plays the solution on the table, with pause and step.

import { describe } from "../aids/show-move.js";
import { openDialog } from "../frame/dialogs.js";
import { openDock } from "../frame/dock.js";
import { button, onPanel } from "../frame/elements.js";
import { dismiss } from "../frame/messages.js";
import { Panel } from "../frame/panel.js";
import { beginsWith } from "../play/moves.js";
import { t, term } from "../words/language.js";
import { consult } from "./client.js";
import { canIWin } from "./verdict.js";

/** @import { PointAt } from "../aids/show-move.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Session } from "../play/session.js" */

const PACE = 1000;

/** @param {Session} session @param {Hand} hand @param {PointAt} pointAt */
export async function watch(session, hand, pointAt) {
  const win = await canIWin(session);
  if (!win?.length) return;
  const [start, whole] = [session.line.cursor, [...session.line.record.moves, ...win]];
  /** @type {Step | undefined} */
  let next;
  dismiss();
  let playing = !openDialog(); // One may have been opened during the search.
  let timer = 0;
  const panel = new Panel();
  const toggle = button({ label: t("Pause"), run: () => setPlaying(!playing) });
  const step = () => {
    setPlaying(false);
    advance();
  };
  const dock = session.enter("solution");
  openDock(dock, t("The solution"), [panel.words, toggle, button({ label: t("Step"), run: step })]);
  onPanel(() => openDialog() && setPlaying(false), dock.signal);
  dock.signal.addEventListener("abort", () => clearTimeout(timer));

  function advance() {
    session.line.input((view) => {
      const move = whole[session.line.cursor];
      if (move && !dock.signal.aborted) hand.act(view, move, next?.deals?.times);
    });
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    toggle.textContent = on ? t("Pause") : term("playback", "Play");
    clearTimeout(timer);
    if (on) timer = setTimeout(advance, PACE);
  }

  /** @param {Cause} [cause] */
  async function showNext(cause) {
    const { record, view, position } = session.line;
    const { length } = record.moves;
    // The game is won, or the player has gone another way.
    if (length < start || length === whole.length || !beginsWith(whole, record.moves)) return dock.abort();
    next = undefined;
    pointAt(whole[length]);
    setPlaying(playing && cause !== "undo");
    const advice = await consult("explain", { record, win: whole.slice(length) }, position, () => {});
    if (position.aborted) return;
    next = { ...advice, move: whole[length] };
    panel.say(advice?.peeked ? `${t("Coach peeked.")} ` : "", ...describe(view, next));
  }

  session.on("view", showNext, dock.signal);
  showNext();
}
