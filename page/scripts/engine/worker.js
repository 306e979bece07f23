// One worker that runs the engine, a question at a time. If it fails, the next question starts another.

// How long a worker may go on after it was told to stop. Any longer, and it is taken to be stuck.
const STOPPING = 10_000;

export class EngineWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<any> | undefined} */
  #started;
  /** @type {Promise<unknown>} Settles when the latest question has had its turn. */
  #queue = Promise.resolve();
  /** @type {(error: Error) => void} Fails the call that the worker is busy with. */
  #fail = () => {};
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
  answer(route, body, signal) {
    const answer = this.#queue.then(() => this.#answerNow(route, body, signal));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @param {string} reason */
  end(reason) {
    console.warn(reason);
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    this.#fail(new Error(reason));
  }

  /** @param {string} route @param {string} body @param {AbortSignal} [signal] */
  async #answerNow(route, body, signal) {
    await this.start();
    signal?.throwIfAborted();
    const token = signal ? URL.createObjectURL(new Blob()) : "";
    let stuck = 0;
    const stop = () => {
      URL.revokeObjectURL(token);
      stuck = setTimeout(() => this.end("The engine is stuck."), STOPPING);
    };
    signal?.addEventListener("abort", stop);
    try {
      const answer = await this.#call({ task: "answer", route, body, token });
      signal?.throwIfAborted();
      return answer;
    } finally {
      signal?.removeEventListener("abort", stop);
      clearTimeout(stuck);
      URL.revokeObjectURL(token);
    }
  }

  /** @param {object} message @returns {Promise<any>} */
  #call(message) {
    this.#worker ??= new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      worker.onerror = () => this.end("The engine's script did not load.");
      worker.onmessage = ({ data }) => (data.failure ? this.end(data.failure) : resolve(data.result));
      worker.postMessage(message);
    });
  }
}
