// Keeps the board and the controls around it in step with the game.

import { offerOf } from "../frame/commands.js";
import { find, findAll } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { dealName, levelName } from "../play/solitaire.js";
import { movesOf } from "../saves/schema.js";
import { shufflesLeft } from "../words/counts.js";
import { t } from "../words/language.js";
import { DOUBLE_TAP } from "./taps.js";

/** @import { Game } from "../saves/schema.js" */

const LONGEST_NUMBER = 5; // In digits. The long number of a random deal means nothing to a player.

/** @type {Feature} */
export function startControls({ session, table, hand }) {
  let lastShuffle = { pressed: 0, cursor: -1 };

  /** Shuffles are few, so a burst of presses spends one. @param {number} pressed The event's own timestamp. */
  function shuffle(pressed = 0) {
    session.line.input((view) => {
      const { cursor } = session.line;
      const again = cursor === lastShuffle.cursor && pressed - lastShuffle.pressed < DOUBLE_TAP;
      lastShuffle = { pressed, cursor: again ? cursor : cursor + 1 };
      if (view.shuffles && !again) hand.act(view, view.shuffles.move);
    });
  }

  function restart() {
    const { line } = session;
    const { cursor } = line;
    line.jump(0);
    const undo = { label: t("Undo restart"), run: () => session.line === line && line.jump(cursor) };
    if (cursor && session.atOwnGame) notify(t("Back at the start."), [undo, offerOf("review", t("Review"))]);
  }

  /** @param {string} command @param {boolean} able */
  function enable(command, able) {
    for (const button of findAll(`.controls [data-do=${command}]`)) button.toggleAttribute("disabled", !able);
  }

  function showControls() {
    const { cursor, whole } = session.line;
    enable("undo", cursor > 0);
    enable("restart", cursor > 0);
    enable("redo", cursor < whole.moves.length);
  }

  function showGame() {
    const { game } = session.sitting;
    find("#deal").textContent = session.title || shortName(game);
    find("#this-deal").textContent = session.title || dealName(game);
    find("[data-do=other-line]").hidden = !session.atOwnGame || game.lines.length < 2;
    enable("hint", !session.isOver);
  }

  /** @param {Cause} cause */
  function showView(cause) {
    const { view } = session.line;
    redraw(cause);
    Object.assign(table.board.dataset, { status: view.status, moves: view.record.moves.length });
    showControls();
    showGame();
    if (!view.shuffles) return;
    find("#shuffles").textContent = String(view.shuffles.left);
    find("#shuffles-left").textContent = shufflesLeft(view.shuffles.left);
    enable("shuffle", view.shuffles.left > 0 && view.status === "playing");
  }

  /** The line that was last set aside, by an undo, a review or another tab. */
  function takeOtherLine() {
    const [, other] = session.own.game.lines;
    if (other && session.atOwnGame) session.line.take(movesOf(other.moves));
  }

  /** @param {Cause} [cause] */
  function redraw(cause) {
    Object.assign(table, { closeUp: session.mode === "practice", besideDock: session.mode !== "playing" });
    table.draw(session.line.view, session.line.landings, cause);
  }

  session.on("view", showView);
  session.on("game", showGame);
  session.on("land", () => redraw());
  // The table is then behind the game, so a touch on it would not mean what it seems to.
  const showStall = () => table.board.classList.toggle("stalled", session.line.stalled);
  session.on("land", showStall);
  session.on("view", showStall);
  session.on("leave", showControls);
  new ResizeObserver(() => redraw()).observe(table.board);
  return {
    undo: () => session.line.undo(),
    redo: () => session.line.redo(),
    shuffle,
    "other-line": () => session.line.input(takeOtherLine),
    restart: () => session.line.input(restart, { blind: true }),
  };
}

/** The deal's name, as the title has it. @param {Game} game */
function shortName(game) {
  const { daily, record, challenges } = game;
  const name = daily || String(record.deal ?? "").length <= LONGEST_NUMBER ? dealName(game) : levelName(game);
  return [challenges && t("Challenge"), name].filter(Boolean).join(" · ");
}
