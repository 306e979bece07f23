// The New game dialog.

import { dealRecord, dealt, rememberChoices, resume, switchTo } from "./dealer.js";
import { find, findAll, findDialog } from "./page.js";
import { load } from "./saves.js";
import { Refusal } from "./transport.js";

/** @import { Session } from "./session.js" */

const dialog = findDialog("#new-game");
const form = /** @type {HTMLFormElement} */ (find("form", dialog));
const fields = /** @type {HTMLInputElement[]} */ (findAll("[data-option]", form));
const presets = /** @type {HTMLInputElement[]} */ (findAll("[data-preset]", form));
const number = /** @type {HTMLInputElement} */ (find("#deal-number"));
const problem = find(".problem", form);

/** @param {Session} session */
export function offerNewGame(session) {
  const { options } = session.play.record;
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = options[field.name] === true;
    else field.value = String(options[field.name]);
  }
  showPresets();
  number.value = "";
  problem.textContent = "";
  const previous = load(session.play.previous);
  const back = find("#previous-game");
  back.hidden = !previous;
  back.onclick = () => {
    dialog.close();
    if (previous) resume(session, previous);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    deal(session);
  };
  dialog.showModal();
}

/** @param {Session} session */
async function deal(session) {
  const options = Object.fromEntries(
    fields.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]),
  );
  try {
    const opening = await dealt(dealRecord(options, number.value.trim() || undefined));
    if (!dialog.open) return;
    rememberChoices(opening.play.record.options);
    dialog.close();
    switchTo(session, opening);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem.textContent = error.message;
  }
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
