// A tree of variations, held as its lines from the empty board to each leaf, oldest first.
// It only ever grows.

/** @typedef {string[]} Line points, black's first */

/**
 * How many moves two lines share before they part.
 * @param {Line} one
 * @param {Line} other
 */
export function sharedLength(one, other) {
  const differs = one.findIndex((point, at) => point !== other[at]);
  return differs < 0 ? one.length : differs;
}

/**
 * @param {Line} line
 * @param {Line} moves
 */
export function startsWith(line, moves) {
  return sharedLength(line, moves) === moves.length;
}

/**
 * @param {Line} one
 * @param {Line} other
 */
export function isSame(one, other) {
  return one.length === other.length && startsWith(one, other);
}

/**
 * @param {Line[]} tree
 * @param {Line} moves
 */
export function grown(tree, moves) {
  if (!moves.length || tree.some((line) => startsWith(line, moves))) return tree;
  const stem = tree.findIndex((line) => startsWith(moves, line));
  return stem < 0 ? [...tree, moves] : tree.with(stem, moves);
}

/**
 * The moves that have been made from a position.
 * @param {Line[]} tree
 * @param {Line} moves
 */
export function branches(tree, moves) {
  const onward = tree.filter((line) => line.length > moves.length && startsWith(line, moves));
  return [...new Set(onward.map((line) => line[moves.length]))];
}

/**
 * The numbers of a line's moves that have an alternative.
 * @param {Line[]} tree
 * @param {Line} line
 */
export function forks(tree, line) {
  const numbers = tree.map((other) => sharedLength(line, other) + 1);
  return [...new Set(numbers)].filter((number) => number <= line.length);
}

/**
 * A whole line that leads through a position.
 * @param {Line[]} tree
 * @param {Line} moves
 * @param {Line[]} favourites it follows the first of these that leads there, or else the newest line
 */
export function lineThrough(tree, moves, favourites) {
  const stem = favourites.find((line) => startsWith(line, moves)) ?? moves;
  return tree.findLast((line) => startsWith(line, stem)) ?? stem;
}
