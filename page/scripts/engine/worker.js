// One worker that runs the engine, a question at a time. If it fails, the next question starts another.

import { watchingForCrash } from "./crashes.js";

const STARTING = 60_000; // Milliseconds. From source, a slow phone needs a good part of this.

export class EngineWorker {
  /** Whether it has started, and has not ended since. */
  running = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<any> | undefined} */
  #started;
  /** @type {Promise<unknown>} Settles when the latest question has had its turn. */
  #queue = Promise.resolve();
  /** @type {(error: Error) => void} Fails the call that the worker is busy with. */
  #fail = () => {};
  /** It doubles whenever a worker is given up for silence, since a slow device is not a broken one. */
  #leeway = 1;
  #files;
  #silence;

  /** @param {import("./files.js").Files} files @param {number} silence How long it may owe an answer and say nothing. */
  constructor(files, silence) {
    this.#files = files;
    this.#silence = silence;
  }

  /** @returns {Promise<{unfit?: true, snapshot?: Blob, forCoach: string[]}>} */
  start() {
    this.#started ??= watchingForCrash(async () => {
      const runtime = new URL(document.documentElement.dataset.runtime ?? "", location.href).href;
      const started = this.#call(
        { task: "start", runtime, maxTouchPoints: navigator.maxTouchPoints },
        STARTING,
      );
      const worker = this.#worker;
      const sent = Object.entries(this.#files).map(async ([name, file]) =>
        worker?.postMessage({ name, file: await file }),
      );
      const [result] = await Promise.all([started, ...sent]);
      this.running = !result.unfit;
      return result;
    });
    return this.#started;
  }

  /** @param {string} route @param {string} body @param {AbortSignal} [signal] @returns {Promise<Answer>} */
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
    this.running = false;
    this.#fail(new Error(reason));
  }

  /** @param {string} route @param {string} body @param {AbortSignal} [signal] */
  async #answerNow(route, body, signal) {
    await this.start();
    signal?.throwIfAborted();
    const token = URL.createObjectURL(new Blob());
    const stop = () => URL.revokeObjectURL(token);
    signal?.addEventListener("abort", stop);
    try {
      const answer = await this.#call({ task: "answer", route, body, token }, this.#silence);
      signal?.throwIfAborted();
      return answer;
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
    }
  }

  /** No event says that a worker has died or hung, so its silence has to. @param {object} order @param {number} silence @returns {Promise<any>} */
  #call(order, silence) {
    this.#worker ??= new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    let timer = 0;
    const listen = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        this.#leeway *= 2;
        this.end("The engine has fallen silent.");
      }, silence * this.#leeway);
    };
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      worker.onerror = () => this.end("The engine's script failed.");
      worker.onmessage = ({ data }) =>
        data.busy ? listen() : data.failure ? this.end(data.failure) : resolve(data.result);
      worker.postMessage(order);
      listen();
    }).finally(() => clearTimeout(timer));
  }
}
