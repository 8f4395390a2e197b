// Black's chances, move by move. A click goes to that move.

import { element, fill, shape } from "../shared/dom.js";
import { inEachLanguage, say } from "../shared/language.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { GomokuReview } from "./review.js" */

/**
 * @param {GomokuGame} game
 * @param {GomokuReview} review
 */
export function gomokuGraph(game, review) {
  const length = () => game.moves.length;
  const click = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = root.getBoundingClientRect();
    game.goTo(Math.round(((clientX - left) / width) * length()));
  };
  /** @type {HTMLElement} */
  const root = element("div", { id: "graph", role: "img", click });
  inEachLanguage(() => (root.ariaLabel = say("gomoku_graph")));

  function show() {
    const moves = review.found?.moves ?? [];
    root.hidden = !moves.length;
    if (!moves.length) return;
    const across = (/** @type {number} */ number) => (100 * number) / length();
    const start = across(moves[0].number - 1);
    const corners = [
      [start, 100],
      [start, 100 - 100 * moves[0].best.black_chance],
      ...moves.map(({ number, black_chance }) => [across(number), 100 - 100 * black_chance]),
      [100, 100],
    ];
    const here = across(Math.min(game.position?.moves.length ?? 0, game.fork));
    const dots = moves.map((reviewed) => {
      const verdict = review.verdictOn(reviewed);
      if (!verdict) return undefined;
      const dot = element("i", { "data-verdict": verdict });
      dot.style.left = `${across(reviewed.number)}%`;
      dot.style.bottom = `${100 * reviewed.black_chance}%`;
      return dot;
    });
    const picture = shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      shape("rect", { x: start, width: 100 - start, height: 100 }),
      shape("polygon", { points: corners.join(" ") }),
      shape("path", { class: "even", d: "M0 50H100" }),
      shape("path", { class: "here", d: `M${here} 0V100` }),
    );
    fill(root, [picture, ...dots]);
  }

  return { root, show };
}
