// Reads the one game that earlier releases kept. Their settings, `size`, `rule` and `record` lie
// side by side, and the later ones add `replaced`: the size, rule and record of the game before.

import { asRules, asSettings, asSource, newGame } from "./kept.js";

/** @import { KeptGame, Settings } from "./kept.js" */

export const OLD_KEY = "gomoku";

/**
 * @param {any} stored
 * @param {Settings} settings
 * @returns {KeptGame}
 */
function converted(stored, settings) {
  const rules = asRules(stored);
  const moves = String(stored.record ?? "").match(/[a-z]\d+/g) ?? [];
  return {
    ...newGame(rules, moves, settings),
    // The same each time, since the old form stays for as long as the new one cannot be written.
    id: [rules.size, rules.rule, moves.join("")].join("-"),
    // A loaded game waited like this.
    source: stored.resumes === true && moves.length ? asSource({ moves }) : undefined,
  };
}

/**
 * @param {any} stored
 * @returns {KeptGame[]} the newer first
 */
export function migrated(stored) {
  if (typeof stored?.record !== "string") return [];
  const game = converted(stored, asSettings(stored));
  const before = stored.replaced && converted(stored.replaced, asSettings(stored));
  if (!before || before.id === game.id) return [game];
  return [
    { ...game, previous: before.id },
    { ...before, time: game.time - 1 },
  ];
}
