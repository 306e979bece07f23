// The Settings dialog, and the aids to seeing and hearing the table that it governs.

import { listenForHighlights, offerSuits } from "../board/highlight.js";
import { lastChoices } from "../game/dealer.js";
import { t } from "../language.js";
import { find, findAll, findDialog, notify } from "../page.js";
import { read, SETTINGS } from "../storage/store.js";
import { changeSetting, setting } from "./settings.js";
import { listenForSounds } from "./sounds.js";

const MOVES_BEFORE_MENTION = 8;

const fields = /** @type {HTMLInputElement[]} */ (findAll("#settings [data-setting]"));

/** @type {Seat} */
export function seat({ session, table }) {
  const markLast = () =>
    table.mark("last-moved", setting("mark-last") === false ? [] : lastMoved(session.view));

  for (const field of fields) {
    field.addEventListener("change", () =>
      changeSetting(field.dataset.setting ?? "", field.type === "checkbox" ? field.checked : field.value),
    );
  }
  document.addEventListener("looks", () => table.draw(session.view, session.landings));
  document.addEventListener("setting", markLast);
  session.onView(markLast);
  session.onView((cause) => cause === "move" && mentionSettings(session));
  markLast();
  listenForSounds(session);
  listenForHighlights(session, table);
  return { settings: openSettings, suits: () => offerSuits(session, table) };
}

/** Once, in a newcomer's first game, since what starts switched off would seem absent. @param {Parts["session"]} session */
function mentionSettings({ play }) {
  const quiet = !find("#notice").hasChildNodes() && !document.documentElement.classList.contains("learning");
  if (
    play.copy ||
    play.cursor < MOVES_BEFORE_MENTION ||
    !quiet ||
    !lastChoices().given ||
    setting("mentioned") ||
    read(SETTINGS)
  )
    return;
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
  findDialog("#settings").showModal();
}

/** The top card of those last moved. @param {View} view */
function lastMoved({ last, status }) {
  const piles = new Set(last?.landings.map(([, pile]) => pile));
  // A pair shows on its own pile, and a shuffle or a deal to every column leaves nothing to point out.
  return last && status !== "won" && piles.size === 1 && !piles.has(null) ? last.steps[0].slice(-1) : [];
}
