// The foot of the Statistics dialog: export, import, making room and reset.

import { today } from "../game/days.js";
import { game, resume } from "../game/dealer.js";
import { find, findDialog, make, plural } from "../page.js";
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
    throw new BadFile("That file could not be opened.");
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
    `Imported: ${plural(added, "game")} added, ${updated} updated, ${same} already here.`,
    back.length && `Back on the table: ${plural(back.length, "game")} in progress.`,
    unplayable && `Left out as unplayable: ${plural(unplayable, "game")}.`,
    contents.skipped && `Left out as newer or damaged: ${plural(contents.skipped, "item")}.`,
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
    find("#fullness").textContent = `About ${Math.ceil(100 * fullness())}% of its room is used.`;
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
    report("Importing…");
    try {
      report(await upload(session, file));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      report("", `${error.message} Nothing was changed.`);
    } finally {
      picker.value = ""; // So that the same file can be chosen again.
    }
  };
  find("#make-room").onclick = () => {
    const old = plural(oldPlays(session.played).length, "old game");
    const words = `The moves of ${old} go, so they can be replayed but not continued or reviewed. Every result stays, and so do your last ${KEPT_WHOLE} games.`;
    askFirst("Make room?", words, "Forget old moves", () => {
      makeRoom(session.played);
      report(`Forgot the moves of ${old}.`);
      findDialog("#erasing").close();
      find("#export").focus();
    });
  };
  find("#reset").onclick = () => {
    const words = `Your ${find(".bar h1").textContent} results, history and unfinished games will be erased for good. The game on the table, the other solitaires and your settings stay.`;
    askFirst("Reset the statistics?", words, "Erase them", () => {
      reset(session.played);
      report("The statistics are reset.");
    });
  };
  report();
}
