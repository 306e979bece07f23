// Whether anything is failing to be saved. The document's "saving" event says that this may have changed.

const failing = new Set();

export const isSaving = () => !failing.size;

/** @param {"games" | "values"} what @param {boolean} works */
export function noteSaving(what, works) {
  if (works) failing.delete(what);
  else failing.add(what);
  document.dispatchEvent(new Event("saving"));
}
