// This page's solitaire: its name, its options, and what its deals are called.

import { find } from "../frame/elements.js";
import { cardsName } from "../words/counts.js";
import { t } from "../words/language.js";

/** @import { Outline } from "../saves/schema.js" */
const { dataset } = find(".table");

export const SOLITAIRE = dataset.game ?? "";

/** @type {{name: string, label: string, usual: number | boolean, presets: Record<string, string>, levels: number[]}[]} */
export const OFFERED = JSON.parse(dataset.options ?? "");

/** @type {{name: string, options: Options}[]} Named sets of rules, the usual one first. */
const VARIANTS = JSON.parse(dataset.variants ?? "");

/** An option that a save, a choice or a link lacks is at its default. @type {Options} */
export const DEFAULTS = Object.fromEntries(OFFERED.map(({ name, usual }) => [name, usual]));

/** Every option, in the engine's order. @param {Options} [options] @returns {Options} */
export const withDefaults = (options) => ({ ...DEFAULTS, ...options });

/** The named rules that these options have, unless they are the usual ones. @param {Options} chosen */
const variantOf = (chosen) =>
  VARIANTS.slice(1).find(({ options }) =>
    Object.entries(options).every(([name, value]) => chosen[name] === value),
  );

/** Such as "Hard" or "Vegas three", if the solitaire has levels. @param {Outline} game */
export function levelName({ record }) {
  const options = withDefaults(record.options);
  const { name = "", presets = {} } = OFFERED.find(({ levels }) => levels.length) ?? {};
  const rules = variantOf(options);
  return rules && name in rules.options ? rules.name : presets[String(options[name])];
}

/** Such as "Hard · Deal 617". @param {Outline} game */
export function dealName(game) {
  // A layout's options tell what is left, such as shuffles, and not how hard the game was.
  const numbered = game.record.deal && !game.daily && !game.sent;
  return [numbered && levelName(game), cardsName(game)].filter(Boolean).join(" · ");
}

/** A game's difficulty and rules, by the names that New game gives them. @param {Outline} game */
export function levelOf({ record }) {
  const chosen = withDefaults(record.options);
  const rules = variantOf(chosen);
  const parts = OFFERED.map(({ name, label, usual, presets }) => {
    const value = chosen[name];
    if (rules && name in rules.options) return "";
    return (
      presets[String(value)] ??
      (value === usual ? "" : value === true ? label : t("{label}: {value}", { label, value: String(value) }))
    );
  });
  return [...parts, rules?.name].filter(Boolean).join(" · ") || (VARIANTS[0]?.name ?? t("Standard"));
}
