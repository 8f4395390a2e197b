// Keeps the game in the browser, so that it outlasts a reload.

import { rulesOf } from "./gomoku-game.js";

/** @import { GomokuGame, Rules, Settings } from "./gomoku-game.js" */

const KEY = "gomoku";
export const PLAYERS = /** @type {const} */ ([
  "human",
  "beginner",
  "easy",
  "medium",
  "hard",
  "full",
]);
export const MILLISECONDS = ["200", "1000", "3000", "10000"];
/** @type {Rules} */
export const USUAL_RULES = { size: "15x15", rule: "freestyle" };

/** @param {GomokuGame} game */
export function remember({ position, settings }) {
  if (!position) return;
  const kept = { ...settings, ...rulesOf(position), record: position.moves.join("") };
  localStorage.setItem(KEY, JSON.stringify(kept));
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @returns {{ settings: Settings, rules: Rules, record: string }} the last two yet to be judged */
export function recall() {
  const kept = { ...USUAL_RULES, record: "", ...stored() };
  return {
    settings: {
      black: PLAYERS.includes(kept.black) ? kept.black : "human",
      white: PLAYERS.includes(kept.white) ? kept.white : "medium",
      milliseconds: MILLISECONDS.includes(kept.milliseconds) ? kept.milliseconds : "1000",
      paused: kept.paused === true,
      analysing: kept.analysing === true,
    },
    rules: { size: String(kept.size), rule: String(kept.rule) },
    record: String(kept.record),
  };
}
