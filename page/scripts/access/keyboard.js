// Play by keys. The Keys dialog lists them for the player.

import { runCommand } from "../frame/commands.js";
import { openDialog, showDialog } from "../frame/dialogs.js";
import { find } from "../frame/elements.js";
import { acceptOffer } from "../frame/messages.js";
import { lift, movable, pileNamed, targets } from "../hand/grips.js";
import { changeSetting, setting } from "../storage/settings.js";
import { t } from "../words/language.js";
import { chord } from "./chord.js";
import { Cursor, keepFocus } from "./focus.js";
import { narrate, openWords, say } from "./speech.js";
import { movesOnOffer, pileContents } from "./words.js";

/** @import { Table } from "../board/table.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Session } from "../play/session.js" */

const TYPING = "input, select, textarea, [contenteditable]";
const REPEATING = /^(Arrow|Shift\+Arrow|Control\+|[ur]$)/; // Any other key acts once, however long it is held.

/** @type {Commands} */
const PLAN_KEYS = {
  l: () => runCommand("plan"),
  k: () => runCommand("plan-mark"),
  b: () => runCommand("plan-back"),
  o: () => runCommand("plan-line"),
  f: () => runCommand("plan-shuffled"),
  ...Object.fromEntries([..."CDHS"].map((suit, at) => [at + 1, () => runCommand("plan-suit", suit)])),
};

/** @type {Feature} */
export function start({ session, table, hand }) {
  const cursor = new Cursor(table);
  session.on("view", () => cursor.settle());
  const box = /** @type {HTMLInputElement} */ (find("#single-keys"));
  const commands = {
    keys() {
      box.checked = setting("singleKeys") !== false;
      showDialog("#keys");
    },
    words: () => session.line.input((view) => openWords(session, hand, view)),
  };
  const letters = letterKeys(session, hand, cursor, {
    ...commands,
    shuffle: (/** @type {number} */ pressed = 0) => runCommand("shuffle", pressed),
  });
  /** @type {Commands} */
  const onPiles = pileKeys(session, table, hand, cursor);
  /** @type {Commands} */
  const anywhere = {
    Escape: () => session.line.input(() => hand.release()),
    "Control+z": letters.u,
    "Control+Shift+z": letters.r,
    "Control+y": letters.r,
  };

  /** @param {string} key @param {Element} target @returns {Commands[string] | undefined} */
  function actionFor(key, target) {
    if (table.board.contains(target) && onPiles[key]) return onPiles[key];
    // Up and down are left to scroll the page until the player is at the table.
    const entering = target.closest(".bar, .strip, .controls") ? /^Arrow/ : /^Arrow(Left|Right)/;
    if (entering.test(key) && target.matches("body, .table *")) return () => cursor.go();
    return anywhere[key] ?? (setting("singleKeys") === false ? undefined : letters[key]);
  }

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || event.defaultPrevented || event.isComposing) return;
    if (target.closest(TYPING) || openDialog()) return;
    const key = chord(event);
    const action = actionFor(key, target);
    if (!action) return;
    if (key !== "Escape") event.preventDefault();
    if (!event.repeat || REPEATING.test(key)) action(event.timeStamp);
  });
  box.addEventListener("change", () => changeSetting("singleKeys", box.checked));
  // Screen readers pass every key through to an application.
  table.board.setAttribute("role", "application");
  table.board.setAttribute("aria-label", t("Card table"));
  table.board.setAttribute("aria-describedby", "keys-gist");
  narrate(session, table, hand);
  keepFocus(session, table.board, cursor);
  return commands;
}

/** The keys for a pile in focus. @param {Session} session @param {Table} table @param {Hand} hand @param {Cursor} cursor */
function pileKeys(session, table, hand, cursor) {
  /** Take more of a run, or less. @param {1 | -1} more */
  function regrip(more) {
    const name = cursor.pile;
    session.line.input((view) => {
      const pile = pileNamed(view, hand.chosen?.pile ?? name);
      const count = (hand.chosen?.cards.length ?? 0) + more;
      if (count < 1 || count > pile.liftable)
        return say(more > 0 ? t("No more can be picked up.") : t("No fewer can be picked up."));
      hand.choose({ pile: pile.name, cards: lift(pile, pile.cards.at(-count)?.[0]) });
    });
  }

  return {
    ArrowLeft: () => cursor.across(-1),
    ArrowRight: () => cursor.across(1),
    ArrowUp: () => cursor.down(-1),
    ArrowDown: () => cursor.down(1),
    Home: () => cursor.go(table.piles[0].name),
    End: () => cursor.go(table.piles.at(-1)?.name),
    Enter: () => hand.tap({ pile: cursor.pile }, "choose"),
    " ": () => hand.tap({ pile: cursor.pile }),
    "Shift+ArrowUp": () => regrip(1),
    "Shift+ArrowDown": () => regrip(-1),
  };
}

/**
 * The keys that can be switched off.
 * @param {Session} session @param {Hand} hand @param {Cursor} cursor @param {Commands} commands @returns {Commands}
 */
function letterKeys(session, hand, cursor, commands) {
  /** @param {(view: View) => unknown} run */
  const inTurn = (run) => () => session.line.input(run);
  /** @param {"undo" | "redo"} name */
  const step = (name) => () => {
    const { fresh, cursor, whole } = session.line;
    if (fresh && cursor === (name === "undo" ? 0 : whole.moves.length))
      say(name === "undo" ? t("Nothing to undo.") : t("Nothing to redo."));
    else runCommand(name);
  };
  const turnStock = inTurn((view) => {
    const move = view.piles.find(({ tap }) => tap)?.tap;
    if (move) hand.act(view, move);
  });
  const { shuffles } = session.line.view;
  const deal = shuffles ? commands.shuffle : turnStock;
  return {
    ...(shuffles && PLAN_KEYS),
    u: step("undo"),
    r: step("redo"),
    d: deal,
    s: deal,
    h: () => runCommand("hint"),
    p: () => acceptOffer() || say(t("There is no hint to play. H asks for one.")),
    n: inTurn((view) => {
      const offered = hand.chosen && targets(view, hand.chosen.cards[0]);
      const found = cursor.seek((pile) => offered?.has(pile.name) ?? movable(view, pile).length > 0);
      if (!found) say(offered ? t("It has nowhere to go.") : t("No card can move."));
    }),
    c() {
      const name = cursor.pile;
      session.line.input((view) => {
        cursor.table.spread(name);
        say(pileContents(pileNamed(view, name)));
      });
    },
    m: inTurn((view) => say(movesOnOffer(view))),
    w: commands.words,
    "?": commands.keys,
  };
}
