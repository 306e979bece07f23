// The coach's menu, and what it says unasked: dead ends, the offer to finish, and live verdicts.

import { previewShuffle, surfacing, withPlainSuits } from "../board/show-move.js";
import { ask } from "../engine/transport.js";
import { find, findAll, findDialog, notify } from "../page.js";
import { changeSetting, setting } from "../settings/settings.js";
import { consult, judge, noteHelp } from "./client.js";
import { canIWin, hint, takeBack } from "./hints.js";
import { review } from "./review.js";
import { watch } from "./solution.js";

/** @import { Hand } from "../board/hand.js" */

const PAUSE = 500; // A player in full flow is not interrupted, and costs the server nothing.
const LIVE_MARKS = { winnable: ["✓", "winnable"], unwinnable: ["✕", "lost"], unknown: ["?", "not sure"] };

/** @param {View} view */
const hides = (view) => view.piles.some((pile) => pile.cards.some(([, face]) => !face));

/** Only with no shuffle or stock left is a dead end worth asking about. Pairs simply run out. @param {View} view */
const spent = ({ joiner, shuffles, piles }) =>
  joiner !== "+" && !shuffles && piles.every(({ role, cards }) => role !== "stock" || !cards.length);

/**
 * Take the coach's place at the table.
 * @param {Hand} hand @returns {Record<string, () => unknown>} The commands that it answers.
 */
export function seat(hand) {
  const { session } = hand;
  const live = /** @type {HTMLInputElement} */ (find("#live"));
  let timer = 0;

  function lookOn() {
    const { view, position } = session;
    if (!session.fresh) return;
    find("#finish").hidden = !view.finish || view.finish.length < 2;
    clearTimeout(timer);
    timer = setTimeout(() => position.aborted || speakUp(hand, view, position), PAUSE);
  }

  session.onView(lookOn);
  session.onLeave(() => {
    find("#finish").hidden = true;
    showLive(null);
    previewShuffle(hand, false);
  });
  live.addEventListener("change", () => {
    changeSetting("live", live.checked);
    showLive(null);
    lookOn();
  });
  for (const button of findAll("[data-do=shuffle]")) {
    button.addEventListener("pointerenter", (event) => previewShuffle(hand, event.pointerType === "mouse"));
    button.addEventListener("pointerleave", () => previewShuffle(hand, false));
  }
  hand.table.board.addEventListener("pointerdown", () => previewShuffle(hand, false));
  lookOn();
  ask("warm", { game: session.record.game }).catch(() => {});

  /** @param {(view: View) => unknown} run */
  const inTurn = (run) => () => session.input(run);
  return {
    coach: inTurn((view) => {
      live.checked = setting("live") === true;
      openMenu(view, session.play);
    }),
    hint: inTurn(() => hint(hand, false)),
    peek: inTurn(() => hint(hand, true)),
    verdict: inTurn(() => canIWin(hand)),
    back: inTurn(() => takeBack(hand)),
    watch: inTurn(() => watch(hand)),
    review: inTurn(() => review(hand)),
    preview: inTurn(() => {
      const faces = withPlainSuits(previewShuffle(hand, true).join(", "));
      const done = { label: "Done", run: () => previewShuffle(hand, false) };
      notify(`A shuffle would bring up ${faces}.`, done, session.position);
    }),
    finish: inTurn((view) => view.finish && session.finish(view.finish)),
  };
}

/** @param {View} view @param {Play} play */
function openMenu(view, { cursor, record }) {
  const dialog = findDialog("#coach");
  const playing = view.status === "playing";
  const offered = {
    verdict: playing,
    peek: playing && hides(view),
    back: cursor > 0 && view.status !== "won",
    watch: playing,
    review: record.moves.length > 0,
    preview: surfacing(view).length > 0,
  };
  for (const [command, able] of Object.entries(offered)) find(`[data-do=${command}]`, dialog).hidden = !able;
  find("#peeking").hidden = !hides(view);
  dialog.showModal();
}

/** @param {Hand} hand @param {View} view @param {AbortSignal} position */
async function speakUp(hand, view, position) {
  const { session } = hand;
  if (view.status !== "playing") return;
  if (setting("live") === true) {
    const answer = await judge(session, position, (text) => showLive(["…", text]));
    if (answer && setting("live") === true) {
      const [mark, words] = LIVE_MARKS[answer.verdict];
      noteHelp(session);
      showLive([mark, `This game is ${words}${answer.peeked ? ", by a peek" : ""}`], answer.verdict);
    }
  }
  if (!spent(view) || view.finish) return;
  const answer = await consult("dead-end", { record: view.record }, position, () => {});
  if (!answer?.dead_end) return;
  const offer = { label: "Take me back", run: () => takeBack(hand) };
  notify("A dead end: the moves that are left get you no further.", offer, position);
}

/** @param {string[] | null} signs A mark, and its meaning. */
function showLive(signs, verdict = "unknown") {
  const [mark, words] = signs ?? ["", ""];
  Object.assign(find("#live-mark"), { textContent: mark, className: `badge ${verdict}` });
  find("#live-words").textContent = words;
  find("[data-do=coach]").title = words;
}
