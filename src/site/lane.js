// One worker, and the requests that wait for it. A busy worker hears nothing, so work is given up by ending the
// worker; the next request starts another.
/** @import { Report, Setup } from "./worker.js" */
/** @import { Answer, Asking, EngineRequest } from "../web/page/types.js" */
import { Refusal } from "../web/page/refusal.js";

// Most work that is given up ends sooner than a new worker would start.
const GRACE_MILLISECONDS = 400;
const HTTP_OK = 200;
const HTTP_FAILED = 500;

export class Lane {
  /** @type {{worker: Worker, families: string[]} | null} */
  #running = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} script The address of the worker's.
   * @param {() => Promise<Setup>} setup
   */
  constructor(script, setup) {
    this.script = script;
    this.setup = setup;
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @param {Worker} worker
   * @param {Setup | EngineRequest} message
   * @param {Asking} asking
   * @returns {Promise<Report>}
   */
  #exchange(worker, message, { signal, onProgress }) {
    return new Promise((resolve, reject) => {
      let grace = 0;
      /** @param {string} reason */
      const end = reason => {
        worker.terminate();
        this.#running = null;
        settle();
        reject(new Error(`The map maker stopped (${reason}). Your map is safe, and you can go on.`));
      };
      const giveUp = () => {
        grace = window.setTimeout(() => end("cancelled"), GRACE_MILLISECONDS);
      };
      const settle = () => {
        clearTimeout(grace);
        signal?.removeEventListener("abort", giveUp);
      };
      signal?.addEventListener("abort", giveUp);
      worker.onerror = event => {
        event.preventDefault();
        if (worker === this.#running?.worker || !this.#running) end(event.message);
      };
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if ("share" in data) return onProgress?.(data.share);
        if ("failure" in data) return end(data.failure);
        settle();
        resolve(data);
      };
      worker.postMessage(message);
    });
  }

  async #start() {
    if (this.#running) return this.#running;
    const worker = new Worker(this.script);
    const report = await this.#exchange(worker, await this.setup(), {});
    return (this.#running = { worker, families: "families" in report ? report.families : [] });
  }

  /** Gives the families of the fonts that the worker has. */
  start = () => this.#inTurn(async () => (await this.#start()).families);

  stop = () =>
    this.#inTurn(async () => {
      this.#running?.worker.terminate();
      this.#running = null;
    });

  /**
   * @param {EngineRequest} request
   * @param {Asking} asking
   * @returns {Promise<Answer>}
   */
  async ask(request, asking) {
    const { signal } = asking;
    const work = this.#inTurn(async () => {
      const { worker } = await this.#start();
      signal?.throwIfAborted();
      return this.#exchange(worker, request, asking);
    });
    /** @type {Report} */
    const report = await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
      work.then(resolve, reject);
    });
    if (!("status" in report)) throw new Error("The map maker gave no answer.");
    if (report.status === HTTP_OK)
      return { body: report.body, note: name => report.headers[`Rollmap-${name}`] ?? "" };
    const reason = (await report.body.text()).trimEnd();
    throw report.status < HTTP_FAILED ? new Refusal(reason) : new Error(reason);
  }
}
