// Has the console review the game, a position at a time.

import { ask, persist } from "./api.js";
import { optionsFor } from "./source.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { KeptGame } from "./kept.js" */
/** @import { ReviewReply, ReviewedMove } from "../types.js" */

/** Of one game: a review is of a line, and the game may take another and come back. */
const MOST_REVIEWS = 5;

export class GomokuReview {
  /** @type {ReviewReply | undefined} so far: it works from the last move back */
  found;
  /** @type {unknown} why the console has not answered */
  problem;
  isRunning = false;
  /** @type {{ kept: KeptGame, record: string } | undefined} what `found` is about */
  #subject;
  #asking = new AbortController();
  #game;
  #changed;

  /**
   * @param {GomokuGame} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
  }

  /** The game's move from the position on the board. */
  get coming() {
    const { position, isInVariation } = this.#game;
    return position && !isInVariation ? this.of(position.moves.length + 1) : undefined;
  }

  /** @param {number} number from 1 */
  of(number) {
    return this.found?.moves.find((reviewed) => reviewed.number === number);
  }

  /** @param {ReviewedMove | undefined} reviewed */
  verdictOn(reviewed) {
    if (reviewed && reviewed.number === this.found?.losing_move) return "losing";
    return reviewed?.mark ?? undefined;
  }

  /** To be called whenever the game may have changed. */
  followGame() {
    const { kept, moves } = this.#game;
    const record = moves.join("");
    if (kept === this.#subject?.kept && record === this.#subject.record) return;
    this.#halt();
    [this.#subject, this.found] = [{ kept, record }, undefined];
    // The console draws its verdicts from the kept searches again.
    if (this.#soFar) this.#weigh(this.#soFar, this.#asking.signal);
  }

  stop() {
    this.#halt();
    this.#changed();
  }

  /** Goes on from where it was stopped, or else begins again. */
  async start() {
    if (!this.#game.moves.length || this.isRunning) return;
    this.#halt();
    const { signal } = this.#asking;
    let soFar = this.found?.done ? undefined : this.#soFar;
    if (!soFar) this.found = undefined;
    this.isRunning = true;
    this.#game.hold();
    while (!signal.aborted) {
      await this.#weigh(soFar, signal);
      soFar = this.found?.so_far;
    }
  }

  get #soFar() {
    const { kept, record } = this.#subject ?? {};
    return kept?.reviews.find((review) => review.record === record)?.soFar;
  }

  /**
   * Has one more position weighed, if one is left, and keeps what has been found.
   * @param {unknown} soFar
   * @param {AbortSignal} signal
   */
  async #weigh(soFar, signal) {
    if (!this.#subject) return;
    const { kept, record } = this.#subject;
    const attempt = async () => {
      const options = { ...optionsFor(kept, kept.moves), milliseconds: kept.settings.milliseconds };
      const body = JSON.stringify({ record, so_far: soFar });
      this.found = await ask("review", options, body, signal).catch((problem) => {
        // Searches that were damaged in storage are given up.
        if (!soFar || problem.code !== "bad_request") throw problem;
      });
      this.problem = undefined;
      const others = kept.reviews.filter((review) => review.record !== record);
      const newest = this.found ? [{ record, soFar: this.found.so_far }] : [];
      kept.reviews = [...newest, ...others].slice(0, MOST_REVIEWS);
      if (this.found?.done) this.#halt();
      this.#changed();
    };
    await persist(signal, attempt, (problem) => {
      this.problem = problem;
      this.#changed();
    });
  }

  #halt() {
    this.#asking.abort();
    this.#asking = new AbortController();
    [this.isRunning, this.problem] = [false, undefined];
  }
}
