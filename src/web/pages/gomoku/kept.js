// All that is kept of a game, and its reading from storage that may be damaged.
// Later releases must open this form: add fields, and never change what one means.

import { grown, lineThrough } from "./tree.js";

/** @import { Rules } from "./api.js" */
/** @import { Line } from "./tree.js" */
/** @import { Position } from "../types.js" */
/**
 * @typedef {object} Settings
 * @property {Player} black
 * @property {Player} white
 * @property {string} milliseconds
 * @property {string} size of the next game
 * @property {Rules["rule"]} rule of the next game
 * @property {boolean} paused
 * @property {boolean} resumes whether a human's move ends the pause, which nobody asked for
 * @property {boolean} analysing
 */
/** @typedef {typeof PLAYERS[number]} Player */
/** @typedef {Pick<Position, "moves" | "notices" | "black_name" | "white_name" | "result">} Source */
/** @typedef {{ record: string, soFar: unknown }} KeptReview the console's searches, not its verdicts */
/**
 * @typedef {object} KeptGame
 * @property {string} id
 * @property {number} time of its last use
 * @property {Rules} rules
 * @property {Line[]} tree
 * @property {Line} moves the game itself, at whose end the machines play
 * @property {Line} line the one that stepping follows
 * @property {number} shown how many moves of `line` are on the board
 * @property {Source} [source] the record that it was loaded from
 * @property {KeptReview[]} reviews
 * @property {Settings} settings
 * @property {string} [previous] the id of the game that it replaced
 */

export const PLAYERS = /** @type {const} */ ([
  "human",
  "beginner",
  "easy",
  "medium",
  "hard",
  "full",
]);
export const MILLISECONDS = ["200", "1000", "3000", "10000"];
export const SIZES = Array.from({ length: 12 }, (_, extra) => `${9 + extra}x${9 + extra}`);
export const RULES = /** @type {const} */ (["freestyle", "standard", "renju"]);

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {Rules} rules
 * @param {Line} moves
 * @param {Settings} settings
 * @returns {KeptGame}
 */
export function newGame(rules, moves, settings) {
  const place = { tree: grown([], moves), moves, line: moves, shown: moves.length };
  return { id: newId(), time: Date.now(), rules, ...place, reviews: [], settings };
}

/**
 * @template Choice
 * @param {readonly Choice[]} choices
 * @param {unknown} value
 * @param {Choice} usual
 */
function oneOf(choices, value, usual) {
  return choices.find((choice) => choice === value) ?? usual;
}

/**
 * @param {any} stored
 * @returns {Settings}
 */
export function asSettings(stored) {
  return {
    black: oneOf(PLAYERS, stored?.black, "human"),
    white: oneOf(PLAYERS, stored?.white, "medium"),
    milliseconds: oneOf(MILLISECONDS, stored?.milliseconds, "1000"),
    size: oneOf(SIZES, stored?.size, "15x15"),
    rule: oneOf(RULES, stored?.rule, "freestyle"),
    paused: stored?.paused === true,
    resumes: stored?.resumes === true,
    analysing: stored?.analysing === true,
  };
}

/**
 * @param {any} stored
 * @returns {Rules}
 */
export function asRules(stored) {
  const size = /^\d+x\d+$/.test(stored?.size) ? String(stored.size) : "15x15";
  return { size, rule: oneOf(RULES, stored?.rule, "freestyle") };
}

/**
 * Whether the moves are legal is for the console to say.
 * @param {unknown} stored
 * @returns {stored is Line}
 */
function isLine(stored) {
  const isPoint = (/** @type {unknown} */ it) => typeof it === "string" && /^[a-z]\d+$/.test(it);
  return Array.isArray(stored) && stored.every(isPoint);
}

/**
 * @param {unknown} stored
 * @returns {any[]}
 */
export function asList(stored) {
  return Array.isArray(stored) ? stored.filter(Boolean) : [];
}

/**
 * @param {any} stored
 * @returns {Source | undefined}
 */
export function asSource(stored) {
  if (!isLine(stored?.moves)) return undefined;
  const name = (/** @type {unknown} */ text) => (typeof text === "string" ? text : null);
  const { winner = null, cause = null, text } = stored.result ?? {};
  const hasResult =
    typeof text === "string" &&
    /^([BW]\+[RTF]?|0)$/.test(text) &&
    [null, "black", "white"].includes(winner) &&
    [null, "resignation", "time", "forfeit"].includes(cause);
  return {
    moves: stored.moves,
    notices: asList(stored.notices),
    black_name: name(stored.black_name),
    white_name: name(stored.white_name),
    result: hasResult ? { winner, cause, text } : null,
  };
}

/**
 * Makes the most of it: a damaged part costs only that part.
 * @param {any} stored
 * @returns {KeptGame | undefined}
 */
export function asGame(stored) {
  if (typeof stored?.id !== "string") return undefined;
  const source = asSource(stored.source);
  const lines = [...asList(stored.tree), stored.moves, stored.line, source?.moves].filter(isLine);
  const tree = lines.reduce(grown, []);
  const moves = isLine(stored.moves) ? stored.moves : (tree[0] ?? []);
  const hasPlace = isLine(stored.line) && Number.isInteger(stored.shown) && stored.shown >= 0;
  return {
    id: stored.id,
    time: typeof stored.time === "number" ? new Date(stored.time).getTime() || 0 : 0,
    rules: asRules(stored.rules),
    tree,
    moves,
    line: hasPlace ? stored.line : lineThrough(tree, moves, []),
    shown: hasPlace ? stored.shown : moves.length,
    source,
    reviews: asList(stored.reviews),
    settings: asSettings(stored.settings),
    previous: typeof stored.previous === "string" ? stored.previous : undefined,
  };
}
