// The player's hand: holds the chosen cards, and carries out what each tap, drop or key comes to.

import { ask, Refusal } from "../engine/transport.js";
import { dismiss, notify } from "../frame/messages.js";
import { t } from "../words/language.js";
import { lift, pileNamed, targets } from "./grips.js";
import { wayOfPlaying } from "./tapping.js";
import { actionFor, homing, placing, remembered } from "./taps.js";

/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Action, Chosen, LastTap, Tap, Way } from "./taps.js" */

export class Hand {
  /** @type {Chosen | null} */
  chosen = null;
  /** @type {LastTap | undefined} */
  #last;
  /** Aborted when the hand changes, which ends any message about what it held. */
  #holding = new AbortController();
  #events = new EventTarget();
  #session;
  #table;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.#session = session;
    this.#table = table;
    session.on("leave", () => this.release());
  }

  /** Cards have been chosen or let go. @param {() => void} listener */
  onChange(listener) {
    this.#events.addEventListener("change", listener);
  }

  /** @param {Tap} tap @param {Way} way */
  tap(tap, way = wayOfPlaying()) {
    // While a view is on its way the tap has to wait, so show at once that it was felt.
    if (!this.#session.line.fresh) this.#table.mark("pressed", [tap.pile ?? ""]);
    this.#session.line.input((view) => {
      this.#table.mark("pressed", []);
      const action = actionFor(view, { way, chosen: this.chosen, last: this.#last }, tap);
      this.#last = remembered(tap, action);
      this.#carryOut(view, action);
    });
  }

  /** @param {Chosen} dragged @param {string} to */
  drop(dragged, to) {
    const { paired } = this.#session.line.view;
    this.#session.line.input((view) => this.#carryOut(view, placing(view, dragged, to)), {
      landings: paired ? [] : dragged.cards.map((id) => [id, to]),
    });
  }

  /** @param {Chosen} clicked */
  sendHome(clicked) {
    this.#session.line.input((view) => this.#carryOut(view, homing(view, clicked)));
  }

  /** Choose cards and light their targets. @param {Chosen | null} chosen */
  choose(chosen) {
    this.#holding.abort();
    this.#holding = new AbortController();
    this.chosen = chosen;
    this.#table.mark("chosen", chosen?.cards ?? []);
    this.lightTargets();
    this.#events.dispatchEvent(new Event("change"));
  }

  release() {
    this.choose(null);
  }

  lightTargets(card = this.chosen?.cards[0]) {
    this.#table.mark("target", [...targets(this.#session.line.view, card).keys()]);
  }

  /** Make a move that names no card, or say why not. @param {View} view @param {string} move */
  act(view, move, times = 1) {
    if (view.legal.some((legal) => legal.move === move)) this.#play(Array(times).fill(move).join(" "));
    else this.#explain([move]);
  }

  /** @param {View} view @param {Action} action */
  #carryOut(view, action) {
    if (action.kind === "nothing") return;
    if (action.kind === "choose") return this.#pickUp(view, action.chosen);
    this.release();
    if (action.kind === "move") this.#play(action.move);
    if (action.kind === "refuse") this.#explain(action.tried);
    if (action.kind === "covered") this.#spread(view, action.pile);
  }

  /** Choose cards, and say what the lights alone cannot. @param {View} view @param {Chosen} chosen */
  #pickUp(view, chosen) {
    this.choose(chosen);
    const say = (/** @type {string} */ words) => notify(words, undefined, this.#holding.signal);
    const { tap, role } = pileNamed(view, chosen.pile);
    if (!targets(view, chosen.cards[0]).size) {
      this.#table.cards.get(chosen.cards[0])?.refuse();
      say(view.paired ? t("No card in play matches that one.") : t("That card has nowhere to go yet."));
    } else if (tap) say(t("Tap its partner, or tap the stock again to deal."));
    else if (role === "foundation")
      say(t("Tap a lit pile to take that card back, or the table to leave it."));
  }

  /** A run can be taken from the spread pile, by a card that was too thin to tap. @param {View} view @param {string} pile */
  #spread(view, pile) {
    const opened = this.#table.spread(pile, (card) => {
      if (targets(view, card).size) this.choose({ pile, cards: lift(pileNamed(view, pile), card) });
    });
    if (!opened) notify(t("That card is covered."), undefined, this.#holding.signal);
  }

  /** @param {string} move */
  #play(move) {
    dismiss();
    this.#session.line.move(move);
  }

  /** The table knows no rules, so it tries the moves on the engine and repeats what it hears. @param {string[]} moves */
  async #explain(moves) {
    const { record } = this.#session.line;
    const error = await ask("view", { ...record, moves: [...record.moves, ...moves] }).catch(
      (error) => error,
    );
    notify((error instanceof Refusal && error.rule) || t("That move isn’t allowed."));
  }
}
