// Plays the solution on the table, with pause and step.

import { dockWords, openDock } from "../board/dock.js";
import { describe } from "../board/show-move.js";
import { t, term } from "../language.js";
import { button, dismiss, openDialog } from "../page.js";
import { beginsWith } from "./chances.js";
import { about, consult } from "./client.js";
import { canIWin } from "./verdict.js";

/** @import { Hand } from "../board/hand.js" */
/** @import { PointAt } from "../board/show-move.js" */
/** @import { Session } from "../game/session.js" */

const PACE = 1000;

/** @param {Session} session @param {Hand} hand @param {PointAt} pointAt */
export async function watch(session, hand, pointAt) {
  const win = await canIWin(session);
  if (!win?.length) return;
  const [start, whole] = [session.play.cursor, [...session.record.moves, ...win]];
  /** @type {Step | undefined} */
  let next;
  dismiss();
  let playing = !openDialog(); // One may have been opened during the search.
  let timer = 0;
  const words = dockWords();
  const toggle = button({ label: t("Pause"), run: () => setPlaying(!playing) });
  const step = () => {
    setPlaying(false);
    advance();
  };
  const dock = openDock(session, t("The solution"), words, toggle, button({ label: t("Step"), run: step }));
  const dialogs = new MutationObserver(() => openDialog() && setPlaying(false));
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  dock.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    dialogs.disconnect();
  });

  function advance() {
    session.input((view) => {
      const move = whole[session.play.cursor];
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
    const { record, view, position } = session;
    const { length } = record.moves;
    // The game is won, or the player has gone another way.
    if (length < start || length === whole.length || !beginsWith(whole, record.moves)) return dock.abort();
    next = undefined;
    pointAt(whole[length]);
    setPlaying(playing && cause !== "undo");
    const advice = await consult("hint", about(session), position, () => {});
    if (position.aborted) return;
    next = { ...advice, move: whole[length] };
    words.replaceChildren(advice?.peeked ? `${t("Coach peeked.")} ` : "", ...describe(view, next));
  }

  session.onView(showNext, dock.signal);
  showNext();
}
