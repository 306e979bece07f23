// The review. It works on a copy of the game, so nothing that is looked at or tried changes the game itself.

import { drawArrows } from "../board/arrows.js";
import { closeDock, openDock } from "../board/dock.js";
import { upTo } from "../game/session.js";
import { t, term } from "../language.js";
import { button, dismiss, make } from "../page.js";
import { amend } from "../storage/saves.js";
import { beginsWith, inShort } from "./chances.js";
import { about, consult, keepWin, noteHelp } from "./client.js";
import { Graph } from "./graph.js";
import { coachLine, ownLine, secondTry } from "./retry.js";
import { pagesOf } from "./review-pages.js";
import { line, ReviewPanel } from "./review-panel.js";

/** @import { PointAt } from "../board/show-move.js" */
/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Scene, Stage } from "./retry.js" */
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
  /** @type {Pick<Review, "chances" | "exact">} */
  #measured = { chances: [], exact: [] };
  /** @type {Page[]} */
  #pages = [];
  /** @type {Page | undefined} */
  #page;
  /** @type {Scene | undefined} What goes on while the table has left the played game. */
  #scene;
  /** How many of the played game's moves were on the table when it last showed that game. */
  #count = -1;
  #lostFrom = Number.POSITIVE_INFINITY;
  #session;
  #table;
  #record;
  #graph;
  #dock;
  /** @type {Stage} */
  #stage;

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
    earlier.setAttribute("aria-label", t("Earlier move"));
    later.setAttribute("aria-label", t("Later move"));
    panel.words.tabIndex = 0; // It may scroll.
    const steps = make(
      "div",
      { class: "steps" },
      this.#graph.caption,
      this.#graph.element,
      earlier,
      this.#place,
      later,
    );
    this.#dock = openDock(session, term("heading", "Review"), steps, panel.words, panel.actions);
    const { signal } = this.#dock;
    const back = { label: t("Back"), run: () => this.#turnTo(this.#page) };
    const resume = { label: t("Resume here"), run: () => session.input(() => this.#playOn()) };
    this.#stage = { session, table, panel, pointAt, record, back, resume };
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
    say(t("Looking through the game…"));
    panel.offer();
    this.#draw({ chances: [], exact: [] });
    /** @type {Review | undefined} */
    let found;
    while (!found?.summary) {
      const question = { ...about(session, record), chances: found?.chances };
      found = await consult("review", question, this.#dock.signal, say);
      if (!found) return this.#scene || panel.offer({ label: t("Ask again"), run: () => this.read() });
      this.#draw(found);
    }
    if (!session.played.won) noteHelp(session);
    session.played.habit = found.mistakes[0]?.habit ?? session.played.habit;
    amend(session.played);
    this.#lostFrom = found.lost_from ?? this.#lostFrom;
    this.#pages = pagesOf(found, record.moves.length);
    [this.#page] = this.#pages;
    this.#draw(found);
  }

  /** @param {Pick<Review, "chances" | "exact">} measured */
  #draw(measured) {
    this.#measured = measured;
    this.#graph.draw(
      measured,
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
    const { record } = this.#session;
    const mistake = this.#page?.mistake;
    if (!this.#scene && cause === "move") {
      // A move on the table is a try, even if the player has not said so.
      if (mistake && this.#count === mistake.number - 1) this.#enter(this.#try(mistake));
      else if (!beginsWith(this.#record.moves, record.moves)) this.#enter(ownLine(this.#stage));
    }
    if (this.#scene) return this.#scene();
    const count = record.moves.length;
    this.#count = count;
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
    const { chances: all, exact } = this.#measured;
    const [chances, sure] = [all[count], exact.includes(count)];
    const figure =
      typeof chances === "number" &&
      (sure ? inShort(chances, sure) : t("chances {odds}", { odds: inShort(chances, sure) }));
    const words = [
      count ? t("After move {number}", { number: count }) : t("At the start"),
      moves[count - 1] === "shuffle" && t("a shuffle"),
      { playing: figure, won: t("won"), lost: t("lost") }[view.status],
      view.status === "playing" && !sure && count >= this.#lostFrom && t("no win left"),
    ].filter(Boolean);
    this.#place.replaceChildren(...words.map((word) => make("span", {}, `${word}`)));
    this.#graph.point(count, words.join(", "));
    if (chances !== null || !this.#page || all.every((value) => value === null)) return;
    setTimeout(async () => {
      const found = await consult("chances", { record }, position, () => {});
      if (!found || this.#measured.chances[count] !== null) return;
      this.#draw({
        chances: all.map((old, at) => (at === count ? found.chances : old)),
        exact: found.exact ? [...exact, count] : exact,
      });
    }, REST);
  }

  /** @param {Page} page @param {number} count */
  #showPage(page, count) {
    const [panel, pages, { mistake, win }] = [this.#panel, this.#pages, page];
    const following = pages[(pages.indexOf(page) + 1) % pages.length];
    const next = following !== page && { label: following.name, run: () => this.#turnTo(following) };
    panel.say(...page.words);
    if (mistake) {
      const { view, position } = this.#session;
      const within = count === page.count || count === mistake.number;
      this.#table.mark("named", within ? mistake.why.cards : []);
      drawArrows(this.#table, view, count === page.count ? { played: mistake.move } : {}, position);
      const run = () => {
        this.#turnTo(page);
        this.#session.input(() => {
          this.#enter(this.#try(mistake));
          this.#scene?.();
        });
      };
      return panel.offer({ label: t("Try again from here"), run }, next);
    }
    if (win?.length) {
      const run = () => {
        keepWin(this.#session, win, upTo(this.#record, page.count));
        this.#showLine(page.count, win, page.words);
      };
      return panel.offer({ label: t("Show that win"), run }, next);
    }
    const open =
      this.#session.view.status === "playing" && !this.#session.played.won && count < this.#lostFrom;
    panel.offer(next, open && count !== this.#session.played.cursor && this.#stage.resume);
  }

  /** @param {Mistake} mistake */
  #try(mistake) {
    const words = [
      line(t("The better play"), "title found"),
      line(mistake.instead),
      line(mistake.warning, "warning"),
    ];
    return secondTry(this.#stage, mistake, () => this.#showLine(mistake.number - 1, mistake.better, words));
  }

  /** @param {number} from @param {string[]} moves @param {import("./review-panel.js").Words} words */
  #showLine(from, moves, words) {
    this.#enter(coachLine(this.#stage, from, moves, words));
    this.#session.lookAt(this.#record, from);
  }

  #playOn() {
    noteHelp(this.#session);
    this.#session.playOn();
    this.#dock.abort();
  }
}
