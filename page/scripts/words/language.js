// Sentences, numbers and dates in the page's language. Nothing here touches the page.

/** @typedef {Record<string, string>} Forms A card's or a pile's name, by form. The plain one has the empty key. */
/** @typedef {Record<string, string | number | Forms>} Slots */

/** @type {Translation} A page in English is sent none. */
const TRANSLATION = /** @type {any} */ (globalThis).translation ?? {
  language: "en",
  plurals: {},
  messages: {},
};

export const LANGUAGE = TRANSLATION.language;
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

const PLURALS = new Intl.PluralRules(LOCALE);

/** Such as "1, 2 and 3". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const listed = (items, type) => new Intl.ListFormat(LOCALE, { type }).format(items);

/** @param {number} number */
export const numeral = (number) => number.toLocaleString(LOCALE);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A slot such as {card:acc} takes that form of its value, and {card:Acc} a capital too. @param {string} template @param {Slots} slots */
const filled = (template, slots) =>
  template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form = "") => {
    const value = slots[name];
    const text =
      typeof value === "object" ? (value[form.toLowerCase()] ?? value[""]) : value.toLocaleString(LOCALE);
    return /^[A-Z]/.test(form) ? capitalised(text) : text;
  });

/** @param {string} template @param {Slots} slots */
export const t = (template, slots = {}) => filled(TRANSLATION.messages[template]?.[0] ?? template, slots);

/** @param {string} one @param {string} many @param {number} count @param {Slots} slots */
export function counted(one, many, count, slots = {}) {
  const own = TRANSLATION.messages[one]?.[TRANSLATION.plurals[PLURALS.select(count)]];
  return filled(own ?? (count === 1 ? one : many), { count, ...slots });
}

/** Every form that the translation lists. @param {string} context @param {string} template @param {Slots} slots @returns {Forms} */
export function formsOf(context, template, slots = {}) {
  const [first, ...others] = (TRANSLATION.messages[`${context}: ${template}`]?.[0] ?? template).split(" | ");
  const forms = [["", first], ...others.map((form) => form.split(": "))];
  return Object.fromEntries(forms.map(([name, words]) => [name, filled(words, slots)]));
}

/** The context tells apart English words that are spelt alike. @param {string} context @param {string} template @param {Slots} slots */
export const term = (context, template, slots = {}) => formsOf(context, template, slots)[""];
