// Runs the engine's Python under Pyodide, off the page's thread. scripts/engine/worker.js is its other end.

const BETWEEN_LOOKS = 50; // Milliseconds. Checking a token takes about one.

/** @type {Record<string, {file: Promise<Blob>, arrive: (file: Blob) => void}>} */
const expected = {};

/** The page sends each file once it has it, so Python starts while the last are on their way. @param {string} name */
function expect(name) {
  /** @type {(file: Blob) => void} */
  let arrive = () => {};
  expected[name] ??= { file: new Promise((resolve) => (arrive = resolve)), arrive };
  return expected[name];
}

/** Nothing, for a snapshot or words that the page does not have. @param {string} name */
const bytesOf = async (name) => (await expect(name).file)?.arrayBuffer();

/** Nothing, if the browser cannot compile it. @param {string} runtime The address of Pyodide's folder. */
async function startPython(runtime) {
  const snapshot = bytesOf("snapshot");
  // The browser has a script at hand once the page has fetched it.
  const scripts = Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => expect(name).file.then(() => import(runtime + name))),
  );
  scripts.catch(() => {}); // They matter only if the rest compiles.
  // Pyodide would compile it only after all else has come, and hang in silence if that failed.
  const module = await WebAssembly.compile(await bytesOf("pyodide.asm.wasm")).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
  });
  if (!module) return;
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  self.fetch = async (address) => new Response(await expect(String(address).split("/").at(-1) ?? "").file);
  const [{ loadPyodide }, { default: createPyodideModule }] = await scripts;
  // These two options are private to Pyodide, whose version is pinned.
  const memory = (await snapshot) ? { _loadSnapshot: snapshot } : { _makeSnapshot: true };
  return loadPyodide({ indexURL: runtime, createPyodideModule, ...memory });
}

/** From source this takes seconds, so it gives back a snapshot of Python's memory to start from. @param {any} python */
async function importEngine(python) {
  python.unpackArchive(await bytesOf("engine.zip"), "zip");
  python.runPython("from demilune.engine import in_browser");
  return new Blob([python.makeMemorySnapshot()]);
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
  async start({ runtime, maxTouchPoints }) {
    // Pyodide avoids a crash on iOS, but knows an iPad only by this, which a worker lacks.
    Object.assign(navigator, { maxTouchPoints });
    const python = await startPython(runtime);
    if (!python) return { unfit: true };
    const snapshot = (await expect("snapshot").file) ? undefined : await importEngine(python);
    const words = await bytesOf("words.zip");
    if (words) python.unpackArchive(words, "zip");
    self.engine = python.runPython("in_browser.answer");
    return { snapshot, forCoach: JSON.parse(python.runPython("in_browser.wake()")) };
  },

  answer: ({ route, body, token }) => JSON.parse(engine(route, body, watching(token))),
};

self.onmessage = async ({ data: { task, ...order } }) => {
  if (!task) return expect(order.name).arrive(order.file);
  try {
    self.postMessage({ result: await TASKS[task](order) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
