// Keeps the game in the browser, so that it outlasts a reload.

import { keep } from "./game.js";
import { store, stored } from "../shared/storage.js";

/** @import { Rules } from "./api.js" */
/** @import { GomokuGame, Kept, Settings } from "./game.js" */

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

/** What this tab last wrote. Unless its own game changes, it leaves another tab's newer one alone. */
let written = "";

/** @param {GomokuGame} game */
export function remember({ latest, settings, replaced }) {
  const text = latest && JSON.stringify({ ...settings, ...keep(latest), replaced });
  if (text && text !== written) store(KEY, (written = text));
}

function parsed() {
  try {
    return JSON.parse(stored(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {Partial<Kept>} game
 * @returns {Kept}
 */
function asKept(game) {
  const { size, rule, record } = { ...USUAL_RULES, record: "", ...game };
  return { size: String(size), rule: String(rule), record: String(record) };
}

/** @returns {{ settings: Settings, game: Kept, replaced?: Kept }} */
export function recall() {
  const kept = parsed();
  return {
    settings: {
      black: PLAYERS.includes(kept.black) ? kept.black : "human",
      white: PLAYERS.includes(kept.white) ? kept.white : "medium",
      milliseconds: MILLISECONDS.includes(kept.milliseconds) ? kept.milliseconds : "1000",
      paused: kept.paused === true,
      resumes: kept.resumes === true,
      analysing: kept.analysing === true,
    },
    game: asKept(kept),
    replaced: kept.replaced ? asKept(kept.replaced) : undefined,
  };
}
