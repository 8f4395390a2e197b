// Says how the game stands, and what has just happened.

import { element } from "../shared/dom.js";
import { colourOf } from "./game.js";
import { isPhrase, say } from "./phrases.js";
import { verdictText } from "./review-card.js";
import { isSame } from "./tree.js";

/** @import { Rules } from "./api.js" */
/** @import { gomokuBoard } from "./board.js" */
/** @import { GomokuGame } from "./game.js" */
/** @import { Phrase } from "./phrases.js" */
/** @import { GomokuReview } from "./review.js" */

/** @param {Rules} rules */
export function rulesText({ size, rule }) {
  return `${size.replace("x", " × ")} · ${say(`gomoku_${rule}`)}`;
}

/**
 * @param {GomokuGame} game
 * @param {GomokuReview} review
 * @param {ReturnType<gomokuBoard>} board
 * @param {(problem: unknown) => string} explain
 */
export function gomokuStatus(game, review, board, explain) {
  const headline = element("h1", { id: "turn" });
  const detail = element("p", { id: "detail" });
  const notice = element("p", { id: "notice", class: "note" });

  /** @returns {Phrase} */
  function standing() {
    if (!game.position || (game.engine.problem && game.awaitsMachine)) return "gomoku_waiting";
    if (!game.position.to_move) return game.position.winner ? "gomoku_wins" : "gomoku_draw";
    if (game.awaitsHuman) return "gomoku_to_move";
    return game.awaitsMachine ? "gomoku_thinking" : "paused";
  }

  function remark() {
    const moves = game.position?.moves ?? [];
    const refused = board.refused();
    if (game.engine.problem) return explain(game.engine.problem);
    if (refused) {
      return say("gomoku_forbidden", { point: refused.point, foul: say(`gomoku_${refused.foul}`) });
    }
    if (board.aimed()) return say("gomoku_aimed", { point: board.aimed() });
    if (game.hint) return say("gomoku_hinted", { point: game.hint });
    if (game.wantsHint && game.awaitsHuman) return say("gomoku_seeking");
    const last = game.isInVariation ? undefined : review.of(moves.length);
    for (const reviewed of [review.coming, last]) {
      const verdict = review.verdictOn(reviewed);
      if (reviewed && verdict) return verdictText(reviewed, verdict);
    }
    if (!moves.length) return game.awaitsHuman && !game.isAway ? say("gomoku_first") : "";
    const [side, point] = [say(`gomoku_${colourOf(moves.length - 1)}`), moves[moves.length - 1]];
    const foul = game.position?.foul;
    if (foul) return say("gomoku_fouled", { point, foul: say(`gomoku_${foul}`) });
    const phrase = game.isInVariation ? "gomoku_tried" : "gomoku_last";
    return say(phrase, { number: moves.length, side, point });
  }

  /** They are about the record, so they go when the game leaves it. */
  function notices() {
    const { source, rules } = game.kept;
    if (!source || !isSame(source.moves, game.moves)) return [];
    return source.notices.map((about) => {
      const phrase = `gomoku_${about.kind}`;
      return isPhrase(phrase) ? say(phrase, { ...about, rule: say(`gomoku_${rules.rule}`) }) : "";
    });
  }

  function show() {
    const colour = game.position?.winner ?? game.position?.to_move;
    const phrase = (headline.dataset.standing = standing());
    headline.dataset.colour = colour ?? "";
    headline.textContent = say(phrase, { side: colour ? say(`gomoku_${colour}`) : "" });
    detail.textContent = remark();
    detail.classList.toggle("refused", Boolean(board.refused()));
    notice.textContent = notices().join(" ");
  }

  return { root: element("div", { role: "status" }, headline, detail, notice), show, standing };
}
