// Says how the game stands, and what has just happened.

import { element, nameText, region } from "../shared/dom.js";
import { colourOf } from "./game.js";
import { verdictText } from "./review-card.js";
import { recordOf } from "./source.js";

/** @import { Rules } from "./api.js" */
/** @import { gomokuBoard } from "./board.js" */
/** @import { GomokuGame } from "./game.js" */
/** @import { Source } from "./kept.js" */
/** @import { Phrase } from "../shared/language.js" */
import { isPhrase, say } from "../shared/language.js";
/** @import { GomokuReview } from "./review.js" */

/** @param {Rules} rules */
export function rulesText({ size, rule }) {
  return `${size.replace("x", " × ")} · ${say(`gomoku_${rule}`)}`;
}

/**
 * Black's and white's, if the record names either.
 * @param {Source | undefined} source
 */
export function namesIn(source) {
  const { black_name: black, white_name: white } = source ?? {};
  return black || white ? [black ?? say("gomoku_black"), white ?? say("gomoku_white")] : [];
}

/** @param {Source["result"] | undefined} result */
function resultText(result) {
  if (!result) return "";
  if (!result.winner) return say("gomoku_drawn");
  return say(result.cause ? `gomoku_won_${result.cause}` : "gomoku_won", {
    side: say(`gomoku_${result.winner}`),
  });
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

  const players = element("p", { id: "players" });
  const drawPlayers = region(players, (/** @type {[string[], string]} */ [names, result]) => [
    ...names.map((name, at) => element("span", { "data-colour": colourOf(at) }, nameText(name))),
    result && element("span", { id: "result" }, result),
  ]);

  /** A game that was resigned or agreed drawn is over, unless someone plays on. */
  function resultOffBoard() {
    const isAtRest = game.position?.to_move && !game.isAway && !game.awaitsMachine;
    return isAtRest ? recordOf(game.kept, game.moves)?.result : undefined;
  }

  /** @returns {Phrase} */
  function standing() {
    if (!game.position || (game.engine.problem && game.awaitsMachine)) return "gomoku_waiting";
    if (!game.position.to_move) return game.position.winner ? "gomoku_wins" : "gomoku_draw";
    const result = resultOffBoard();
    if (result) return result.winner ? "gomoku_wins" : "gomoku_drawn";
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
    if (game.position?.only_fouls_left) return say("gomoku_only_fouls_left");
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

  function notices() {
    const { rules } = game.kept;
    return (recordOf(game.kept, game.moves)?.notices ?? []).map((about) => {
      const phrase = `gomoku_${about.kind}`;
      return isPhrase(phrase) ? say(phrase, { ...about, rule: say(`gomoku_${rules.rule}`) }) : "";
    });
  }

  function show() {
    const { position, kept, moves } = game;
    const offBoard = resultOffBoard();
    const colour = offBoard ? offBoard.winner : (position?.winner ?? position?.to_move);
    const [names, result] = [namesIn(kept.source), recordOf(kept, moves)?.result];
    // Otherwise it would only repeat the headline.
    players.hidden = !names.length && !result?.cause;
    drawPlayers([names, resultText(result)]);
    const phrase = (headline.dataset.standing = standing());
    headline.dataset.colour = colour ?? "";
    headline.textContent = say(phrase, { side: colour ? say(`gomoku_${colour}`) : "" });
    detail.textContent = remark();
    detail.classList.toggle("refused", Boolean(board.refused()));
    notice.textContent = notices().join(" ");
  }

  return {
    root: element("div", { role: "status" }, headline, players, detail, notice),
    show,
    standing,
  };
}
