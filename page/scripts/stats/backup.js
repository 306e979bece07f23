// The foot of the Statistics dialog: export, import and reset.

import { importText, reset } from "../dealing/importing.js";
import { showDialog } from "../frame/dialogs.js";
import { find, make } from "../frame/elements.js";
import { BadFile, checkSize, exportParts } from "../saves/export-file.js";
import { today } from "../words/days.js";
import { counted, t } from "../words/language.js";

/** @import { Session } from "../play/session.js" */

const picker = /** @type {HTMLInputElement} */ (find("#import-file"));

export async function downloadExport() {
  const href = URL.createObjectURL(new Blob(await exportParts(), { type: "application/json" }));
  make("a", { href, download: `demilune-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Unlike `file.text()`, this heeds the mark that an editor puts before UTF-16. @param {File} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new BadFile(t("That file could not be opened.")));
    reader.readAsText(file);
  });

/** Merge a file, and say what came of it. @param {Session} session @param {File} file */
async function upload(session, file) {
  checkSize(file.size);
  const { added, updated, same, back, unplayable, skipped } = await importText(session, await textOf(file));
  const news = [
    counted(
      "Imported: {count} game added, {updated} updated, {same} already here.",
      "Imported: {count} games added, {updated} updated, {same} already here.",
      added,
      { updated, same },
    ),
    back &&
      counted(
        "Back on the table: {count} game in progress.",
        "Back on the table: {count} games in progress.",
        back,
      ),
    unplayable &&
      counted("Left out as unplayable: {count} game.", "Left out as unplayable: {count} games.", unplayable),
    skipped &&
      counted(
        "Left out as newer or damaged: {count} item.",
        "Left out as newer or damaged: {count} items.",
        skipped,
      ),
  ];
  return news.filter(Boolean).join(" ");
}

/** @param {Session} session @param {() => unknown} refresh Redraws the statistics. */
export function offerBackup(session, refresh) {
  async function report(news = "", problem = "") {
    if (news) await refresh();
    find("#keeping-news").textContent = news;
    find("#keeping-problem").textContent = problem;
    // After the redraw, since a longer history pushes these words down.
    if (news || problem) find("#keeping").scrollIntoView({ block: "nearest" });
  }

  find("#export").onclick = find("#export-first").onclick = downloadExport;
  find("#import").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    find("#keeping-news").textContent = t("Importing…");
    find("#keeping-problem").textContent = "";
    try {
      report(await upload(session, file));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      report("", `${error.message} ${t("Nothing was changed.")}`);
    } finally {
      picker.value = ""; // So that the same file can be chosen again.
    }
  };
  find("#reset").onclick = () => {
    find("#erasing-words").textContent = t(
      "Your {game} results, history and unfinished games will be erased for good. The game on the table, the other solitaires and your settings stay.",
      { game: `${find(".bar h1").textContent}` },
    );
    showDialog("#erasing");
  };
  find("#erase").onclick = () =>
    reset(session).then(
      () => report(t("The statistics are reset.")),
      () => report("", `${t("This browser’s storage is blocked.")} ${t("Nothing was changed.")}`),
    );
  report();
}
