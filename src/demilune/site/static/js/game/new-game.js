// The New game dialog.

import { Refusal } from "../engine/transport.js";
import { find, findAll, findDialog } from "../page.js";
import { load } from "../storage/saves.js";
import { dayName, today } from "./days.js";
import { chosenDeal, lastChoices, openDay, rememberChoices, resume, switchTo } from "./dealer.js";
import { withDefaults } from "./options.js";

/** @import { Session } from "./session.js" */

const dialog = findDialog("#new-game");
const form = /** @type {HTMLFormElement} */ (find("#fresh-deal"));
const fields = /** @type {HTMLInputElement[]} */ (findAll("[data-option]", form));
const presets = /** @type {HTMLInputElement[]} */ (findAll("[data-preset]", form));
const kinds = /** @type {HTMLInputElement[]} */ (findAll("[name=kind]", form));
const number = /** @type {HTMLInputElement} */ (find("#deal-number"));
const dailyForm = find("#daily-deal");
const dayField = /** @type {HTMLInputElement} */ (find("#day"));

/** @param {Session} session */
export function offerNewGame(session) {
  const { play } = session;
  const choices = lastChoices();
  // A daily deal's options were not the player's choice.
  const options = withDefaults((play.daily && choices.options) || play.record.options);
  form.reset();
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = options[field.name] === true;
    else field.value = String(options[field.name]);
  }
  for (const kind of kinds) if (kind.value === choices.kind) kind.checked = true;
  dayField.value = dayField.max = today();
  showPresets();
  showKind();
  showDay();
  for (const problem of findAll(".problem", dialog)) problem.textContent = "";
  const previous = load(play.previous);
  const back = find("#previous-game");
  back.hidden = !previous;
  back.onclick = () => {
    dialog.close();
    if (previous) resume(session, previous);
  };
  onSubmit(form, () => deal(session));
  onSubmit(dailyForm, () => openDay(session, dayField.value, () => dialog.open));
  dialog.showModal();
}

/** Close the dialog when the work is done, or show why it was refused. @param {HTMLElement} form @param {() => Promise<void>} work */
function onSubmit(form, work) {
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
  const options = Object.fromEntries(
    fields.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]),
  );
  const kind = chosenKind()?.value;
  const opening = await chosenDeal({ options, kind }, typedNumber());
  if (!dialog.open) return;
  rememberChoices({ options: opening.play.record.options, kind });
  switchTo(session, opening);
}

const chosenKind = () => kinds.find((kind) => kind.checked);
const typedNumber = () => number.value.trim() || undefined;

function showKind() {
  const numbered = typedNumber() !== undefined;
  const note = find("#kind-note");
  find("#kinds").toggleAttribute("disabled", numbered);
  note.textContent = (numbered ? note.dataset.numbered : chosenKind()?.dataset.note) ?? "";
}

function showDay() {
  const day = dayField.value;
  find("button", dailyForm).textContent = !day || day === today() ? "Play today’s" : `Play ${dayName(day)}`;
}

/** The named difficulties are short cuts to values of an option's own field. @param {HTMLInputElement} preset */
const fieldOf = (preset) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(preset.dataset.preset ?? ""));

function showPresets() {
  for (const preset of presets) preset.checked = preset.value === fieldOf(preset).value;
}

form.addEventListener("change", ({ target }) => {
  const preset = presets.find((preset) => preset === target);
  if (preset) fieldOf(preset).value = preset.value;
  showPresets();
});
form.addEventListener("input", showKind);
dayField.addEventListener("input", showDay);
