// The board, played with the mouse, with two taps, or with the arrow keys and Enter.

import { element, fill } from "../shared/dom.js";
import { leaveFocus } from "./controls.js";
import { colourOf } from "./game.js";
import { band, grid, placeOf, pointAt, upTo } from "./grid.js";
import { isForGame } from "../shared/keys.js";
import { inEachLanguage, say } from "../shared/language.js";
import { branches } from "./tree.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { GomokuReview } from "./review.js" */
/** @import { Forbidden, Position } from "../types.js" */

/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {GomokuGame} game
 * @param {GomokuReview} review
 * @param {() => void} aimChanged
 */
export function gomokuBoard(game, review, aimChanged) {
  const root = element("div", { id: "board", role: "group" });
  const winningLine = element("div");
  /** @type {Map<string, HTMLButtonElement>} */
  let buttons = new Map();
  /** @type {Position | undefined} */
  let shown;
  /** The one point that Tab stops at. */
  let cursor = "";
  /** A finger hides its point, so the first tap only aims. */
  let aimed = "";
  /** @type {Forbidden | undefined} the point that has just been tried in vain */
  let refused;
  let byFinger = false;
  inEachLanguage(() => (root.ariaLabel = say("gomoku_board")));
  root.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  root.addEventListener("keydown", (event) => {
    byFinger = false;
    if (event.code !== "Escape") return;
    // It only leaves the board, and not the variation too.
    event.stopPropagation();
    leaveFocus();
  });
  // Only someone who came by keyboard wants the arrow keys to stay on the board.
  root.addEventListener("click", (event) => event.detail && leaveFocus());

  /** @param {string} point */
  function pick(point) {
    cursor = point;
    if (buttons.get(point)?.ariaDisabled === "true") return;
    refused = shown?.forbidden.find((forbidden) => forbidden.point === point);
    if (refused) aimed = "";
    else if (byFinger && aimed !== point) aimed = point;
    else game.play(point);
    aimChanged();
  }

  addEventListener("keydown", (event) => {
    const step = STEPS[event.code];
    const hasFocus = root.contains(document.activeElement);
    if (!step || !shown || !isForGame(event) || (step[0] && !hasFocus)) return;
    event.preventDefault();
    const [column, row] = placeOf(shown, cursor);
    const next = pointAt(shown, column + step[0], row + step[1]);
    focus(hasFocus && buttons.has(next) ? next : cursor);
  });

  /** @param {string} point */
  function focus(point) {
    cursor = point;
    show();
    buttons.get(point)?.focus();
  }

  /** @param {Position} position */
  function layOut(position) {
    const { width, height } = position;
    const points = upTo(height).flatMap((row) =>
      upTo(width).map((column) => pointAt(position, column, row)),
    );
    const button = (/** @type {string} */ point) =>
      element("button", { class: "point", "data-point": point, click: () => pick(point) });
    buttons = new Map(points.map((point) => [point, button(point)]));
    cursor = pointAt(position, Math.floor(width / 2), Math.floor((height - 1) / 2));
    root.style.setProperty("--columns", String(width));
    root.style.setProperty("--rows", String(height));
    fill(root, [
      grid(position),
      winningLine,
      element("div", { class: "points" }, ...buttons.values()),
    ]);
  }

  function show() {
    const { position, hint } = game;
    if (!position) return;
    if (position.width !== shown?.width || position.height !== shown.height) layOut(position);
    if (position !== shown) {
      [aimed, refused] = ["", undefined];
      const line = position.winning_line;
      fill(winningLine, [line.length > 0 && band(position, line)]);
    }
    shown = position;
    const { moves } = position;
    // Before a move that the review finds fault with, the board shows what was better.
    const mistake = review.verdictOn(review.coming) && !hint ? review.coming : undefined;
    const expected =
      mistake?.best.line ?? (game.settings.analysing || hint ? game.engine.expected(moves) : []);
    const isNumbered = game.isAway || !position.to_move || game.settings.paused;
    const fouls = new Map(position.forbidden.map(({ point, foul }) => [point, foul]));
    const tried = branches(game.kept.tree, moves);
    root.classList.toggle("numbered", isNumbered);
    const sequence = [...moves, ...expected];
    root.dataset.mover = position.to_move ?? "";
    for (const [point, button] of buttons) {
      const index = sequence.indexOf(point);
      const isStone = index >= 0 && index < moves.length;
      const isExpected = index >= moves.length && point !== aimed;
      const side = say(`gomoku_${colourOf(index)}`);
      button.dataset.colour = isStone || isExpected ? colourOf(index) : "";
      button.textContent = isExpected || (isStone && isNumbered) ? String(index + 1) : "";
      button.classList.toggle("hundreds", index + 1 >= 100);
      button.classList.toggle("stone", isStone);
      button.classList.toggle("branch", tried.length > 1 && tried.includes(point));
      button.classList.toggle("expected", isExpected);
      button.classList.toggle("last", point === moves.at(-1));
      button.classList.toggle("hinted", point === (hint ?? mistake?.best.move));
      button.classList.toggle("mistake", point === mistake?.move);
      button.classList.toggle("forbidden", fouls.has(point));
      button.classList.toggle("aimed", point === aimed);
      const foul = fouls.get(point);
      button.title = foul ? say("gomoku_forbidden", { point, foul: say(`gomoku_${foul}`) }) : "";
      button.ariaLabel = isStone
        ? say("gomoku_stone", { point, side, number: index + 1 })
        : button.title || point;
      button.ariaDisabled = String(isStone || !game.awaitsHuman);
      button.tabIndex = point === cursor ? 0 : -1;
    }
  }

  return { root, show, focus, aimed: () => aimed, refused: () => refused };
}
