// Asks the console's engine about a position, and holds its latest answer.

import { ask, persist, rulesOf, sleep } from "./api.js";
import { startsWith } from "./tree.js";

/** @import { Line } from "./tree.js" */
/** @import { Advice, Position } from "../types.js" */
/** @typedef {Advice & { after: number }} Thought with how many moves it came after */

/** The least that a machine's move takes, so that the eye can follow the game. */
const PACE_MS = 300;

export class Engine {
  /** @type {Thought | undefined} */
  thought;
  /** @type {unknown} why it has not answered */
  problem;
  #thinking = new AbortController();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * What is left of the main line, or nothing once play has left it.
   * @param {Line} moves
   */
  expected(moves) {
    if (!this.thought) return [];
    const { line, after } = this.thought;
    const played = moves.slice(after);
    return startsWith(line, played) ? line.slice(played.length) : [];
  }

  /** An answer that is still to come is dropped. */
  stop() {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.problem = undefined;
  }

  /**
   * Asks until it answers.
   * @param {Position} position
   * @param {{ level: string, milliseconds: string }} limits
   * @param {(point: string) => void} [play] if its move is due
   */
  think(position, limits, play) {
    const { signal } = this.#thinking;
    const options = { ...rulesOf(position), ...limits };
    const attempt = async () => {
      const pace = sleep(play ? PACE_MS : 0);
      const thought = await ask("think", options, position.moves.join(""), signal);
      await pace;
      if (signal.aborted) return;
      this.thought = { ...thought, after: position.moves.length };
      this.problem = undefined;
      if (play) play(thought.move);
      else this.#changed();
    };
    persist(signal, attempt, (problem) => {
      this.problem = problem;
      this.#changed();
    });
  }
}
