// The engine's evaluation and main line.

import { element, region } from "../shared/dom.js";
import { colourOf } from "./game.js";
import { label, say } from "../shared/language.js";

/** @import { Thought } from "./engine.js" */
/** @import { GomokuGame } from "./game.js" */
/** @import { GomokuReview } from "./review.js" */

/**
 * 100 % would claim a win that the engine has not found.
 * @param {number} chance
 */
export function percent(chance) {
  return Math.min(99, Math.max(1, Math.round(100 * chance)));
}

/** @param {Thought} thought */
function evaluation({ forced_win, black_chance, after }) {
  if (forced_win) {
    const side = say(`gomoku_${forced_win.winner}`);
    return say("gomoku_forced", { side, number: after + forced_win.in });
  }
  const black = percent(black_chance);
  return say("gomoku_chances", { black, white: 100 - black });
}

/**
 * @param {GomokuGame} game
 * @param {GomokuReview} review
 */
export function gomokuView(game, review) {
  const scale = element("div", { id: "scale" }, element("div"));
  const words = element("div", { class: "stack" });
  const draw = region(words, (/** @type {Thought | undefined} */ thought) => {
    if (!thought) return [element("p", { class: "note" }, say("gomoku_no_view"))];
    const { line, after, depth } = thought;
    const steps = line.map((point, at) =>
      element(
        "li",
        { "data-colour": colourOf(after + at) },
        element("small", {}, String(after + at + 1)),
        element("b", {}, point),
      ),
    );
    const nodes = thought.nodes.toLocaleString(document.documentElement.lang);
    return [
      element("p", { id: "evaluation" }, evaluation(thought)),
      element("ol", { id: "main-line", "aria-label": say("gomoku_line") }, ...steps),
      thought.nodes > 0 &&
        element("p", { class: "note" }, say("gomoku_effort", { number: after + 1, depth, nodes })),
    ];
  });

  function show() {
    const { coming } = review;
    const reviewed = coming && { ...coming.best, after: coming.number - 1 };
    const thought = game.position?.to_move ? (game.engine.thought ?? reviewed) : undefined;
    scale.hidden = !thought;
    scale.style.setProperty("--black", String(thought?.black_chance ?? 0.5));
    draw(thought);
  }

  const heading = element("h2", {}, label("gomoku_view"));
  return { root: element("section", { class: "card", id: "view" }, heading, scale, words), show };
}
