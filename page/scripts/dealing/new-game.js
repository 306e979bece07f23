// The New game dialog.

import { Refusal } from "../engine/transport.js";
import { runCommand } from "../frame/commands.js";
import { findDialog, showDialog } from "../frame/dialogs.js";
import { closeDock } from "../frame/dock.js";
import { find, findAll } from "../frame/elements.js";
import { SOLITAIRE, withDefaults } from "../play/solitaire.js";
import { isCounted } from "../saves/standing.js";
import { listGames } from "../saves/store.js";
import { counted, t } from "../words/language.js";
import { lastChoices, rememberChoices } from "./choices.js";
import { chosenDeal } from "./openings.js";
import { switchTo } from "./switching.js";

/** @import { Session } from "../play/session.js" */

const dialog = findDialog("#new-game");
const form = /** @type {HTMLFormElement} */ (find("#fresh-deal"));
const fields = /** @type {HTMLInputElement[]} */ (findAll("[data-option]", form));
const presets = /** @type {HTMLInputElement[]} */ (findAll("[data-preset]", form));
const kinds = /** @type {HTMLInputElement[]} */ (findAll("[name=kind]", form));
const number = /** @type {HTMLInputElement} */ (find("#deal-number"));

/** @type {string | undefined} The kind that the player chose. It comes back when the options allow it again. */
let wantedKind;

/** @type {Feature} */
export const start = ({ session }) => ({
  new: () => offerNewGame(session),
  "restart-deal"() {
    closeDock(); // A review's line is not the one to restart.
    return runCommand("restart");
  },
});

/** @param {Session} session */
function offerNewGame(session) {
  const { record, daily } = session.own.game;
  const choices = lastChoices();
  // A daily deal's options were not the player's choice, and a layout's tell how much was left.
  const options = withDefaults(
    record.layout ? choices.options : (daily && choices.options) || record.options,
  );
  form.reset();
  fill(options);
  wantedKind = (kinds.find(({ value }) => value === choices.kind) ?? chosenKind())?.value;
  showChoices();
  find(".problem", form).textContent = "";
  find("[data-do=restart-deal]").hidden = !session.own.line.cursor;
  showWins();
  onSubmit(() => deal(session));
  showDialog("#new-game");
}

/** Close the dialog when the work is done, or show why it was refused. @param {() => Promise<void>} work */
function onSubmit(work) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await work();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      find(".problem", form).textContent = error.message;
    }
  };
}

/** @param {Session} session */
async function deal(session) {
  const options = enteredOptions();
  const kind = chosenKind()?.value;
  const opening = await chosenDeal({ options, kind }, typedNumber());
  if (!dialog.open) return;
  rememberChoices({ options: opening.game.record.options, kind });
  switchTo(session, opening);
}

const chosenKind = () => kinds.find((kind) => kind.checked);
const typedNumber = () => number.value.trim() || undefined;

function showKind() {
  const numbered = typedNumber() !== undefined;
  const note = find("#kind-note");
  for (const kind of kinds) kind.disabled = JSON.parse(kind.dataset.unlisted ?? "").some(isEntered);
  const served = kinds.filter(({ disabled }) => !disabled);
  // A kind that these options lack gives way to one that is still winnable.
  const nearest = [wantedKind, "winnable"].map((kind) => served.find(({ value }) => value === kind));
  (nearest.find(Boolean) ?? served[0]).checked = true;
  find("#kinds").toggleAttribute("disabled", numbered);
  note.textContent = (numbered ? note.dataset.numbered : chosenKind()?.dataset.note) ?? "";
}

/** @param {HTMLInputElement} field */
const entered = (field) => (field.type === "checkbox" ? field.checked : field.value);

const enteredOptions = () => Object.fromEntries(fields.map((field) => [field.name, entered(field)]));

/** Set the fields of just these options. @param {Options} options */
function fill(options) {
  for (const field of fields.filter(({ name }) => name in options)) {
    if (field.type === "checkbox") field.checked = options[field.name] === true;
    else field.value = String(options[field.name]);
  }
}

/** A level is a short cut to values of the options' own fields. @param {HTMLElement} preset @returns {Options} */
const optionsOf = (preset) => JSON.parse(preset.dataset.preset ?? "");

/** The level that has all of these options, or else the one that has the chief of them. @param {Options} options */
function presetOf(options) {
  const has = (/** @type {[string, unknown]} */ [name, value]) => String(options[name]) === String(value);
  const entries = (/** @type {HTMLElement} */ preset) => Object.entries(optionsOf(preset));
  return (
    presets.find((preset) => entries(preset).every(has)) ?? presets.find((preset) => has(entries(preset)[0]))
  );
}

/** The fold names what no level stands for, so that nothing is dealt unseen. */
function showChoices() {
  const options = enteredOptions();
  const level = presetOf(options);
  for (const preset of presets) preset.checked = preset === level;
  showKind();
  const usual = withDefaults(level && optionsOf(level));
  const unusual = fields.filter(({ name }) => String(options[name]) !== String(usual[name]));
  const labels = unusual.map(({ labels, type, value }) => {
    const label = `${labels?.[0].firstChild?.textContent?.trim()}`;
    return type === "checkbox" ? label : t("{label}: {value}", { label, value });
  });
  const number = typedNumber();
  const value = `${chosenKind()?.nextElementSibling?.firstChild?.textContent}`;
  const label = `${find("#kinds legend").textContent}`;
  const kind = number ? t("Deal {number}", { number }) : t("{label}: {value}", { label, value });
  find("#custom-gist").textContent = [kind, ...labels].join(" · ");
}

async function showWins() {
  const wins = (await listGames(SOLITAIRE)).filter((game) => game.won && isCounted(game));
  /** @type {Map<HTMLElement | undefined, number>} */
  const counts = new Map();
  for (const { record } of wins) {
    const level = presetOf(withDefaults(record.options));
    counts.set(level, (counts.get(level) ?? 0) + 1);
  }
  for (const [at, place] of findAll(".wins", form).entries()) {
    const count = counts.get(presets[at]);
    place.textContent = count ? counted("{count} won", "{count} won", count) : "";
  }
}

/** Whether the fields hold these values. @param {Options} options */
const isEntered = (options) =>
  fields.every((field) => !(field.name in options) || String(entered(field)) === String(options[field.name]));

form.addEventListener("change", ({ target }) => {
  const preset = presets.find((preset) => preset === target);
  if (preset) fill(optionsOf(preset));
  wantedKind = kinds.find((kind) => kind === target)?.value ?? wantedKind;
  showChoices();
});
number.addEventListener("input", showChoices);
