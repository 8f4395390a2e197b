// The moves that have been made at the fork nearest to the board's position.

import { element, region } from "../shared/dom.js";
import { control } from "../shared/game-controls.js";
import { label, say } from "../shared/language.js";
import { moveButton } from "./controls.js";
import { branches, forks, startsWith } from "./tree.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { Line } from "./tree.js" */
/** @typedef {{ stem: Line, points: string[], followed: string, played?: string }} Fork */

/**
 * @param {GomokuGame} game
 * @returns {Fork | undefined}
 */
function nearestFork({ kept: { tree, line, shown, moves } }) {
  // The move on the board comes first, so that going round its alternatives stays at one fork.
  const distance = (/** @type {number} */ number) => Math.abs(number - shown - 0.25);
  const [number] = forks(tree, line).sort((one, other) => distance(one) - distance(other));
  if (!number) return undefined;
  const stem = line.slice(0, number - 1);
  const played = startsWith(moves, stem) ? moves[number - 1] : undefined;
  return { stem, points: branches(tree, stem), followed: line[number - 1], played };
}

/** @param {GomokuGame} game */
export function gomokuVariations(game) {
  const next = control("next-variation", label("gomoku_variation"), "V", () => {
    const fork = nearestFork(game);
    if (!fork) return;
    const { stem, points, followed } = fork;
    game.lookAt([...stem, points[(points.indexOf(followed) + 1) % points.length]]);
  });
  const list = element("ol", { class: "moves" });
  const draw = region(list, (/** @type {Fork} */ { stem, points, followed, played }) =>
    points.map((point) =>
      moveButton(stem.length + 1, point, {
        id: `variation-${point}`,
        "aria-current": point === followed && "true",
        "data-tried": point !== played,
        click: () => game.lookAt([...stem, point]),
      }),
    ),
  );
  const root = element("div", { class: "row", id: "variations" }, next, list);

  function show() {
    const fork = nearestFork(game);
    root.hidden = !fork;
    list.ariaLabel = say("gomoku_variation_list");
    if (fork) draw(fork);
  }

  return { root, show };
}
