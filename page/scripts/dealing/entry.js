// The "Enter a position" dialog. The engine does the checking; this shows what it finds.

import { ask, Refusal } from "../engine/transport.js";
import { runCommand } from "../frame/commands.js";
import { findDialog, showDialog } from "../frame/dialogs.js";
import { button, find, findAll, make } from "../frame/elements.js";
import { SOLITAIRE, withDefaults } from "../play/solitaire.js";
import { keepValue, valueAt } from "../storage/local.js";
import { rankLetter } from "../words/card-names.js";
import { counted, LANGUAGE, t } from "../words/language.js";
import { positionGame } from "./openings.js";
import { switchTo } from "./switching.js";

/** @import { Session } from "../play/session.js" */
/** @typedef {{options?: Options, piles?: Record<string, string>}} Draft */

// Each language has a draft of its own, since the same letters may mean other cards.
const DRAFT = `demilune.draft.${SOLITAIRE}${LANGUAGE === "en" ? "" : `.${LANGUAGE}`}`;
/** @type {Record<string, string>} How each suit is typed. */
const TYPED_SUITS = JSON.parse(find("#entry-piles").dataset.suits ?? "");
const PAUSE = 350; // Long enough to finish typing a card.

const dialog = findDialog("#entry");
const form = find("form", dialog);
const summary = find("#entry-summary");
const regret = find("#entry-back");
const optionFields = /** @type {HTMLInputElement[]} */ (findAll("[name]", form));
/** @type {Map<string, HTMLTextAreaElement>} */
const pileFields = new Map();
/** How many of the first piles may hold face-down cards. */
const BURIED = Number(find("#entry-piles").dataset.buried);
const LINE = 24; // Characters, in the narrowest field.

let timer = 0;
let checks = 0;

/** @param {Session} session */
export function offerEntry(session) {
  if (!pileFields.size) {
    for (const pile of session.line.view.piles) addField(pile);
    fill(valueAt(DRAFT) ?? { options: session.line.record.options });
  }
  find("#entry-table").onclick = () => replace(onTable(session.line.view));
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(session, event.submitter?.id === "entry-coach");
  };
  showDialog("#entry");
  check();
}

/** @param {Pile} pile */
function addField({ name, label, forms, role }) {
  const id = `entry-${name}`;
  const field = make("textarea", {
    id,
    rows: "1",
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "next",
    placeholder: role === "foundation" ? t("Top card") : "",
    "aria-describedby": `${id}-mistakes`,
  });
  pileFields.set(name, field);
  const mistakes = make("p", { id: `${id}-mistakes`, class: "problem" });
  const marks = pileFields.size <= BURIED ? marksFor(name, forms) : "";
  find("#entry-piles").append(make("div", {}, make("label", { for: id }, label), field, marks, mistakes));
}

/** A column's count of face-down cards, between buttons that change it. @param {string} name @param {Pile["forms"]} pile */
function marksFor(name, pile) {
  const [fewer, more] = [-1, 1].map((step) => {
    const run = () => bury((each, down) => (each === name ? down + step : down));
    const element = button({ label: step < 0 ? "−" : "+", run });
    element.setAttribute(
      "aria-label",
      step < 0 ? t("One fewer face down in {pile}", { pile }) : t("One more face down in {pile}", { pile }),
    );
    return element;
  });
  return make("p", { class: "marks row" }, fewer, make("span", { id: `entry-${name}-down` }), more);
}

/** Bracket the bottom cards of each column anew. @param {(pile: string, down: number) => number} count */
async function bury(count) {
  const findings = await check();
  for (const [name, { words, down }] of Object.entries(findings?.columns ?? {})) {
    const wanted = Math.max(0, Math.min(count(name, down), words.length - 1));
    const field = pileFields.get(name);
    const under = wanted ? [`<${words.slice(0, wanted).join(" ")}>`] : [];
    if (field && wanted !== down) field.value = [...under, ...words.slice(wanted)].join(" ");
  }
  keepDraft();
  check();
}

/** @returns {Draft} */
const typed = () => ({
  options: Object.fromEntries(optionFields.map((f) => [f.name, f.type === "checkbox" ? f.checked : f.value])),
  piles: Object.fromEntries([...pileFields].map(([name, field]) => [name, field.value])),
});

/** @param {Draft} draft */
function fill({ options, piles }) {
  for (const [name, field] of pileFields) field.value = piles?.[name] ?? "";
  for (const field of optionFields) {
    const value = withDefaults(options)[field.name];
    if (field.type === "checkbox") field.checked = value === true;
    else field.value = String(value);
  }
}

/** The view has no face for a face-down card, so none can leak. @param {View} view @returns {Draft} */
function onTable({ optionsLeft, piles }) {
  /** @param {Pile} pile @param {number} at */
  const text = ({ cards }, at) =>
    cards
      .map(([, face]) => (face ? rankLetter(face[0]) + TYPED_SUITS[face[1]] : at < BURIED ? "<?>" : "?"))
      .join(" ");
  return {
    options: optionsLeft,
    piles: Object.fromEntries(piles.map((pile, at) => [pile.name, text(pile, at)])),
  };
}

/** Fill every field anew, in a way that can be taken back. @param {Draft} draft */
function replace(draft) {
  const before = typed();
  if (Object.values(before.piles ?? {}).some(Boolean)) {
    regret.hidden = false;
    regret.onclick = () => replace(before);
  }
  fill(draft);
  keepDraft();
  check();
}

function keepDraft() {
  keepValue(DRAFT, typed());
}

/** Show what is wrong with the fields. @returns {Promise<Findings | null>} */
async function check() {
  clearTimeout(timer);
  // For browsers whose fields do not grow by themselves.
  for (const field of pileFields.values()) field.rows = Math.ceil(field.value.length / LINE) || 1;
  const turn = ++checks;
  try {
    const findings = await ask("entry", { game: SOLITAIRE, ...typed() });
    if (turn !== checks) return null;
    show(findings);
    return findings;
  } catch (error) {
    const unreached = t("The server can’t be reached. What you typed is kept.");
    if (turn === checks) summary.textContent = error instanceof Refusal ? error.message : unreached;
    return null;
  }
}

/** @param {Findings} findings */
function show({ columns, mistakes, missing, lack, view }) {
  const begun = [...pileFields.values()].some((field) => field.value.trim());
  for (const [name, field] of pileFields) {
    const wrong = (begun && mistakes[name]) || [];
    field.setAttribute("aria-invalid", String(wrong.length > 0));
    find(`#${field.id}-mistakes`).textContent = wrong.join("\n");
  }
  const unmarked = Object.values(columns).filter(({ words, down }) => words.length > 1 && !down).length;
  for (const [name, { words, down }] of Object.entries(columns)) {
    find(`#entry-${name}-down`).textContent =
      down || words.length < 2 ? counted("{count} face down", "{count} face down", down) : t("All face up");
  }
  const ready = unmarked
    ? counted(
        "Ready, with every card face up in {count} column.",
        "Ready, with every card face up in {count} columns.",
        unmarked,
      )
    : t("Ready to play.");
  const wrong = Object.keys(mistakes).length;
  const verdict = wrong
    ? counted("{count} pile to put right.", "{count} piles to put right.", wrong)
    : (lack ?? ready);
  const words = begun ? verdict : t("Type your cards to begin.");
  if (summary.textContent !== words) summary.textContent = words;
  find("#entry-missing").hidden = !begun || !missing.length;
  find("#entry-missing h3").textContent = view
    ? counted("{count} card already off the table", "{count} cards already off the table", missing.length)
    : counted("{count} card not entered", "{count} cards not entered", missing.length);
  // The mark after each suit asks phones not to draw it as an emoji.
  find("#entry-missing p").textContent = missing.map((card) => `${card}\ufe0e`).join(" ");
}

/** @param {Session} session @param {boolean} coached */
async function submit(session, coached) {
  const view = (await check())?.view;
  if (!dialog.open) return;
  if (!view) {
    const [wrong] = findAll("[aria-invalid=true]", form);
    (wrong ?? find("#entry-missing")).scrollIntoView({ block: "center" });
    return wrong?.focus();
  }
  dialog.close();
  switchTo(session, await positionGame(view));
  if (coached) runCommand("coach");
}

find("#entry-bury").onclick = () => bury(() => Infinity);
find("#entry-clear").onclick = () => replace({ options: typed().options });
form.addEventListener("input", () => {
  keepDraft();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE);
});
find("#entry-piles").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  const stops = [...pileFields.values(), find("#entry-coach")];
  stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + 1].focus();
});
