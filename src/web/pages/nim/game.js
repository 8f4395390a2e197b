// Keeps the heaps and whose turn it is. Every verdict, hint and answering move is the circuit's.

import { post } from "../shared/api.js";

/** @import { Solution, Take } from "../types.js" */
/** @typedef {"you" | "circuit"} Mover */
/** @typedef {{ misere: boolean, max_take: number | null }} Variant */
/** @typedef {{ heaps: number[], turn: Mover, last?: Take }} Position */

/** Long enough to see which stones the circuit is about to take. */
const PAUSE_MS = 1200;
const RETRY_MS = 1000;

export class NimGame {
  /** @type {Variant} */
  variant = { misere: false, max_take: null };
  /** @type {Position} */
  position = { heaps: [], turn: "you" };
  /** @type {Solution | undefined} of `position`, once the circuit has answered */
  solution;
  /** @type {unknown} why it has not */
  problem;
  /** @type {Take | undefined} the stones about to be taken */
  marked;
  hinted = false;
  stepping = false;
  linked = false;
  /** @type {Position[]} the positions that the player has moved from */
  #past = [];
  #asked = 0;
  #timer = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get isOver() {
    return this.position.heaps.every((stones) => stones === 0);
  }

  get awaitsPlayer() {
    return Boolean(this.solution) && this.position.turn === "you" && !this.isOver;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {number} heap */
  mostFrom(heap) {
    return Math.min(this.position.heaps[heap] ?? 0, this.variant.max_take ?? Infinity);
  }

  /**
   * @param {Position} position
   * @param {Variant} variant
   */
  begin(position, variant) {
    this.variant = variant;
    this.#past = [];
    this.#enter(position);
  }

  /** @param {boolean} linked whether the circuit is in reach */
  setLinked(linked) {
    if (linked === this.linked) return;
    this.linked = linked;
    this.#enter(this.position);
  }

  /** @param {boolean} stepping whether the circuit's move waits for `play` */
  setStepping(stepping) {
    this.stepping = stepping;
    this.#scheduleAnswer();
    this.#changed();
  }

  /** @param {Take} move ignored unless it is legal */
  mark(move) {
    if (!this.awaitsPlayer || move.take < 1 || move.take > this.mostFrom(move.heap)) return;
    this.marked = move;
    this.hinted = false;
    this.#changed();
  }

  hint() {
    if (!this.awaitsPlayer) return;
    this.marked = this.solution?.machine_move ?? undefined;
    this.hinted = true;
    this.#changed();
  }

  /** Takes the marked stones, for whoever is to move. */
  play() {
    const { position, marked } = this;
    if (!marked) return;
    if (position.turn === "you") this.#past.push(position);
    this.#enter({
      heaps: position.heaps.with(marked.heap, position.heaps[marked.heap] - marked.take),
      turn: position.turn === "you" ? "circuit" : "you",
      last: marked,
    });
  }

  undo() {
    const earlier = this.#past.pop();
    if (earlier) this.#enter(earlier);
  }

  /** @param {Position} position */
  #enter(position) {
    clearTimeout(this.#timer);
    this.position = position;
    this.solution = this.marked = this.problem = undefined;
    this.hinted = false;
    this.#asked += 1;
    this.#changed();
    if (this.linked) this.#ask();
  }

  async #ask() {
    const asked = this.#asked;
    const outcome = await post("nim", { heaps: this.position.heaps, ...this.variant }).then(
      (/** @type {Solution} */ solution) => ({ solution, problem: undefined }),
      (problem) => ({ solution: undefined, problem }),
    );
    // An undo or a new game has overtaken this answer.
    if (asked !== this.#asked) return;
    this.solution = outcome.solution;
    this.problem = outcome.problem;
    if (outcome.problem) this.#timer = setTimeout(() => this.#ask(), RETRY_MS);
    this.#scheduleAnswer();
    this.#changed();
  }

  #scheduleAnswer() {
    if (this.position.turn !== "circuit" || !this.solution?.machine_move) return;
    this.marked = this.solution.machine_move;
    clearTimeout(this.#timer);
    if (!this.stepping) this.#timer = setTimeout(() => this.play(), PAUSE_MS);
  }
}
