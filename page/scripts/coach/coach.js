// The coach's menu, and what it says unasked: losses, the offer to finish, and live verdicts.

import { pointing } from "../aids/show-move.js";
import { showDialog } from "../frame/dialogs.js";
import { find, showPanel } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { changeSetting, setting } from "../storage/settings.js";
import { t } from "../words/language.js";
import { goBack, watchForDeadEnds } from "./dead-end.js";
import { countDown, hint } from "./hints.js";
import { watch } from "./solution.js";
import { canIWin, markLive, showLive } from "./verdict.js";

/** @import { Session } from "../play/session.js" */

const PAUSE = 500; // A player in full flow is not interrupted, and costs the server nothing.

/** @param {View} view */
const hides = (view) => view.piles.some((pile) => pile.cards.some(([, face]) => !face));

/** @type {Feature} */
export function start({ session, table, hand }) {
  const live = /** @type {HTMLInputElement} */ (find("#live"));
  const pointAt = pointing(session, table, hand);
  let timer = 0;

  function lookOn() {
    const { view, position } = session.line;
    if (!session.line.fresh) return;
    showPanel(find("#finish"), session.atOwnGame && (view.finish?.length ?? 0) > 1);
    clearTimeout(timer);
    if (setting("live") !== true || view.status !== "playing") return;
    timer = setTimeout(() => position.aborted || !session.atOwnGame || markLive(session), PAUSE);
  }

  session.on("view", lookOn);
  session.on(
    "view",
    (cause) => cause === "move" && session.mode === "playing" && countDown(session, hand, pointAt),
  );
  session.on("leave", () => {
    showPanel(find("#finish"), false);
    showLive();
  });
  live.addEventListener("change", () => {
    changeSetting("live", live.checked);
    showLive();
    lookOn();
  });
  lookOn();
  watchForDeadEnds(session);

  /** @param {(view: View) => unknown} run */
  const inTurn = (run) => () => session.line.input(run);
  return {
    coach: inTurn((view) => {
      live.checked = setting("live") === true;
      openMenu(view, session);
    }),
    hint: inTurn(() => session.isOver || hint(session, hand, pointAt, false)),
    peek: inTurn(() => hint(session, hand, pointAt, true)),
    verdict: inTurn(() => canIWin(session)),
    watch: inTurn(() => watch(session, hand, pointAt)),
    "go-back": inTurn(() => goBack(session)),
    finish: () => session.line.finish(),
  };
}

/** @param {View} view @param {Session} session */
function openMenu(view, { atOwnGame, mode, sitting }) {
  const playing = view.status === "playing";
  const offered = {
    verdict: playing,
    peek: playing && hides(view),
    watch: playing && atOwnGame,
    review: sitting.line.whole.moves.length > 0 && mode !== "practice",
  };
  if (!Object.values(offered).some(Boolean)) {
    return notify(
      view.status === "won" ? t("Every card is home.") : t("This position has no move, so it can’t be won."),
    );
  }
  for (const [command, able] of Object.entries(offered)) find(`#question-${command}`).hidden = !able;
  find("#peeking").hidden = !hides(view);
  showDialog("#coach");
}
