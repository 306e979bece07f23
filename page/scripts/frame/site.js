// Where the site is, and what kind of host it has.

/** What comes before the site's paths. */
export const root = document.documentElement.dataset.root ?? "";
/** The same, with the page's language. */
export const home = document.documentElement.dataset.home ?? "";

/** Whether the site is plain files, with no server to ask. */
export const serverless = "serverless" in document.documentElement.dataset;

/** Whether the browser asks that nothing be fetched before it is needed. */
export const savesData = Boolean(/** @type {any} */ (navigator).connection?.saveData);

/** A static host needs the closing slash, or it redirects and may drop the query. @param {string} solitaire */
export const tablePath = (solitaire) => `/${solitaire}${serverless ? "/" : ""}`;
