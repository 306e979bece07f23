// Sharing: the links that leave the table, and those that arrive while it is open.

import { dealName, followLink } from "../game/dealer.js";
import { capitalised, t } from "../language.js";
import { find, findAll, findDialog, root, tablePath } from "../page.js";
import { offerEntry } from "./entry.js";
import { challengeHash, showingOf, showingWords } from "./showing.js";

/** @import { Session } from "../game/session.js" */

/** @type {Seat} */
export function seat({ session }) {
  addEventListener("hashchange", () => followLink(session));
  followLink(session);
  return {
    share: () => session.input(() => offerLinks(session)),
    enter: () => session.input(() => offerEntry(session)),
  };
}

/** A link names no language, so that a friend is offered their own. @param {GameRecord} record */
const address = (record) => `${location.origin}${root}${tablePath(record.game)}`;

/** @param {GameRecord} record */
function positionLink(record) {
  const code = btoa(JSON.stringify(record)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${address(record)}#record=${code}`;
}

/** @param {Play} play */
function dealLink({ record, daily }) {
  if (record.layout) return positionLink({ ...record, moves: [] });
  const query = Object.entries(daily ? { daily } : { deal: record.deal, ...record.options });
  return `${address(record)}?${new URLSearchParams(query.map(([key, value]) => [key, String(value)]))}`;
}

/** How the player's own game of a deal stands, and a link that dares a friend to it. @param {Session} session */
function challengeText({ play, view }) {
  if (!play.cursor || play.shared || play.copy || play.record.layout) return "";
  const showing = showingOf(play, view);
  const title = `Demilune · ${find(".bar h1").textContent} · ${play.daily ?? dealName(play)}`;
  const words = showingWords(showing, view.score);
  const result = `${view.status === "won" ? "🌕" : "🌘"} ${capitalised(words)}`;
  return [title, result, dealLink(play) + challengeHash(showing)].join("\n");
}

/** @param {Session} session */
function offerLinks(session) {
  const dialog = findDialog("#share");
  /** @type {Record<string, string>} */
  const texts = {
    result: challengeText(session),
    // A puzzle's address opens it with its words and its solution.
    deal: session.play.puzzle ? address(session.record) + location.search : dealLink(session.play),
    position: session.play.puzzle && !session.play.cursor ? "" : positionLink(session.view.record),
  };
  for (const part of findAll("[data-shares]", dialog)) offer(part, texts[part.dataset.shares ?? ""]);
  dialog.showModal();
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
