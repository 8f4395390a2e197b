// The solver's XOR tree, from its eight inputs on the left to the nim-sum on the right.

import { element, region } from "../shared/dom.js";
import { label, say } from "../shared/language.js";
import { heapBadge, heapName } from "./heaps.js";

/** @import { NimGame } from "./game.js" */

const LEVELS = /** @type {const} */ (["nim_inputs", "nim_pairs", "nim_fours", "nim_sum"]);
const LEAVES = 8;
const FEWEST_BITS = 3;
const NO_BREAK_SPACE = "\u00a0";

/**
 * @param {number | undefined} value none until the circuit has reported it
 * @param {number} width
 */
function figures(value, width) {
  const bits = value?.toString(2).padStart(width, "0") ?? "·".repeat(width);
  const digits = [...bits].map((bit) => element("span", { class: bit === "1" && "one" }, bit));
  return [
    element("span", { class: "binary" }, ...digits),
    element("b", { class: "decimal" }, String(value ?? "?")),
  ];
}

/** @param {NimGame} game */
function columns({ position: { heaps }, variant: { max_take }, solution }) {
  const worths = heaps.map((stones) => (max_take ? stones % (max_take + 1) : stones));
  const width = Math.max(FEWEST_BITS, Math.max(0, ...worths).toString(2).length);
  return LEVELS.map((title, level) => {
    const count = LEAVES >> level;
    const nodes = Array.from({ length: count }, (_, place) => {
      const value = level ? solution?.gates[LEAVES - 2 * count + place] : (worths[place] ?? 0);
      const isUnused = place << level >= heaps.length;
      return element(
        "li",
        { class: isUnused && "unused", "data-side": level === 0 && place },
        level > 0 && element("span", { class: "gate", "aria-hidden": "true" }),
        element(
          "div",
          { class: "node" },
          level === 0 && heapBadge(place),
          ...figures(value, width),
        ),
      );
    });
    const heading = element("h3", { class: "note" }, say(title));
    return element("div", { id: title }, heading, element("ol", {}, ...nodes));
  });
}

/** @param {NimGame} game */
function reasoning({ position: { heaps }, variant: { misere, max_take }, solution, isOver }) {
  if (!solution || isOver) return [];
  const sum = solution.gates[LEAVES - 2];
  const wins = solution.winning_moves.map(({ heap, take }) =>
    [heapName(heap), heaps[heap], "→", heaps[heap] - take].join(NO_BREAK_SPACE),
  );
  const isReversed = (sum === 0) === (solution.winner === "first");
  return [
    say(isReversed ? "nim_why_reversed" : sum ? "nim_why_won" : "nim_why_lost", { sum }),
    wins.length > 0 && say("nim_winning_moves", { moves: wins.join(say("nim_comma")) }),
    max_take !== null && say("nim_why_limit", { modulus: max_take + 1 }),
    misere && !isReversed && say("nim_why_misere"),
  ];
}

/** @param {NimGame} game */
export function nimTree(game) {
  const tree = element("div", { class: "tree scrolls" });
  const why = element("p", { id: "why" });
  const moves = element("p", { id: "winning-moves", class: "note" });
  const drawTree = region(tree, () => columns(game));
  return {
    root: element(
      "section",
      { class: "card" },
      element("h2", {}, label("nim_tree")),
      tree,
      why,
      moves,
    ),
    show() {
      drawTree([game.position, game.variant, game.solution]);
      const [verdict, wins, ...notes] = reasoning(game);
      why.textContent = [verdict, ...notes].filter(Boolean).join(" ");
      // Naming them unasked would play the student's move for them.
      moves.textContent = ((game.hinted || game.position.turn === "circuit") && wins) || "";
    },
  };
}
