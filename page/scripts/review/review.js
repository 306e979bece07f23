// The review. It has a line of its own, so nothing that is looked at or tried changes the game itself.

import { ARROW_KEY, drawArrows } from "../aids/arrows.js";
import { pointing } from "../aids/show-move.js";
import { consult, keepLoss, keepWin } from "../coach/client.js";
import { resumed } from "../dealing/openings.js";
import { switchTo } from "../dealing/switching.js";
import { keepAsking } from "../engine/transport.js";
import { openDock } from "../frame/dock.js";
import { button, make, said } from "../frame/elements.js";
import { dismiss } from "../frame/messages.js";
import { Panel, phrase } from "../frame/panel.js";
import { Line } from "../play/line.js";
import { beginsWith } from "../play/moves.js";
import { Sitting } from "../play/sitting.js";
import { recordOf, upTo } from "../saves/game.js";
import { gameWith } from "../saves/store.js";
import { inShort } from "../words/chances.js";
import { t, term } from "../words/language.js";
import { Graph } from "./graph.js";
import { readGame, toItsEnd } from "./reading.js";
import { coachLine, ownLine, secondTry } from "./retry.js";
import { markSolved, pagesOf } from "./review-pages.js";
import { SPARED, savingTry, setOut } from "./saving.js";
import { wayOut } from "./way-out.js";

/** @import { PointAt } from "../aids/show-move.js" */
/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Scene, Stage } from "./retry.js" */
/** @import { Page } from "./review-pages.js" */

const REST = 300; // On one position, before its chances are worth asking for.

/** @type {Feature} */
export function start({ session, table, hand }) {
  /** @param {Sitting} sitting @param {GameRecord} record */
  async function review(sitting, record, first = 0) {
    const { position } = session.line;
    const view = await keepAsking("view", record, () => !position.aborted);
    if (position.aborted) return;
    dismiss();
    return new GameReview(session, table, pointing(session, table, hand), sitting, new Line(view)).read(
      first,
    );
  }

  /** At its win, if it has one. The player's own game waits meanwhile. @param {string} id */
  async function reviewSaved(id) {
    const game = await gameWith(id);
    const opening = game && (await resumed(game));
    if (!opening) return;
    const sitting = id === session.own.game.id ? session.own : new Sitting(game, opening.view);
    return review(sitting, game.won ? recordOf(game, game.won.moves) : toItsEnd(sitting));
  }

  /** @param {number} first */
  const reviewTable = (first) =>
    new Promise((done) =>
      session.line.input(() => done(review(session.sitting, toItsEnd(session.sitting), first))),
    );

  return {
    review: () => reviewTable(0),
    "see-why": () => reviewTable(1), // The loss's sheet has given the summary.
    "review-saved": reviewSaved,
  };
}

class GameReview {
  #panel = new Panel();
  #place = make("span", { class: "place row", "aria-hidden": "true" });
  /** @type {Pick<ReviewStep, "chances" | "exact">} */
  #measured = { chances: [], exact: [] };
  /** @type {Page[]} */
  #pages = [];
  /** @type {Page | undefined} */
  #page;
  /** @type {Scene | undefined} What goes on while the table has left the played game. */
  #scene;
  /** How many of the played game's moves were on the table when it last showed that game. */
  #count = -1;
  /** @type {Offer | undefined} */
  #wayOut;
  #lostFrom = Number.POSITIVE_INFINITY;
  #session;
  #table;
  #sitting;
  #line;
  #record;
  #end;
  #shuffles;
  #graph;
  #dock;
  /** @type {Stage} */
  #stage;

  /** @param {Session} session @param {Table} table @param {PointAt} pointAt @param {Sitting} sitting @param {Line} line At the game's end. */
  constructor(session, table, pointAt, sitting, line) {
    const { record } = line;
    const panel = this.#panel;
    this.#session = session;
    this.#table = table;
    this.#sitting = sitting;
    this.#line = line;
    this.#record = record;
    this.#end = line.view;
    this.#shuffles = line.view.shuffles?.made ?? [];
    this.#graph = new Graph(record.moves.length, this.#shuffles, (count) => line.jump(count));
    const earlier = button({ label: "‹", run: () => line.undo() });
    const later = button({ label: "›", run: () => line.redo() });
    earlier.setAttribute("aria-label", t("Earlier move"));
    later.setAttribute("aria-label", t("Later move"));
    const steps = make(
      "div",
      { class: "steps" },
      this.#graph.caption,
      this.#graph.element,
      earlier,
      make("div", { class: "beneath row" }, this.#place, ARROW_KEY),
      later,
    );
    this.#dock = session.enter("review");
    openDock(this.#dock, term("heading", "Review"), [steps, panel.words, panel.actions]);
    const { signal } = this.#dock;
    const back = { label: t("Back"), run: () => this.#turnTo(this.#page) };
    const resume = { label: t("Resume here"), run: () => line.input(() => this.#playOn()) };
    const onward = () => this.#onward();
    const solved = () => {
      if (this.#page) markSolved(this.#page);
      this.#draw(this.#measured);
    };
    this.#stage = { session, table, panel, pointAt, record, back, resume, onward, solved };
    session.put(sitting, sitting === session.sitting ? "jump" : "resume", { line });
    session.on("leave", () => table.mark("named", []), signal);
    session.on("view", (cause) => this.#show(cause), signal);
    signal.addEventListener("abort", () => {
      table.mark("named", []);
      delete document.documentElement.dataset.review;
    });
    this.#turnTo(undefined);
  }

  /** @param {number} first The page to open at, if the review has it. */
  async read(first) {
    const [session, panel, record] = [this.#session, this.#panel, this.#record];
    const say = (/** @type {string} */ text) => this.#scene || panel.say(phrase(text));
    say(t("Looking through the game…"));
    panel.offer();
    this.#draw({ chances: [], exact: [] });
    const found = await readGame(session, record, this.#dock.signal, (step) => this.#draw(step), say);
    if (!found)
      return void (this.#scene || panel.offer({ label: t("Ask again"), run: () => this.read(first) }));
    const [sitting, [worst]] = [this.#sitting, found.mistakes];
    if (!sitting.game.won) sitting.note({ type: "helped" });
    if (worst) sitting.learn({ reviewed: { at: Date.now(), habit: worst.habit } });
    this.#lostFrom = found.lost_from ?? this.#lostFrom;
    if (found.lost_from !== null) keepLoss(session, upTo(record, found.lost_from));
    this.#wayOut = await wayOut(session, worst?.habit);
    if (this.#dock.signal.aborted) return;
    this.#pages = pagesOf(found, this.#end);
    [this.#page] = this.#pages;
    this.#draw(found);
    if (first && this.#pages[first]?.mistake && !this.#scene) this.#turnTo(this.#pages[first]);
  }

  /** @param {Pick<ReviewStep, "chances" | "exact">} measured */
  #draw(measured) {
    this.#measured = measured;
    this.#graph.draw(
      measured,
      this.#pages.flatMap(({ count, pin }) => (pin ? { count, ...pin } : [])),
    );
    if (this.#line.fresh && !this.#scene) this.#show();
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
    if (this.#session.line !== this.#line) this.#session.put(this.#sitting, "jump", { line: this.#line });
    this.#line.show("jump", this.#record, page?.count ?? this.#record.moves.length);
  }

  /** To the next page that has something to try, or else out of the review. */
  #onward() {
    const later = this.#page ? this.#pages.slice(this.#pages.indexOf(this.#page) + 1) : [];
    const task = later.find(({ mistake, saving, solved }) => (mistake || saving) && !solved);
    return task ? { label: task.name, run: () => this.#turnTo(task) } : this.#wayOut;
  }

  /** @param {Cause} [cause] */
  #show(cause) {
    const { record } = this.#line;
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
    const { position, record, view } = this.#line;
    const { chances: all, exact } = this.#measured;
    const [chances, sure] = [all[count], exact.includes(count)];
    const figure =
      typeof chances === "number" &&
      (sure ? inShort(chances, sure) : t("chances {odds}", { odds: inShort(chances, sure) }));
    const words = [
      count ? t("After move {number}", { number: count }) : t("At the start"),
      this.#shuffles.includes(count) && t("a shuffle"),
      {
        playing: !sure && count >= this.#lostFrom ? t("no win left") : figure,
        won: t("won"),
        lost: t("lost"),
      }[view.status],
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
    const [panel, pages, { mistake, win, saving }] = [this.#panel, this.#pages, page];
    const following = pages[(pages.indexOf(page) + 1) % pages.length];
    const next = following !== page && { label: following.name, run: () => this.#turnTo(following) };
    /** Once a page is solved, its main button leads on. @param {Offer} attempt */
    const offerTry = (attempt) => {
      const onward = page.solved && this.#onward();
      if (onward) panel.offer(onward, following.mistake ? attempt : next);
      else panel.offer(...(page.solved ? [next, attempt] : [attempt, next]));
    };
    panel.say(...page.words);
    if (mistake) {
      const { view, position } = this.#line;
      const within = count === page.count || count === mistake.number;
      this.#table.mark("named", within ? mistake.why.cards : []);
      drawArrows(this.#table, view, count === page.count ? { played: mistake.move } : {}, position);
      const run = () => {
        this.#turnTo(page);
        this.#line.input(() => {
          this.#enter(this.#try(mistake));
          this.#scene?.();
        });
      };
      return offerTry({ label: t("Try again"), run });
    }
    if (saving) return offerTry({ label: t("Try it"), run: () => this.#trySaving(saving) });
    if (win?.length) {
      const run = () => {
        keepWin(this.#session, win, upTo(this.#record, page.count));
        this.#showLine(this.#stage, page.count, win, page.words);
      };
      return panel.offer({ label: t("Show that win"), run }, next);
    }
    const open = this.#line.view.status === "playing" && !this.#sitting.game.won && count < this.#lostFrom;
    panel.offer(next, open && count !== this.#sitting.line.cursor && this.#stage.resume);
  }

  /** @param {NamedMistake} mistake */
  #try(mistake) {
    const { number, better, instead, warning } = mistake;
    const words = [phrase(t("The better play"), "title found"), phrase(warning, "warning")];
    const answer = () => this.#showLine(this.#stage, number - 1, better, words, [said(instead)]);
    return secondTry(this.#stage, mistake, answer);
  }

  /** @param {Saving} saving */
  async #trySaving(saving) {
    const stage = await setOut(this.#stage, saving);
    if (!stage) return;
    const words = [phrase(t("The better play"), "title found"), phrase(SPARED)];
    const answer = () => this.#showLine(stage, saving.moves_made, saving.win, words);
    this.#enter(savingTry(stage, saving, answer));
    this.#scene?.();
  }

  /** @param {Parameters<typeof coachLine>} shown */
  #showLine(...shown) {
    const [{ session, record }, from] = shown;
    this.#enter(coachLine(...shown));
    session.line.show("jump", record, from);
  }

  /** Take the game up from where the review stands. If they have parted, the old moves are kept as another line. */
  #playOn() {
    const [session, sitting, { record, view }] = [this.#session, this.#sitting, this.#line];
    sitting.note({ type: "helped" });
    if (sitting === session.own) this.#dock.abort();
    else switchTo(session, { game: sitting.game, view: sitting.line.view, cause: "resume" });
    session.line.views.set(`${record.moves}`, view);
    session.line.take(record.moves, "redo");
  }
}
