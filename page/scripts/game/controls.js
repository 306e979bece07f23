// Keeps the board and the controls around it in step with the game.

import { DOUBLE_TAP } from "../board/taps.js";
import { t } from "../language.js";
import { find, findAll, notify } from "../page.js";
import { shufflesLeft } from "./counts.js";
import { dealName, levelName } from "./dealer.js";

const LONGEST_NUMBER = 5; // In digits. The long number of a random deal means nothing to a player.

/** @type {Seat} */
export function seatControls({ session, table, hand, obey }) {
  let lastShuffle = { pressed: 0, cursor: -1 };

  /** Shuffles are few, so a double press spends one. @param {number} pressed The event's own timestamp. */
  function shuffle(pressed = 0) {
    session.input((view) => {
      const { cursor } = session.play;
      if (cursor === lastShuffle.cursor && pressed - lastShuffle.pressed < DOUBLE_TAP) return;
      lastShuffle = { pressed, cursor: cursor + 1 };
      hand.act(view, "shuffle");
    });
  }

  function restart() {
    const { cursor, id, copy } = session.play;
    session.jump(0);
    const run = () => session.play.id === id && session.jump(cursor);
    const review = { label: t("Review"), run: () => obey("review") };
    if (cursor && !copy) notify(t("Back at the start."), [{ label: t("Undo restart"), run }, review]);
  }

  /** @param {string} command @param {boolean} able */
  function enable(command, able) {
    for (const button of findAll(`.controls [data-do=${command}]`)) button.toggleAttribute("disabled", !able);
  }

  function showControls() {
    const { cursor, record } = session.play;
    enable("undo", cursor > 0);
    enable("restart", cursor > 0);
    enable("redo", cursor < record.moves.length);
  }

  /** @param {Cause} cause */
  function showView(cause) {
    const { view, play } = session;
    table.closeUp = Boolean(play.puzzle);
    table.draw(view, session.landings, cause);
    Object.assign(table.board.dataset, { status: view.status, moves: view.record.moves.length });
    find("#deal").textContent = play.puzzle ?? shortName(play);
    find("#this-deal").textContent = play.puzzle ?? dealName(play);
    showControls();
    enable("hint", view.status === "playing");
    if (view.shuffles !== null) {
      find("#shuffles").textContent = String(view.shuffles);
      find("#shuffles-left").textContent = shufflesLeft(view.shuffles);
      enable("shuffle", view.shuffles > 0 && view.status === "playing");
    }
  }

  const redraw = () => table.draw(session.view, session.landings);

  session.onView(showView);
  session.onLand(redraw);
  // The table is then behind the game, so a touch on it would not mean what it seems to.
  const showStall = () => table.board.classList.toggle("stalled", session.stalled);
  session.onLand(showStall);
  session.onView(showStall);
  session.onLeave(showControls);
  new ResizeObserver(redraw).observe(table.board);
  return {
    undo: () => session.undo(),
    redo: () => session.redo(),
    shuffle,
    restart: () => session.input(restart, { blind: true }),
  };
}

/** The deal's name, as the bar has it. @param {Play} play */
function shortName(play) {
  const { daily, record, challenge } = play;
  const name = daily || String(record.deal ?? "").length <= LONGEST_NUMBER ? dealName(play) : levelName(play);
  return [challenge && t("Challenge"), name].filter(Boolean).join(" · ");
}
