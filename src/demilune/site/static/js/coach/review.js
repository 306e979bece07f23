// The review. It works on a copy of the game, so nothing that is looked at or tried changes the game itself.

import { closeDock, openDock } from "../board/dock.js";
import { upTo } from "../game/session.js";
import { button, dismiss, make } from "../page.js";
import { costliest } from "../stats/trend.js";
import { amend } from "../storage/saves.js";
import { beginsWith, percent } from "./chances.js";
import { consult, examine, keepWin, knownWin, noteHelp } from "./client.js";
import { Graph } from "./graph.js";
import { betterWords, ourLine, ownLine, secondTry } from "./retry.js";
import { pagesOf } from "./review-pages.js";
import { line, ReviewPanel } from "./review-panel.js";

/** @import { PointAt } from "../board/show-move.js" */
/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Scene, Setting } from "./retry.js" */
/** @import { Page } from "./review-pages.js" */

const REST = 300; // On one position, before its chances are worth asking for.

/** @param {Session} session @param {Table} table @param {PointAt} pointAt */
export function review(session, table, pointAt) {
  closeDock();
  dismiss();
  return new GameReview(session, table, pointAt).read();
}

class GameReview {
  #panel = new ReviewPanel();
  #place = make("span", { class: "place", "aria-hidden": "true" });
  /** @type {(number | null)[]} */
  #chances = [];
  /** @type {Page[]} */
  #pages = [];
  /** @type {Page | undefined} */
  #page;
  /** @type {Scene | undefined} What goes on while the table has left the played game. */
  #scene;
  /** @type {View | undefined} The played game's latest on the table. */
  #seen;
  #session;
  #table;
  #record;
  #graph;
  #dock;
  /** @type {Setting} */
  #setting;

  /** @param {Session} session @param {Table} table @param {PointAt} pointAt */
  constructor(session, table, pointAt) {
    const { record } = session.play;
    const panel = this.#panel;
    this.#session = session;
    this.#table = table;
    this.#record = record;
    this.#graph = new Graph(record.moves, (count) => session.jump(count));
    const earlier = button({ label: "‹", run: () => session.undo() });
    const later = button({ label: "›", run: () => session.redo() });
    earlier.setAttribute("aria-label", "Earlier move");
    later.setAttribute("aria-label", "Later move");
    panel.words.tabIndex = 0; // It may scroll.
    const steps = make("div", { class: "steps" }, this.#graph.element, earlier, this.#place, later);
    this.#dock = openDock(session, "Review", steps, panel.words, panel.actions);
    const { signal } = this.#dock;
    const back = { label: "Back", run: () => this.#turnTo(this.#page) };
    const playOn = { label: "Play on", run: () => session.input(() => this.#playOn()) };
    this.#setting = { session, panel, pointAt, record, back, playOn };
    session.study(signal);
    session.onLeave(() => table.mark("named", []), signal);
    session.onView((cause) => this.#show(cause), signal);
    signal.addEventListener("abort", () => {
      table.mark("named", []);
      delete document.documentElement.dataset.review;
    });
    this.#turnTo(undefined);
  }

  async read() {
    const [session, panel, record] = [this.#session, this.#panel, this.#record];
    const say = (/** @type {string} */ text) => this.#scene || panel.say(line(text));
    say("Looking through the game…");
    panel.offer();
    this.#draw([]);
    const found = await examine(record, this.#dock.signal, ({ chances }) => this.#draw(chances), say);
    if (!found) return this.#scene || panel.offer({ label: "Ask again", run: () => this.read() });
    if (!session.played.won) noteHelp(session);
    session.played.habit = costliest(found.mistakes ?? []) ?? session.played.habit;
    amend(session.played);
    this.#pages = pagesOf(found, record.moves.length);
    [this.#page] = this.#pages;
    this.#draw(found.chances);
  }

  /** @param {(number | null)[]} chances */
  #draw(chances) {
    this.#chances = [...chances];
    this.#graph.draw(
      chances,
      this.#pages.flatMap(({ count, pin }) => (pin ? { count, ...pin } : [])),
    );
    if (this.#session.fresh && !this.#scene) this.#show();
  }

  /** @param {Scene | undefined} scene */
  #enter(scene) {
    this.#scene = scene;
    document.documentElement.dataset.review = scene ? "trying" : "reading";
  }

  /** @param {Page | undefined} page */
  #turnTo(page) {
    this.#page = page;
    this.#enter(undefined);
    if (!page) this.#panel.offer();
    this.#session.lookAt(this.#record, page?.count ?? this.#record.moves.length);
  }

  /** @param {Cause} [cause] */
  #show(cause) {
    const { view, record } = this.#session;
    const mistake = this.#page?.mistake;
    if (!this.#scene && cause === "move") {
      // A move on the table is a try, even if the player has not said so.
      const seen = this.#seen;
      if (mistake && seen?.record.moves.length === mistake.number - 1) this.#enter(this.#try(mistake, seen));
      else if (!beginsWith(this.#record.moves, record.moves)) this.#enter(ownLine(this.#setting));
    }
    if (this.#scene) return this.#scene();
    this.#seen = view;
    const count = record.moves.length;
    if (cause && this.#page?.count !== count) {
      this.#page = this.#pages.find((page) => page.pin && page.count === count) ?? this.#page;
    }
    this.#showPlace(count);
    if (this.#page) this.#showPage(this.#page, count);
  }

  /** @param {number} count */
  #showPlace(count) {
    const { position, record, view } = this.#session;
    const { moves } = this.#record;
    const chances = this.#chances[count];
    const words = [
      count ? `After move ${count}` : "At the start",
      moves[count - 1] === "shuffle" && "a shuffle",
      view.status === "playing" && typeof chances === "number" && `chances ${percent(chances)}`,
      view.status === "playing" ? !chances && knownWin(record) && "can be won" : view.status,
    ].filter(Boolean);
    this.#place.replaceChildren(...words.map((word) => make("span", {}, `${word}`)));
    this.#graph.point(count, words.join(", "));
    if (chances !== null || !this.#page || this.#chances.every((value) => value === null)) return;
    setTimeout(async () => {
      const answer = await consult("chances", { record }, position, () => {});
      if (typeof answer?.chances === "number")
        this.#draw(this.#chances.map((old, at) => (at === count ? answer.chances : old)));
    }, REST);
  }

  /** @param {Page} page @param {number} count */
  #showPage(page, count) {
    const [panel, pages, { mistake, win }] = [this.#panel, this.#pages, page];
    const following = pages[(pages.indexOf(page) + 1) % pages.length];
    const next = following !== page && { label: following.name, run: () => this.#turnTo(following) };
    panel.say(...page.words);
    if (mistake) {
      const within = count >= page.count && count <= mistake.last;
      this.#table.mark("named", within ? [...mistake.cards, ...mistake.piles] : []);
      const run = () => {
        this.#turnTo(page);
        this.#session.input((view) => {
          this.#enter(this.#try(mistake, view));
          this.#scene?.();
        });
      };
      return panel.offer({ label: "Try again from here", run }, next);
    }
    if (win?.length) {
      const run = () => {
        keepWin(upTo(this.#record, page.count), win, true);
        this.#showLine(page.count, win, page.words);
      };
      return panel.offer({ label: "Show that win", run }, next);
    }
    const open = this.#session.view.status === "playing" && !this.#session.played.won;
    panel.offer(next, open && count !== this.#session.played.cursor && this.#setting.playOn);
  }

  /** @param {Mistake} mistake @param {View} before */
  #try(mistake, before) {
    const showOurs = () => this.#showLine(mistake.number - 1, mistake.better, betterWords(mistake));
    return secondTry(this.#setting, mistake, before, showOurs);
  }

  /** @param {number} from @param {string[]} moves @param {HTMLElement[]} words */
  #showLine(from, moves, words) {
    this.#enter(ourLine(this.#setting, from, moves, words));
    this.#session.lookAt(this.#record, from);
  }

  #playOn() {
    noteHelp(this.#session);
    this.#session.playOn();
    this.#dock.abort();
  }
}
