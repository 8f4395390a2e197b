// Has the console review the game, a position at a time.

import { ask, persist } from "./api.js";
import { keep } from "./game.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { ReviewReply, ReviewedMove } from "../types.js" */

export class GomokuReview {
  /** @type {ReviewReply | undefined} so far: it works from the last move back */
  found;
  /** @type {unknown} why the console has not answered */
  problem;
  /** The game that `found` is about. */
  #subject = "";
  /** @type {AbortController | undefined} */
  #running;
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

  get isRunning() {
    return Boolean(this.#running);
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
    const subject = JSON.stringify(this.#game.latest && keep(this.#game.latest));
    if (subject === this.#subject) return;
    this.#halt();
    [this.#subject, this.found] = [subject, undefined];
  }

  stop() {
    this.#halt();
    this.#changed();
  }

  /** Goes on from where it was stopped, or else begins again. */
  async start() {
    const game = this.#game;
    if (!game.latest?.moves.length || this.#running) return;
    const { signal } = (this.#running = new AbortController());
    const { record, ...rules } = keep(game.latest);
    if (this.found?.done) this.found = undefined;
    game.hold();
    const weighOne = async () => {
      const options = { ...rules, milliseconds: game.settings.milliseconds };
      const body = JSON.stringify({ record, so_far: this.found?.so_far });
      this.found = await ask("review", options, body, signal);
      this.problem = undefined;
    };
    while (!signal.aborted) {
      await persist(signal, weighOne, (problem) => {
        this.problem = problem;
        this.#changed();
      });
      if (!signal.aborted && this.found?.done) this.#halt();
      this.#changed();
    }
  }

  #halt() {
    this.#running?.abort();
    this.#running = this.problem = undefined;
  }
}
