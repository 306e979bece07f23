// Runs the engine's Python under Pyodide, off the page's thread. scripts/engine/worker.js is its other end.

/** @typedef {Record<string, Blob>} Files By name. */

const BETWEEN_LOOKS = 50; // Milliseconds. Checking a token takes about one.

/** @param {string} runtime The address of Pyodide's folder. @param {Files} files */
async function startPython(runtime, files) {
  // The page has fetched every file already, so that two workers do not each fetch their own.
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : undefined;
    return new Response(files[name], { headers });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  // These two options are private to Pyodide, whose version is pinned.
  const memory = files.snapshot ? { _loadSnapshot: files.snapshot.arrayBuffer() } : { _makeSnapshot: true };
  return loadPyodide({ indexURL: runtime, createPyodideModule, ...memory });
}

/**
 * A busy worker hears no messages, and shared memory would need special headers from the host. So each
 * question has a token, the address of a blob, which the page revokes when it no longer wants the answer.
 * @param {string} token
 */
function isRevoked(token) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", token, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

// A browser that can read no token at all must not take every question to be unwanted.
const readsTokens = !isRevoked(URL.createObjectURL(new Blob()));

/** Whether to give a search up. While it is wanted, the page is told that it goes on. @param {string} token */
function watching(token) {
  let [revoked, looked] = [false, performance.now()];
  return () => {
    if (revoked || performance.now() - looked < BETWEEN_LOOKS) return revoked;
    [revoked, looked] = [readsTokens && isRevoked(token), performance.now()];
    if (!revoked) self.postMessage({ busy: true });
    return revoked;
  };
}

/** @type {Record<string, (order: any) => unknown>} */
const TASKS = {
  // Pyodide hangs in silence on code that the browser cannot compile.
  fits: async ({ wasm }) => WebAssembly.validate(await wasm.arrayBuffer()),

  /** From source this takes seconds, so it then gives back a snapshot of its memory to start from. */
  async start({ runtime, files, maxTouchPoints }) {
    // Pyodide avoids a crash on iOS, but knows an iPad only by this, which a worker lacks.
    Object.assign(navigator, { maxTouchPoints });
    const python = await startPython(runtime, files);
    // A snapshot has no files. A page in English has no words to add.
    for (const archive of [files["engine.zip"], files["words.zip"]].filter(Boolean))
      python.unpackArchive(await archive.arrayBuffer(), "zip");
    python.runPython("from demilune.engine import in_browser");
    const snapshot = files.snapshot ? undefined : new Blob([python.makeMemorySnapshot()]);
    self.engine = python.runPython("in_browser.answer");
    return { snapshot, forCoach: JSON.parse(python.runPython("in_browser.wake()")) };
  },

  answer: ({ route, body, token }) => JSON.parse(engine(route, body, watching(token))),
};

self.onmessage = async ({ data: { task, ...order } }) => {
  try {
    self.postMessage({ result: await TASKS[task](order) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
