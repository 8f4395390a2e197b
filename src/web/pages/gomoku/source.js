// What a loaded game's record says besides its moves, and for how long that holds.

import { isSame, startsWith } from "./tree.js";

/** @import { KeptGame } from "./kept.js" */
/** @import { Line } from "./tree.js" */

/**
 * The record, if these are its moves: its result and notices are true of no others.
 * @param {KeptGame} kept
 * @param {Line} moves
 */
export function recordOf({ source }, moves) {
  return source && isSame(source.moves, moves) ? source : undefined;
}

/**
 * What the console needs beside the moves, to review or to write them.
 * @param {KeptGame} kept
 * @param {Line} moves
 * @returns {Record<string, string>}
 */
export function optionsFor(kept, moves) {
  const { rules, source, settings } = kept;
  // A machine is named only once it may have played, and never in place of a record's player.
  const isPlayedHere = !source || !startsWith(source.moves, moves);
  const result = recordOf(kept, moves)?.result;
  return {
    ...rules,
    ...(isPlayedHere && { black: settings.black, white: settings.white }),
    ...(source?.black_name && { black_name: source.black_name }),
    ...(source?.white_name && { white_name: source.white_name }),
    ...(result && { result: result.text }),
  };
}
