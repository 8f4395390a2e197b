// Keeps a game of Gomoku going. The console judges every move, and its engine does the thinking.

import { Refusal, request } from "./api.js";

/** @import { Advice, Colour, Position } from "./types.js" */
/** @typedef {{ size: string, rule: string }} Rules */
/** @typedef {{ black: string, white: string, milliseconds: string, paused: boolean, analysing: boolean }} Settings */

const RETRY_MS = 1000;
/** The least that a machine's move takes, so that the eye can follow the game. */
const PACE_MS = 300;

/**
 * @param {number} index of a move, from 0
 * @returns {Colour}
 */
export function colourOf(index) {
  return index % 2 ? "white" : "black";
}

/**
 * @param {Position} position
 * @returns {Rules}
 */
export function rulesOf({ width, height, rule }) {
  return { size: `${width}x${height}`, rule };
}

/**
 * @param {"judge" | "think"} route
 * @param {Record<string, string>} options
 * @param {string | Blob} body a record of the game
 * @param {AbortSignal} signal
 */
async function ask(route, options, body, signal) {
  const path = `gomoku/${route}?${new URLSearchParams(options)}`;
  const answer = await request(path, { method: "POST", body, signal });
  signal.throwIfAborted();
  return answer;
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class GomokuGame {
  /** @type {Position | undefined} as the console last judged it */
  position;
  /** @type {Advice & { after: number } | undefined} the latest, and how many moves it came after */
  thought;
  /** @type {unknown} why the engine has not answered */
  problem;
  wantsHint = false;
  /** @type {Position | undefined} the game before this one, which undo can bring back */
  #replaced;
  /** @type {string[] | undefined} where an undo starts from, while the judge has yet to answer */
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

  get awaitsHuman() {
    const mover = this.position?.to_move;
    return Boolean(mover && this.settings[mover] === "human");
  }

  get awaitsMachine() {
    return Boolean(this.position?.to_move) && !this.awaitsHuman && !this.settings.paused;
  }

  get hasHuman() {
    return [this.settings.black, this.settings.white].includes("human");
  }

  get canUndo() {
    return this.#undoLength() >= 0 || Boolean(this.#replaced);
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
   * Replaces the game, unless the record is refused. An empty string begins a new one.
   * @param {Rules} rules
   * @param {string | Blob} record
   */
  begin(rules, record) {
    return this.#submit(rules, record, (position) => {
      if (record !== "" && !position.moves.length)
        throw new Refusal({ code: "no_moves", message: "" });
      if (this.position?.moves.length) this.#replaced = this.position;
      this.thought = undefined;
    });
  }

  /** @param {Partial<Settings>} settings */
  set(settings) {
    Object.assign(this.settings, settings);
    this.#advance();
  }

  /** @param {string} point */
  play(point) {
    if (!this.position || !this.awaitsHuman || this.#judging) return;
    this.#propose(this.position, [...this.position.moves, point]);
  }

  askForHint() {
    if (!this.awaitsHuman || this.wantsHint) return;
    this.wantsHint = true;
    this.#advance();
  }

  undo() {
    if (!this.position || !this.canUndo) return;
    const length = this.#undoLength();
    const earlier = this.#replaced;
    this.thought = undefined;
    // Two machines would only play the move again.
    this.settings.paused ||= !this.hasHuman;
    if (length >= 0) this.#propose(this.position, this.#moves.slice(0, length));
    else if (earlier) this.#propose(earlier, earlier.moves, () => (this.#replaced = undefined));
  }

  get #moves() {
    return this.#proposed ?? this.position?.moves ?? [];
  }

  /** How many moves an undo would leave: it goes back to a human's turn, if there is a human. */
  #undoLength() {
    const length = this.#moves.length - 1;
    return this.hasHuman && this.settings[colourOf(length)] !== "human" ? length - 1 : length;
  }

  /**
   * @param {Position} under whose rules apply
   * @param {string[]} moves
   * @param {() => void} [accept]
   */
  #propose(under, moves, accept) {
    this.#submit(rulesOf(under), moves.join(""), accept).catch(this.#listeners.refused);
    this.#proposed = under === this.position ? moves : undefined;
  }

  /**
   * Overtakes whatever has been asked so far, whose answers are then dropped.
   * @param {Rules} rules
   * @param {string | Blob} record
   * @param {(position: Position) => void} [accept] may still refuse it
   */
  async #submit(rules, record, accept) {
    this.#thinking.abort();
    this.#judging?.abort();
    const { signal } = (this.#judging = new AbortController());
    try {
      const position = await ask("judge", rules, record, signal);
      accept?.(position);
      this.position = position;
      this.wantsHint = false;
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
  async #think(position, level) {
    const { signal } = this.#thinking;
    const options = { ...rulesOf(position), level, milliseconds: this.settings.milliseconds };
    while (!signal.aborted) {
      try {
        const pace = sleep(this.awaitsMachine ? PACE_MS : 0);
        const thought = await ask("think", options, position.moves.join(""), signal);
        await pace;
        if (signal.aborted) return;
        this.thought = { ...thought, after: position.moves.length };
        this.problem = undefined;
        if (this.awaitsMachine) this.#propose(position, [...position.moves, thought.move]);
        else this.#listeners.changed();
        return;
      } catch (problem) {
        if (signal.aborted) return;
        this.problem = problem;
        this.#listeners.changed();
        await sleep(RETRY_MS);
      }
    }
  }
}
