// Keeps a game of Gomoku going, and lets the board leave it to look back or to try other moves.
// The console judges every move, and its engine does the thinking.

import { Refusal } from "../shared/api.js";
import { ask, persist, rulesOf, sleep } from "./api.js";

/** @import { Rules } from "./api.js" */
/** @import { Advice, ColourName, Forbidden, Position } from "../types.js" */
/** @typedef {Rules & { record: string }} Kept a game that is yet to be judged */
/** @typedef {Advice & { after: number }} Thought with how many moves it came after */
/**
 * @typedef {object} Settings
 * @property {string} black
 * @property {string} white
 * @property {string} milliseconds
 * @property {boolean} paused
 * @property {boolean} resumes whether a human's move ends the pause, which nobody asked for
 * @property {boolean} analysing
 */

/** The least that a machine's move takes, so that the eye can follow the game. */
const PACE_MS = 300;

/**
 * @param {number} index of a move, from 0
 * @returns {ColourName}
 */
export function colourOf(index) {
  return index % 2 ? "white" : "black";
}

/**
 * @param {Position} position
 * @returns {Kept}
 */
export function keep(position) {
  return { ...rulesOf(position), record: position.moves.join("") };
}

export class GomokuGame {
  /** @type {Position | undefined} where the game stands, as the console last judged it */
  latest;
  /** @type {Position | undefined} what the board shows: `latest`, or a position away from it */
  position;
  /** @type {string[]} the moves that stepping follows: the game's, or a variation's */
  line = [];
  /** @type {Thought | undefined} the newest */
  thought;
  /** @type {Kept | undefined} the game before this one, which can be brought back */
  replaced;
  /** @type {Position["notices"]} about a game that has just been loaded */
  notices = [];
  /** @type {Forbidden | undefined} the point that a human has just been refused */
  refused;
  /** @type {unknown} why the engine has not answered */
  problem;
  wantsHint = false;
  /** A finished or loaded game is worth keeping when an undo cuts it short. */
  #isWhole = false;
  /** @type {string[] | undefined} where the next step starts, while the judge has yet to answer */
  #proposed;
  /** @type {AbortController | undefined} */
  #judging;
  #thinking = new AbortController();
  #listeners;

  /**
   * @param {Settings} settings
   * @param {{ changed: () => void, refused: (problem: unknown) => void }} listeners
   */
  constructor(settings, listeners) {
    this.settings = settings;
    this.#listeners = listeners;
  }

  get isAway() {
    return this.position !== this.latest;
  }

  /** How many moves `line` shares with the game. */
  get fork() {
    const differs = this.line.findIndex((point, at) => point !== this.latest?.moves[at]);
    return differs < 0 ? this.line.length : differs;
  }

  get isInVariation() {
    return this.fork < (this.position?.moves.length ?? 0);
  }

  /** Away from the game, a human moves for both sides. */
  get awaitsHuman() {
    const mover = this.position?.to_move;
    return Boolean(mover && (this.isAway || this.settings[mover] === "human"));
  }

  get awaitsMachine() {
    return Boolean(this.position?.to_move) && !this.awaitsHuman && !this.settings.paused;
  }

  get hasHuman() {
    return [this.settings.black, this.settings.white].includes("human");
  }

  get canUndo() {
    if (this.isAway) return this.#moves.length > 0;
    return this.#undoLength() >= 0 || Boolean(this.replaced);
  }

  get hint() {
    const isCurrent = this.thought?.after === this.position?.moves.length;
    return this.wantsHint && isCurrent ? this.thought?.move : undefined;
  }

  /** What is left of the main line, or nothing once play has left it. */
  get expected() {
    if (!this.position || !this.thought) return [];
    const { line, after } = this.thought;
    const played = this.position.moves.slice(after);
    return played.every((point, at) => point === line[at]) ? line.slice(played.length) : [];
  }

  /**
   * Takes up the game as it was left.
   * @param {Kept} kept
   */
  recall({ record, ...rules }) {
    return this.#submit(rules, record, (position) => this.#adopt(position));
  }

  /**
   * Replaces the game, unless the record is refused. An empty string begins a new one.
   * @param {Rules} rules
   * @param {string | Blob} record
   */
  begin(rules, record) {
    return this.#submit(rules, record, (position) => {
      const isLoaded = record !== "";
      if (isLoaded && !position.moves.length) throw new Refusal({ code: "no_moves", message: "" });
      this.#replaceWith(position);
      this.#isWhole = isLoaded;
      this.settings.paused = this.settings.resumes = isLoaded && Boolean(position.to_move);
      this.notices = position.notices;
    });
  }

  /** Changes places with the game that this one replaced. */
  bringBack() {
    if (!this.replaced) return;
    const { record, ...rules } = this.replaced;
    const accept = (/** @type {Position} */ position) => {
      this.replaced = undefined;
      this.#replaceWith(position);
      this.#isWhole = true;
      this.#hold();
    };
    this.#submit(rules, record, accept).catch(this.#listeners.refused);
  }

  /** @param {Partial<Settings>} settings */
  set(settings) {
    if ("milliseconds" in settings) this.thought = undefined;
    Object.assign(this.settings, "paused" in settings && { resumes: false }, settings);
    this.#advance();
  }

  /** Pauses the machines, until a human moves. */
  hold() {
    if (this.latest?.to_move) this.#hold();
    this.#advance();
  }

  /** @param {string} point */
  play(point) {
    if (!this.position || !this.awaitsHuman || this.#judging) return;
    const moves = [...this.position.moves, point];
    this.refused = this.position.forbidden.find((forbidden) => forbidden.point === point);
    if (this.refused) {
      this.#listeners.changed();
    } else if (this.isAway) {
      this.#lookAt(point === this.line[moves.length - 1] ? this.line : moves, moves.length);
    } else {
      if (this.settings.resumes) this.settings.paused = this.settings.resumes = false;
      this.#continueWith(moves);
    }
  }

  /** @param {number} moves forwards, or backwards if it is negative */
  step(moves) {
    this.#lookAt(this.line, this.#moves.length + moves);
  }

  /** @param {number} [length] how many of the game's moves to show; all of them by default */
  goTo(length = Infinity) {
    if (this.latest) this.#lookAt(this.latest.moves, length);
  }

  /** Makes the position on the board the game. */
  playOn() {
    if (!this.position || !this.isAway || this.#judging) return;
    this.#replaceWith(this.position);
    this.set({ paused: false });
  }

  askForHint() {
    if (!this.awaitsHuman || this.wantsHint) return;
    this.wantsHint = true;
    this.#advance();
  }

  undo() {
    if (!this.latest || !this.canUndo) return;
    if (this.isAway) return this.step(-1);
    const length = this.#undoLength();
    if (length < 0) return this.bringBack();
    if (this.#isWhole) this.replaced = keep(this.latest);
    this.thought = undefined;
    // Two machines would only play the move again.
    if (!this.hasHuman) this.#hold();
    this.#continueWith(this.#moves.slice(0, length));
  }

  get #moves() {
    return this.#proposed ?? this.position?.moves ?? [];
  }

  #hold() {
    if (!this.settings.paused) this.settings.paused = this.settings.resumes = true;
  }

  /** How many moves an undo would leave: it goes back to a human's turn, if there is a human. */
  #undoLength() {
    const length = this.#moves.length - 1;
    return this.hasHuman && this.settings[colourOf(length)] !== "human" ? length - 1 : length;
  }

  /** @param {Position} position */
  #adopt(position) {
    this.latest = this.position = position;
    this.line = position.moves;
    this.notices = [];
    this.#isWhole = !position.to_move;
  }

  /** @param {Position} position */
  #replaceWith(position) {
    if (this.latest?.moves.length) this.replaced = keep(this.latest);
    this.thought = undefined;
    this.#adopt(position);
  }

  /** @param {string[]} moves */
  #continueWith(moves) {
    this.#propose(moves, (position) => this.#adopt(position));
  }

  /**
   * @param {string[]} line
   * @param {number} length
   */
  #lookAt(line, length) {
    const { latest } = this;
    const moves = line.slice(0, Math.max(length, 0));
    if (!latest || moves.join("") === this.#moves.join("")) return;
    // Stepping back past a variation's start leaves it.
    const isOfGame = moves.every((point, at) => point === latest.moves[at]);
    this.#propose(moves, (position) => {
      this.line = isOfGame ? latest.moves : line;
      this.position = isOfGame && moves.length === latest.moves.length ? latest : position;
      this.thought = undefined;
    });
  }

  /**
   * @param {string[]} moves
   * @param {(position: Position) => void} accept
   */
  #propose(moves, accept) {
    if (!this.latest) return;
    this.#submit(rulesOf(this.latest), moves.join(""), accept).catch(this.#listeners.refused);
    this.#proposed = moves;
  }

  /**
   * Overtakes whatever has been asked so far, whose answers are then dropped.
   * @param {Rules} rules
   * @param {string | Blob} record
   * @param {(position: Position) => void} accept may still refuse it
   */
  async #submit(rules, record, accept) {
    this.#thinking.abort();
    this.#judging?.abort();
    this.#proposed = undefined;
    const { signal } = (this.#judging = new AbortController());
    try {
      accept(await ask("judge", rules, record, signal));
      this.wantsHint = false;
      this.refused = undefined;
    } catch (problem) {
      if (!signal.aborted) throw problem;
    } finally {
      if (!signal.aborted) {
        this.#judging = this.#proposed = undefined;
        this.#advance();
      }
    }
  }

  #advance() {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.problem = undefined;
    const { position, settings } = this;
    if (position?.to_move && !this.#judging) {
      const isAnalysed = this.thought?.after === position.moves.length;
      if (this.awaitsMachine) this.#think(position, settings[position.to_move]);
      else if ((settings.analysing || this.wantsHint) && !isAnalysed) this.#think(position, "full");
    }
    this.#listeners.changed();
  }

  /**
   * Asks until the engine answers, and plays its move if one is due.
   * @param {Position} position
   * @param {string} level
   */
  #think(position, level) {
    const { signal } = this.#thinking;
    const options = { ...rulesOf(position), level, milliseconds: this.settings.milliseconds };
    const attempt = async () => {
      const pace = sleep(this.awaitsMachine ? PACE_MS : 0);
      const thought = await ask("think", options, position.moves.join(""), signal);
      await pace;
      if (signal.aborted) return;
      this.thought = { ...thought, after: position.moves.length };
      this.problem = undefined;
      if (this.awaitsMachine) this.#continueWith([...position.moves, thought.move]);
      else this.#listeners.changed();
    };
    persist(signal, attempt, (problem) => {
      this.problem = problem;
      this.#listeners.changed();
    });
  }
}
