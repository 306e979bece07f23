// Asks the browser to keep the site for when there is no network. Every page of such a site loads this.

const frugal = /** @type {any} */ (navigator).connection?.saveData;
const { root } = document.documentElement.dataset;

// A table fetches the runtime for itself first, and the service worker then finds it in the browser's cache.
async function settled() {
  if (!document.querySelector(".table") || document.documentElement.dataset.engine) return;
  await new Promise((resolve) => document.addEventListener("engine", resolve));
}

if (!frugal)
  settled().then(() => navigator.serviceWorker?.register(`${root}/service-worker.js`).catch(() => {}));

export {};
