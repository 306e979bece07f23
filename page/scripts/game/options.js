// The options that this page's game offers. One that a save, a choice or a link lacks is at its default.

import { find } from "../page.js";

/** @type {{name: string, label: string, usual: number | boolean, presets: Record<string, string>, levels: number[]}[]} */
export const OFFERED = JSON.parse(find(".table").dataset.options ?? "");

/** @type {{name: string, options: Options}[]} Named sets of rules, the usual one first. */
export const VARIANTS = JSON.parse(find(".table").dataset.variants ?? "");

const DEFAULTS = Object.fromEntries(OFFERED.map(({ name, usual }) => [name, usual]));

/** Every option, in the engine's order. @param {Options} [options] @returns {Options} */
export const withDefaults = (options) => ({ ...DEFAULTS, ...options });
