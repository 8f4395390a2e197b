// The review: its progress, its graph, and the moves that it finds fault with.

import { element, region } from "../shared/dom.js";
import { control } from "../shared/game-controls.js";
import { colourOf } from "./game.js";
import { gomokuGraph } from "./graph.js";
import { percent } from "./view.js";
import { label, say } from "../shared/language.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { GomokuReview } from "./review.js" */
/** @import { ReviewedMove } from "../types.js" */

const SHOWN_MOVES = 9;

/**
 * @param {ReviewedMove} reviewed
 * @param {"losing" | "blunder" | "missed_win"} verdict
 */
export function verdictText({ number, move, best }, verdict) {
  const colour = colourOf(number - 1);
  const chance = percent(colour === "black" ? best.black_chance : 1 - best.black_chance);
  const advice =
    best.forced_win?.winner === colour
      ? say("gomoku_would_win", { point: best.move, number: number - 1 + best.forced_win.in })
      : say("gomoku_would_keep", { point: best.move, chance });
  return say(`gomoku_${verdict}`, { number, side: say(`gomoku_${colour}`), point: move, advice });
}

/**
 * @param {GomokuGame} game
 * @param {GomokuReview} review
 * @param {(problem: unknown) => string} explain
 */
export function gomokuReviewCard(game, review, explain) {
  const startText = document.createTextNode("");
  const start = control("start-review", startText, "R", () =>
    review.isRunning ? review.stop() : review.start(),
  );
  const progress = element("progress");
  const remark = element("p", { class: "note", id: "review-remark", role: "status" });
  const graph = gomokuGraph(game, review);
  const findings = element("div", { id: "findings" });
  const drawFindings = region(findings, (/** @type {[ReviewedMove[], unknown]} */ [moves]) =>
    moves.map((reviewed) => {
      const verdict = review.verdictOn(reviewed) ?? "blunder";
      const line = reviewed.best.line.slice(0, SHOWN_MOVES).join(" ");
      const click = () => {
        game.goTo(reviewed.number - 1);
        document.getElementById("board")?.scrollIntoView({ block: "nearest" });
      };
      return element(
        "button",
        { id: `finding-${reviewed.number}`, "data-verdict": verdict, click },
        verdictText(reviewed, verdict),
        element("small", {}, say("gomoku_its_line", { line })),
      );
    }),
  );

  /** @param {number} length */
  function remarkText(length) {
    const { found, problem, isRunning } = review;
    const count = { number: found?.moves.length ?? 0, length };
    if (problem) return explain(problem);
    if (isRunning) return say("gomoku_reviewing", count);
    if (!found) return say("gomoku_no_review");
    if (!found.done) return say("gomoku_review_stopped", count);
    return say(found.losing_move ? "gomoku_reviewed" : "gomoku_no_losing_move");
  }

  function show() {
    const { found, isRunning } = review;
    const length = game.moves.length;
    startText.data = say(isRunning ? "gomoku_stop_review" : "gomoku_review");
    start.disabled = length === 0;
    start.classList.toggle("primary", game.isOver && !found && !isRunning);
    progress.hidden = !isRunning;
    progress.value = (found?.moves.length ?? 0) / (length || 1);
    progress.ariaLabel = remark.textContent = remarkText(length);
    graph.show();
    const marked = found?.moves.filter((reviewed) => review.verdictOn(reviewed)) ?? [];
    const isLosing = (/** @type {ReviewedMove} */ { number }) => number === found?.losing_move;
    marked.sort((one, other) => Number(isLosing(other)) - Number(isLosing(one)));
    drawFindings([marked, found?.losing_move]);
  }

  const root = element(
    "section",
    { class: "card", id: "review" },
    element("h2", {}, label("gomoku_review")),
    element("div", { id: "review-head" }, start, element("div", {}, remark, progress)),
    graph.root,
    findings,
  );
  return { root, show };
}
