// While anything fails to be saved, a strip above the table says so.

import { isSaving } from "../storage/failures.js";
import { find } from "./elements.js";
export function watchSaving() {
  function show() {
    find("#unsaved").hidden = isSaving();
    document.documentElement.classList.toggle("unsaved", !isSaving());
  }
  document.addEventListener("saving", show);
  show();
}
