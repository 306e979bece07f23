// Plan: tools for thinking ahead, in the strip. They show only what the player can see or has played, so they are no help.

import { say } from "../access/speech.js";
import { shuffleOutcome, suitPlaces } from "../access/words.js";
import { SuitButtons } from "../aids/highlight.js";
import { sentence } from "../aids/show-move.js";
import { keepPreview, surfacing } from "../aids/shuffle-preview.js";
import { offerOf } from "../frame/commands.js";
import { closeDock, isDocked } from "../frame/dock.js";
import { find, onPanel, showPanel } from "../frame/elements.js";
import { dismiss, hasMessage, notify } from "../frame/messages.js";
import { beginsWith } from "../play/moves.js";
import { read, write } from "../storage/local.js";
import { shufflesLeft } from "../words/counts.js";
import { t, term } from "../words/language.js";
import { isAtMark, lineLeft, markOf, wayBack } from "./ways.js";

const SHOWN = "demilune.plan-shown";

/** @type {Feature} */
export function start(parts) {
  const { session } = parts;
  if (!session.line.view.shuffles) return {};
  const plan = new Plan(parts);
  /** A key opens Plan too, so that what it does is seen. @param {(given?: any) => unknown} run */
  const inPlan = (run) => (/** @type {unknown} */ given) =>
    session.line.input(() => plan.open() && run(given));

  session.on("view", (cause) => cause === "move" && introduce(session));
  return {
    plan: () => plan.toggle(),
    "plan-close": () => plan.show(false),
    "plan-mark": inPlan(() => plan.mark()),
    "plan-back": inPlan(() => plan.goBack()),
    "plan-line": inPlan(() => plan.takeUpLine()),
    "plan-suit": inPlan((suit) => plan.suits.toggle(suit)),
    "plan-shuffled": inPlan(() => plan.foresee()),
  };
}

/** Once in a browser, at a shuffle in the player's own game. @param {Parts["session"]} session */
function introduce({ mode, isOver, line }) {
  const { last, shuffles, finish } = line.view;
  if (mode !== "playing" || isDocked() || isOver || finish || last?.move !== shuffles?.move) return;
  if (hasMessage() || read(SHOWN) || !write(SHOWN, "1")) return;
  notify(
    t("Plan lets you try moves and come back, and see a shuffle first."),
    offerOf("plan", t("Open Plan")),
  );
}

class Plan {
  #panel = find("#plan");
  #control = find("[data-do=plan]");
  #open = false;
  #foreseeing = false;
  #parts;
  #session;

  /** @param {Parts} parts */
  constructor(parts) {
    const { session, table } = parts;
    this.#parts = parts;
    this.#session = session;
    this.suits = new SuitButtons(table, (suit) => {
      // A suit and the shuffle each dim the other's cards, so one replaces the other.
      this.#preview(false);
      this.#draw();
      say(suit ? suitPlaces(session.line.view, suit) : t("Every suit is shown."));
    });
    find(".suits", this.#panel).append(...this.suits.buttons);
    this.#panel.addEventListener("keydown", ({ key }) => key === "Escape" && this.show(false));
    session.on("game", () => this.#draw());
    session.on("view", (cause) => {
      const { finish, status } = session.line.view;
      // Another game begins with its score, and one that is as good as won needs the strip for its offer to finish.
      if (cause === "deal" || cause === "resume" || finish || status === "won") this.show(false);
      this.#draw();
    });
    const giveWay = () => {
      this.#control.toggleAttribute("disabled", session.mode !== "playing");
      if (isDocked()) this.show(false);
    };
    onPanel(giveWay);
    giveWay();
  }

  /** Bring Plan in front of any message, and say whether it can be had. */
  open() {
    if (this.#session.mode !== "playing") return false;
    closeDock();
    dismiss();
    this.show(true);
    return true;
  }

  toggle() {
    if (this.#open && !hasMessage()) this.show(false);
    else if (this.open()) this.#button("mark").focus();
  }

  /** @param {boolean} open */
  show(open) {
    if (open === this.#open) return;
    this.#open = open;
    if (open) write(SHOWN, "1");
    if (!open) {
      this.suits.keep("");
      this.#preview(false);
      if (this.#panel.contains(document.activeElement)) this.#control.focus();
    }
    this.#draw();
    this.#control.setAttribute("aria-expanded", String(open));
    document.documentElement.classList.toggle("planning", open);
    showPanel(this.#panel, open);
  }

  mark() {
    const { own } = this.#session;
    const moves = isAtMark(own.game) ? undefined : own.line.record.moves;
    own.note({ type: "marked", moves });
    say(moves ? t("This position is marked.") : t("The mark is cleared."));
  }

  goBack() {
    const way = this.#wayBack;
    if (!way) return say(t("Nothing to undo."));
    say(sentence(nameOf(way)));
    this.#goTo(way.moves);
  }

  takeUpLine() {
    const left = lineLeft(this.#session.own.game);
    if (left) this.#goTo(left.moves);
    else say(t("No line has been left."));
  }

  foresee() {
    const { view } = this.#session.line;
    if (!surfacing(view).length) {
      const unseen = t("A shuffle would bring up no card that you can see.");
      return notify(view.shuffles?.left ? unseen : sentence(shufflesLeft(0)));
    }
    this.suits.keep("");
    this.#preview(!this.#foreseeing);
    this.#draw();
    if (this.#foreseeing) say(shuffleOutcome(view));
  }

  get #wayBack() {
    const { game, line } = this.#session.own;
    return wayBack(game, line.view.shuffles?.made ?? []);
  }

  /** Along the line on the table this is only Undo or Redo, and no new move. @param {string[]} moves */
  #goTo(moves) {
    const { line } = this.#session;
    if (beginsWith(line.whole.moves, moves)) line.jump(moves.length);
    else line.take(moves);
  }

  /** @param {boolean} wanted */
  #preview(wanted) {
    this.#foreseeing = wanted;
    keepPreview(this.#parts, wanted);
  }

  /** @param {string} name */
  #button(name) {
    return find(`[data-do=plan-${name}]`, this.#panel);
  }

  /** A button with nothing to do is not `disabled`, which would drop the focus. */
  #draw() {
    if (!this.#open) return;
    const { game, line } = this.#session.own;
    const [mark, back, other, shuffled] = ["mark", "back", "line", "shuffled"].map((name) =>
      this.#button(name),
    );
    const [way, left, seen] = [this.#wayBack, lineLeft(game), surfacing(line.view).length > 0];
    mark.setAttribute("aria-pressed", String(isAtMark(game)));
    mark.classList.toggle("placed", Boolean(markOf(game)));
    back.setAttribute("aria-disabled", String(!way));
    back.title = way ? nameOf(way) : "";
    find("b", back).textContent = String(way?.count ?? "");
    other.setAttribute("aria-disabled", String(!left));
    find("span", other).textContent = left?.count ? term("plan", "Forward") : term("plan", "Other line");
    find("b", other).textContent = String(left?.count ?? "");
    shuffled.setAttribute("aria-disabled", String(!seen));
    shuffled.setAttribute("aria-pressed", String(seen && this.#foreseeing));
  }
}

/** @param {NonNullable<ReturnType<typeof wayBack>>} way */
const nameOf = ({ to }) =>
  ({ mark: t("Back to the mark"), shuffle: t("Back to the last shuffle"), start: t("Back to the start") })[
    to
  ];
