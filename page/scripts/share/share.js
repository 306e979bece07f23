// Sharing: the links that leave the table, and those that arrive while it is open.

import { offerEntry } from "../dealing/entry.js";
import { followLink } from "../dealing/links.js";
import { findDialog, showDialog } from "../frame/dialogs.js";
import { find, findAll } from "../frame/elements.js";
import { root, tablePath } from "../frame/site.js";
import { dealName } from "../play/solitaire.js";
import { recordOf } from "../saves/game.js";
import { capitalised, t } from "../words/language.js";
import { challengeHash, resultOf, resultWords } from "../words/shared-result.js";

/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../saves/schema.js" */

/** @type {Feature} */
export function start({ session }) {
  addEventListener("hashchange", () => followLink(session));
  followLink(session);
  return {
    share: () => session.line.input(() => offerLinks(session)),
    enter: () => session.line.input(() => offerEntry(session)),
  };
}

/** A link names no language, so that a friend is offered their own. @param {GameRecord} record */
const address = (record) => `${location.origin}${root}${tablePath(record.game)}`;

/** @param {GameRecord} record */
function positionLink(record) {
  const code = btoa(JSON.stringify(record)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${address(record)}#record=${code}`;
}

/** @param {Game} game */
function dealLink(game) {
  const [record, { daily }] = [recordOf(game, ""), game];
  if (record.layout) return positionLink(record);
  const query = Object.entries(daily ? { daily } : { deal: record.deal, ...record.options });
  return `${address(record)}?${new URLSearchParams(query.map(([key, value]) => [key, String(value)]))}`;
}

/** How the player's own game of a deal stands, and a link that dares a friend to it. @param {Session} session */
function challengeText({ own: { game }, line: { view, cursor }, atOwnGame }) {
  if (!cursor || game.shared || !atOwnGame || game.record.layout) return "";
  const mine = resultOf(game, view);
  const title = `Demilune · ${find(".bar h1").textContent} · ${game.daily ?? dealName(game)}`;
  const words = resultWords(mine, view.score);
  const result = `${view.status === "won" ? "🌕" : "🌘"} ${capitalised(words)}`;
  return [title, result, dealLink(game) + challengeHash(mine)].join("\n");
}

/** @param {Session} session */
function offerLinks(session) {
  const dialog = findDialog("#share");
  /** @type {Record<string, string>} */
  const texts = {
    result: challengeText(session),
    // A puzzle's address opens it with its words and its solution.
    deal:
      session.mode === "practice"
        ? address(session.line.record) + location.search
        : dealLink(session.sitting.game),
    position:
      session.mode === "practice" && !session.line.cursor ? "" : positionLink(session.line.view.record),
  };
  for (const part of findAll("[data-shares]", dialog)) offer(part, texts[part.dataset.shares ?? ""]);
  showDialog("#share");
  find("[data-shares]:not([hidden]) .copy", dialog).focus();
}

/** @param {HTMLElement} part @param {string} text */
function offer(part, text) {
  const field = /** @type {HTMLInputElement} */ (find("[readonly]", part));
  const send = find(".send", part);
  /** @param {string} words */
  const say = (words) => {
    for (const line of findAll("#share [role=status]")) line.textContent = part.contains(line) ? words : "";
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      say(t("Copied."));
    } catch {
      // Plain HTTP has no clipboard, though most browsers will still copy a selection.
      field.focus();
      field.select();
      say(document.execCommand("copy") ? t("Copied.") : t("Selected: copy it by hand."));
    }
  };
  say("");
  part.hidden = !text;
  field.value = text;
  field.onclick = () => field.select();
  find(".copy", part).onclick = copy;
  send.hidden = !navigator.share;
  send.onclick = () =>
    navigator
      .share(part.dataset.shares === "result" ? { text } : { url: text })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
}
