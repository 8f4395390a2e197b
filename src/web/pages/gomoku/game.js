// Keeps a game of Gomoku going, and lets the board leave it to look back or to try other moves.
// The console judges every position before it is shown, and each one shown stays in the tree.

import { Refusal } from "../shared/api.js";
import { rulesOf } from "./api.js";
import { Engine } from "./engine.js";
import { Judge } from "./judge.js";
import { asSource, newGame } from "./kept.js";
import { optionsFor } from "./source.js";
import { grown, isSame, lineThrough, sharedLength, startsWith } from "./tree.js";

/** @import { KeptGame, Settings } from "./kept.js" */
/** @import { Line } from "./tree.js" */
/** @import { ColourName, Position } from "../types.js" */

/**
 * @param {number} index of a move, from 0
 * @returns {ColourName}
 */
export function colourOf(index) {
  return index % 2 ? "white" : "black";
}

export class GomokuGame {
  /** @type {Position | undefined} what the board shows */
  position;
  wantsHint = false;
  #judge = new Judge({ asked: () => this.engine.stop(), settled: () => this.#advance() });
  #listeners;

  /**
   * @param {KeptGame} kept
   * @param {{ changed: () => void, refused: (problem: unknown) => void }} listeners
   */
  constructor(kept, listeners) {
    this.kept = kept;
    this.engine = new Engine(listeners.changed);
    this.#listeners = listeners;
  }

  get settings() {
    return this.kept.settings;
  }

  /** The game's own, wherever the board is. */
  get moves() {
    return this.kept.moves;
  }

  get isAway() {
    return !isSame(this.position?.moves ?? this.moves, this.moves);
  }

  get isOver() {
    return !this.isAway && this.position?.to_move === null;
  }

  /** How many moves the line that is being followed shares with the game. */
  get fork() {
    return sharedLength(this.kept.line, this.moves);
  }

  get isInVariation() {
    return this.fork < this.kept.shown;
  }

  /** Away from the game, a human moves for both sides. */
  get awaitsHuman() {
    const mover = this.position?.to_move;
    return Boolean(mover && (this.isAway || this.settings[mover] === "human"));
  }

  get awaitsMachine() {
    return Boolean(this.position?.to_move) && !this.awaitsHuman && !this.settings.paused;
  }

  get canUndo() {
    return this.isAway ? this.#ahead.length > 0 : this.#undoLength() >= 0;
  }

  /** What can be brought back: the record that the game has left, or moves that were undone. */
  get whole() {
    const { source, tree, line, moves } = this.kept;
    const onward = lineThrough(tree, moves, [line]);
    const isPastRecord = startsWith(moves, source?.moves ?? []);
    if (isPastRecord && onward.length > moves.length) return onward;
    return source && !isSame(source.moves, moves) ? source.moves : undefined;
  }

  get hint() {
    return this.wantsHint && this.#isAnalysed ? this.engine.thought?.move : undefined;
  }

  /** Takes up the game as it was left. */
  recall() {
    const moves = this.kept.line.slice(0, this.kept.shown);
    return this.#judge.submit(optionsFor(this.kept, moves), moves, (it) => this.#show(it));
  }

  /**
   * Goes on to another game, unless the record is refused. An empty string begins a new one.
   * @param {string | Blob} record
   * @param {number} [number] of another game in the record that this one came from
   */
  begin(record, number) {
    const { size, rule } = this.settings;
    return this.#judge.submit({ size, rule, game: String(number ?? 1) }, record, (position) => {
      const isLoaded = record !== "";
      if (isLoaded && !position.moves.length) throw new Refusal({ code: "no_moves", message: "" });
      const settings = { ...this.settings, paused: false, resumes: false };
      const source = isLoaded ? asSource(position) : undefined;
      const { id, previous } = this.kept;
      // Leafing through a database must not push every other game off the list.
      const replaces = number && this.#isUntouched;
      this.#changeTo({ ...newGame(rulesOf(position), position.moves, settings), source }, position);
      if (replaces) Object.assign(this.kept, { id, previous });
      if (isLoaded) this.#hold();
    });
  }

  /** @param {KeptGame} kept one of the recent games, which comes with its players */
  open(kept) {
    const accept = (/** @type {Position} */ position) => {
      const { black, white } = kept.settings;
      const settings = { ...this.settings, black, white };
      this.#changeTo({ ...structuredClone(kept), settings }, position);
      this.#hold();
    };
    this.#judge
      .submit(optionsFor(kept, kept.moves), kept.moves.join(""), accept)
      .catch(this.#listeners.refused);
  }

  /** @param {Partial<Settings>} settings */
  set(settings) {
    if ("milliseconds" in settings) this.engine.thought = undefined;
    Object.assign(this.settings, "paused" in settings && { resumes: false }, settings);
    this.#advance();
  }

  /** Pauses the machines, until a human moves. */
  hold() {
    this.#hold();
    this.#advance();
  }

  /** @param {string} point */
  play(point) {
    if (!this.position || !this.awaitsHuman || this.#judge.isBusy) return;
    const moves = [...this.position.moves, point];
    if (this.isAway) return this.lookAt(moves);
    if (this.settings.resumes) this.settings.paused = this.settings.resumes = false;
    this.#continueWith(moves);
  }

  /**
   * @param {Line} moves
   * @param {Line} [along] the line to follow from there, if it leads there
   */
  lookAt(moves, along = this.kept.line) {
    if (isSame(moves, this.#ahead) && along === this.kept.line) return;
    this.#propose(moves, (position) => {
      this.engine.thought = undefined;
      this.#show(position, along);
    });
  }

  /** @param {number} moves forwards, or backwards if it is negative */
  step(moves) {
    const { line } = this.kept;
    const along = startsWith(line, this.#ahead) ? line : this.#lineThrough(this.#ahead, line);
    this.lookAt(along.slice(0, Math.max(this.#ahead.length + moves, 0)), along);
  }

  /** @param {number} [length] how many of the game's moves to show; all of them by default */
  goTo(length = Infinity) {
    const { line } = this.kept;
    this.lookAt(this.moves.slice(0, length), startsWith(line, this.moves) ? line : this.moves);
  }

  /** Makes the position on the board the game. */
  playOn() {
    if (!this.position || !this.isAway || this.#judge.isBusy) return;
    this.kept.moves = this.position.moves;
    this.set({ paused: false });
  }

  /** Makes `whole` the game again. */
  bringBack() {
    if (this.whole) this.#returnTo(this.whole, true);
  }

  askForHint() {
    if (!this.awaitsHuman || this.wantsHint) return;
    this.wantsHint = true;
    this.#advance();
  }

  undo() {
    if (!this.canUndo) return;
    if (this.isAway) return this.step(-1);
    // Two machines would only play the move again.
    this.#returnTo(this.#ahead.slice(0, this.#undoLength()), !this.#hasHuman);
  }

  /** The board's moves, once the judge has answered. */
  get #ahead() {
    return this.#judge.proposed ?? this.position?.moves ?? [];
  }

  get #hasHuman() {
    return [this.settings.black, this.settings.white].includes("human");
  }

  get #isUntouched() {
    const { source, tree, reviews } = this.kept;
    return source && !reviews.length && tree.every((line) => isSame(line, source.moves));
  }

  get #isAnalysed() {
    return this.engine.thought?.after === this.position?.moves.length;
  }

  #hold() {
    if (!this.settings.paused && !this.isOver) this.settings.paused = this.settings.resumes = true;
  }

  /** How many moves an undo would leave: it goes back to a human's turn, if there is a human. */
  #undoLength() {
    const length = this.#ahead.length - 1;
    return this.#hasHuman && this.settings[colourOf(length)] !== "human" ? length - 1 : length;
  }

  /**
   * @param {Line} moves
   * @param {Line} along
   */
  #lineThrough(moves, along) {
    const { tree, source } = this.kept;
    return lineThrough(tree, moves, [along, this.moves, source?.moves ?? []]);
  }

  /**
   * @param {Position} position
   * @param {Line} [along]
   */
  #show(position, along = this.kept.line) {
    const { moves } = (this.position = position);
    this.kept.tree = grown(this.kept.tree, moves);
    this.kept.line = this.#lineThrough(moves, along);
    this.kept.shown = moves.length;
    this.wantsHint = false;
  }

  /**
   * @param {KeptGame} kept
   * @param {Position} position
   */
  #changeTo(kept, position) {
    const { id, tree, previous } = this.kept;
    this.kept = { ...kept, previous: tree.length ? id : previous };
    this.engine.thought = undefined;
    this.#show(position);
  }

  /**
   * @param {Line} moves
   * @param {() => void} [then]
   */
  #continueWith(moves, then) {
    this.#propose(moves, (position) => {
      this.kept.moves = position.moves;
      this.#show(position);
      then?.();
    });
  }

  /**
   * @param {Line} moves
   * @param {boolean} holds
   */
  #returnTo(moves, holds) {
    this.engine.thought = undefined;
    this.#continueWith(moves, () => holds && this.#hold());
  }

  /**
   * @param {Line} moves
   * @param {(position: Position) => void} accept
   */
  #propose(moves, accept) {
    if (!this.position) return;
    this.#judge.submit(optionsFor(this.kept, moves), moves, accept).catch(this.#listeners.refused);
  }

  #advance() {
    const { position, settings, engine } = this;
    const { milliseconds } = settings;
    engine.stop();
    if (position?.to_move && !this.#judge.isBusy) {
      if (this.awaitsMachine) {
        const play = (/** @type {string} */ point) => this.#continueWith([...this.moves, point]);
        engine.think(position, { level: settings[position.to_move], milliseconds }, play);
      } else if ((settings.analysing || this.wantsHint) && !this.#isAnalysed) {
        engine.think(position, { level: "full", milliseconds });
      }
    }
    this.#listeners.changed();
  }
}
