// The Settings dialog, and the aids to seeing and hearing the table that it governs.

import { listenForHighlights, offerSuits } from "../aids/highlight.js";
import { listenForSounds } from "../aids/sounds.js";
import { looks } from "../board/card.js";
import { lastChoices } from "../dealing/choices.js";
import { showDialog } from "../frame/dialogs.js";
import { find, findAll } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { SETTINGS, valueAt } from "../storage/local.js";
import { changeSetting, setting } from "../storage/settings.js";
import { t } from "../words/language.js";

const MOVES_BEFORE_MENTION = 8;

const fields = /** @type {HTMLInputElement[]} */ (findAll("#settings [data-setting]"));
const motions = /** @type {HTMLInputElement[]} */ (findAll("#motion input"));

/** @type {Feature} */
export function start({ session, table, hand }) {
  const markLast = () =>
    table.mark("last-moved", setting("mark-last") === false ? [] : lastMoved(session.line.view));

  for (const field of fields) {
    field.addEventListener("change", () =>
      changeSetting(field.dataset.setting ?? "", field.type === "checkbox" ? field.checked : field.value),
    );
  }
  for (const field of motions) {
    field.addEventListener("change", () => {
      for (const name of ["still", "slow"]) changeSetting(name, field.value === name);
    });
  }
  document.addEventListener("looks", () => table.draw(session.line.view, session.line.landings));
  document.addEventListener("setting", markLast);
  session.on("view", markLast);
  session.on("view", (cause) => cause === "move" && mentionSettings(session));
  markLast();
  listenForSounds(session);
  listenForHighlights(session, table, hand);
  return { settings: openSettings, suits: () => offerSuits(session, table) };
}

/** Once, in a newcomer's first game, since what starts switched off would seem absent. @param {Parts["session"]} session */
function mentionSettings({ mode, line, isOver }) {
  const quiet =
    mode === "playing" &&
    !isOver &&
    !line.view.mayBeStuck &&
    !find("#notice").hasChildNodes() &&
    !find("#lesson").offsetHeight;
  if (line.cursor < MOVES_BEFORE_MENTION || !quiet || !lastChoices().given || valueAt(SETTINGS)) return;
  changeSetting("mentioned", true);
  notify(t("Sounds, large print and more are in Settings."), { label: t("Settings"), run: openSettings });
}

function openSettings() {
  // The markup has the defaults, which also stand in for any stored value that no field offers.
  /** @type {HTMLFormElement} */ (find("#settings form")).reset();
  for (const field of fields) {
    const value = setting(field.dataset.setting ?? "");
    if (field.type === "checkbox" && typeof value === "boolean") field.checked = value;
    else if (field.value === value) field.checked = true;
    // What the system has switched on, only the system can switch off.
    const worn = document.documentElement.getAttribute(`data-${field.dataset.setting}`) === "true";
    field.disabled = field.type === "checkbox" && worn && !field.checked;
    field.checked ||= field.disabled;
    field.parentElement?.classList.toggle("by-system", field.disabled);
  }
  showMotion();
  showDialog("#settings");
}

function showMotion() {
  const worn = ["still", "slow"].find((name) => looks[name]) ?? "quick";
  const bySystem = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const field of motions) Object.assign(field, { checked: field.value === worn, disabled: bySystem });
  find("#motion legend span").hidden = !bySystem;
}

/** The top card of those last moved. @param {View} view */
function lastMoved({ last, status }) {
  const piles = new Set(last?.landings.map(([, pile]) => pile));
  // A pair has left the table, and a shuffle or a deal to every column leaves nothing to point out.
  return last && status !== "won" && piles.size === 1 && !piles.has(null) ? last.steps[0].slice(-1) : [];
}
