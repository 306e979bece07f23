// The coach's menu, and what it says unasked: losses, the offer to finish, and live verdicts.

import { dockSpeaks } from "../board/dock.js";
import { pointing } from "../board/show-move.js";
import { t } from "../language.js";
import { find, findDialog, notify } from "../page.js";
import { changeSetting, setting } from "../settings/settings.js";
import { announceLoss, goBack } from "./dead-end.js";
import { countDown, hint } from "./hints.js";
import { review } from "./review.js";
import { watch } from "./solution.js";
import { canIWin, markLive, showLive } from "./verdict.js";

/** @import { Session } from "../game/session.js" */

const PAUSE = 500; // A player in full flow is not interrupted, and costs the server nothing.

/** @param {View} view */
const hides = (view) => view.piles.some((pile) => pile.cards.some(([, face]) => !face));

/** @type {Seat} */
export function seat({ session, table, hand }) {
  const live = /** @type {HTMLInputElement} */ (find("#live"));
  const pointAt = pointing(session, table, hand);
  let timer = 0;

  function lookOn() {
    const { view, position } = session;
    if (!session.fresh) return;
    find("#finish").hidden = Boolean(session.play.copy) || !view.finish || view.finish.length < 2;
    clearTimeout(timer);
    timer = setTimeout(() => position.aborted || speakUp(session), PAUSE);
  }

  session.onView(lookOn);
  session.onView((cause) => cause === "move" && !dockSpeaks() && countDown(session, hand, pointAt));
  session.onLeave(() => {
    find("#finish").hidden = true;
    showLive();
  });
  live.addEventListener("change", () => {
    changeSetting("live", live.checked);
    showLive();
    lookOn();
  });
  lookOn();

  /** @param {(view: View) => unknown} run */
  const inTurn = (run) => () => session.input(run);
  return {
    coach: inTurn((view) => {
      live.checked = setting("live") === true;
      openMenu(view, session.play);
    }),
    hint: inTurn(() => hint(session, hand, pointAt, false)),
    peek: inTurn(() => hint(session, hand, pointAt, true)),
    verdict: inTurn(() => canIWin(session)),
    watch: inTurn(() => watch(session, hand, pointAt)),
    review: inTurn(() => review(session, table, pointAt)),
    "go-back": inTurn(() => goBack(session)),
    finish: inTurn((view) => view.finish && session.finish(view.finish)),
  };
}

/** @param {View} view @param {Play} play */
function openMenu(view, { copy, puzzle, record }) {
  const dialog = findDialog("#coach");
  const playing = view.status === "playing";
  const offered = {
    verdict: playing,
    peek: playing && hides(view),
    watch: playing && !copy,
    review: record.moves.length > 0 && !puzzle,
  };
  if (!Object.values(offered).some(Boolean)) {
    return notify(
      view.status === "won" ? t("Every card is home.") : t("This position has no move, so it can’t be won."),
    );
  }
  for (const [command, able] of Object.entries(offered)) find(`#question-${command}`).hidden = !able;
  find("#peeking").hidden = !hides(view);
  dialog.showModal();
}

/** @param {Session} session */
async function speakUp(session) {
  const { view, play, position } = session;
  if (view.status !== "playing" || play.copy) return;
  if (setting("live") === true) await markLive(session);
  if (!position.aborted) await announceLoss(session);
}
