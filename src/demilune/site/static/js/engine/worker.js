// One worker that runs the engine. If it fails it is ended, and the next question starts another.

// How long a worker may go on after it was told to stop. Any longer, and it is taken to be stuck.
const STOPPING = 10_000;

export class EngineWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<any> | undefined} */
  #started;
  /** @type {Set<(error: Error) => void>} One for each call that awaits its answer. */
  #waiting = new Set();
  #runtime;
  #files;

  /** @param {string} runtime The address of Pyodide's folder. @param {Record<string, Blob>} files By name. */
  constructor(runtime, files) {
    this.#runtime = runtime;
    this.#files = files;
  }

  /** Whether this browser can compile Python. @returns {Promise<boolean>} */
  fits() {
    return this.#call({ task: "fits", wasm: this.#files["pyodide.asm.wasm"] });
  }

  start() {
    this.#started ??= this.#call({ task: "start", runtime: this.#runtime, files: this.#files });
    return this.#started;
  }

  /**
   * There is no limit on its time, since a slow device is not a broken one.
   * @param {string} route @param {string} body @param {AbortSignal} [signal] @returns {Promise<Answer>}
   */
  async answer(route, body, signal) {
    await this.start();
    signal?.throwIfAborted();
    const token = signal && URL.createObjectURL(new Blob());
    const answered = new AbortController();
    let stuck = 0;
    const stop = () => {
      URL.revokeObjectURL(token ?? "");
      stuck = setTimeout(() => this.end("The engine is stuck."), STOPPING);
    };
    signal?.addEventListener("abort", stop, { signal: answered.signal });
    try {
      const answer = await this.#call({ task: "answer", route, body, token });
      signal?.throwIfAborted();
      return answer;
    } finally {
      answered.abort();
      clearTimeout(stuck);
      URL.revokeObjectURL(token ?? "");
    }
  }

  /** @param {string} reason */
  end(reason) {
    console.warn(reason);
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    for (const reject of this.#waiting) reject(new Error(reason));
  }

  /** @param {object} message @returns {Promise<any>} */
  async #call(message) {
    this.#worker ??= new Worker(new URL("../../engine-worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.end("The engine's script did not load.");
    const { port1, port2 } = new MessageChannel();
    /** @type {(error: Error) => void} */
    let fail = () => {};
    try {
      return await new Promise((resolve, reject) => {
        fail = reject;
        this.#waiting.add(fail);
        port1.onmessage = ({ data }) => (data.failure ? this.end(data.failure) : resolve(data.result));
        this.#worker?.postMessage(message, [port2]);
      });
    } finally {
      this.#waiting.delete(fail);
      port1.close();
    }
  }
}
