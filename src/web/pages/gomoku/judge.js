// Has the console judge one record at a time: a newer question drops the answer to an older one.

import { ask } from "./api.js";

/** @import { Line } from "./tree.js" */
/** @import { Position } from "../types.js" */

export class Judge {
  /** @type {Line | undefined} the moves in question, from which a quick next step starts */
  proposed;
  /** @type {AbortController | undefined} */
  #asking;
  #listeners;

  /** @param {{ asked: () => void, settled: () => void }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  get isBusy() {
    return Boolean(this.#asking);
  }

  /**
   * @param {Record<string, string>} options
   * @param {Line | string | Blob} record
   * @param {(position: Position) => void} accept may still refuse it
   */
  async submit(options, record, accept) {
    this.#listeners.asked();
    this.#asking?.abort();
    const { signal } = (this.#asking = new AbortController());
    const isLine = Array.isArray(record);
    this.proposed = isLine ? record : undefined;
    try {
      accept(await ask("judge", options, isLine ? record.join("") : record, signal));
    } catch (problem) {
      if (!signal.aborted) throw problem;
    } finally {
      if (!signal.aborted) {
        this.#asking = this.proposed = undefined;
        this.#listeners.settled();
      }
    }
  }
}
