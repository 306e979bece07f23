// The foot of the Statistics dialog: export, import, making room and reset.

import { today } from "../game/days.js";
import { game, resume } from "../game/dealer.js";
import { counted, t } from "../language.js";
import { find, findDialog, make } from "../page.js";
import { exportText, KEPT_WHOLE, makeRoom, merge, oldPlays, putBack, reset } from "./archive.js";
import { BadFile, checkSize, readExport } from "./export-file.js";
import { playable } from "./playable.js";
import { load } from "./saves.js";
import { fullness } from "./store.js";

/** @import { Session } from "../game/session.js" */

const picker = /** @type {HTMLInputElement} */ (find("#import-file"));

function download() {
  const href = URL.createObjectURL(new Blob([exportText()], { type: "application/json" }));
  make("a", { href, download: `demilune-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Merge a file, and say what came of it. @param {Session} session @param {File} file */
async function upload(session, file) {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new BadFile(t("That file could not be opened."));
  });
  const contents = readExport(new Uint8Array(bytes));
  const plays = await playable(contents.plays);
  const { added, updated, same } = merge({ ...contents, plays });
  const back = putBack(plays, session.played);
  const extended = load(session.played.id)?.revision !== session.played.revision && load(session.played.id);
  const due = back.find(({ record }) => record.game === game) ?? extended;
  if (due) await resume(session, due);
  const unplayable = contents.plays.length - plays.length;
  const news = [
    counted(
      "Imported: {count} game added, {updated} updated, {same} already here.",
      "Imported: {count} games added, {updated} updated, {same} already here.",
      added,
      { updated, same },
    ),
    back.length &&
      counted(
        "Back on the table: {count} game in progress.",
        "Back on the table: {count} games in progress.",
        back.length,
      ),
    unplayable &&
      counted("Left out as unplayable: {count} game.", "Left out as unplayable: {count} games.", unplayable),
    contents.skipped &&
      counted(
        "Left out as newer or damaged: {count} item.",
        "Left out as newer or damaged: {count} items.",
        contents.skipped,
      ),
  ];
  return news.filter(Boolean).join(" ");
}

/** @param {string} question @param {string} consequence @param {string} label @param {() => void} run */
function askFirst(question, consequence, label, run) {
  find("#erasing-title").textContent = question;
  find("#erasing-words").textContent = consequence;
  Object.assign(find("#erase"), { textContent: label, onclick: run });
  findDialog("#erasing").showModal();
}

/** @param {Session} session @param {() => unknown} refresh Redraws the statistics. */
export function offerBackup(session, refresh) {
  function report(news = "", problem = "") {
    find("#keeping-news").textContent = news;
    find("#keeping-problem").textContent = problem;
    find("#fullness").textContent = t("About {number}% of its room is used.", {
      number: Math.ceil(100 * fullness()),
    });
    find("#make-room").hidden = !oldPlays(session.played).length;
    if (news) refresh();
    // After the redraw, since a longer history pushes these words down.
    if (news || problem) find("#keeping").scrollIntoView({ block: "nearest" });
  }

  find("#export").onclick = find("#export-first").onclick = download;
  find("#import").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    report(t("Importing…"));
    try {
      report(await upload(session, file));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      report("", `${error.message} ${t("Nothing was changed.")}`);
    } finally {
      picker.value = ""; // So that the same file can be chosen again.
    }
  };
  find("#make-room").onclick = () => {
    const old = oldPlays(session.played).length;
    const words = [
      counted(
        "The moves of {count} old game go, so it can be replayed but not continued or reviewed.",
        "The moves of {count} old games go, so they can be replayed but not continued or reviewed.",
        old,
      ),
      t("Every result stays, and so do your last {count} games.", { count: KEPT_WHOLE }),
    ].join(" ");
    askFirst(t("Make room?"), words, t("Forget old moves"), () => {
      makeRoom(session.played);
      report(counted("Forgot the moves of {count} old game.", "Forgot the moves of {count} old games.", old));
      findDialog("#erasing").close();
      find("#export").focus();
    });
  };
  find("#reset").onclick = () => {
    const words = t(
      "Your {game} results, history and unfinished games will be erased for good. The game on the table, the other solitaires and your settings stay.",
      { game: `${find(".bar h1").textContent}` },
    );
    askFirst(t("Reset the statistics?"), words, t("Erase them"), () => {
      reset(session.played);
      report(t("The statistics are reset."));
    });
  };
  report();
}
