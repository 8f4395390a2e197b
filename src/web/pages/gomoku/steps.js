// Stepping through the game: by buttons, by keys, and in the list of moves.

import { element, region } from "../shared/dom.js";
import { moveButton } from "./controls.js";
import { isForGame } from "../shared/keys.js";
import { described, label, say } from "../shared/language.js";
import { forks } from "./tree.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { GomokuReview } from "./review.js" */

/**
 * @param {GomokuGame} game
 * @param {GomokuReview} review
 * @param {HTMLElement} board has the arrow keys while it has the focus
 */
export function gomokuSteps(game, review, board) {
  const [toStart, toEnd] = [() => game.lookAt([]), () => game.goTo()];
  const [back, forward] = [() => game.step(-1), () => game.step(1)];
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { Home: toStart, End: toEnd, Escape: toEnd, PageUp: back, PageDown: forward };
  /** @type {typeof keys} */
  const arrows = { ArrowLeft: back, ArrowRight: forward };
  addEventListener("keydown", (event) => {
    const act = keys[event.code] ?? (!board.contains(document.activeElement) && arrows[event.code]);
    if (!act || !isForGame(event)) return;
    event.preventDefault();
    act();
  });

  /**
   * @param {"to_start" | "back" | "forward"} id
   * @param {string} sign
   * @param {() => void} click
   */
  const button = (id, sign, click) =>
    described(element("button", { id, click }, sign), () => say(`gomoku_${id}`));
  const backwards = [button("to_start", "«", toStart), button("back", "‹", back)];
  const onward = button("forward", "›", forward);
  const whenAway = [
    element("button", { id: "return", click: toEnd }, label("gomoku_return")),
    element("button", { id: "play-on", click: () => game.playOn() }, label("gomoku_play_on")),
  ];
  const list = element("ol", { id: "move-list", class: "moves" });
  /** @typedef {{ point: string, verdict?: string, isTried: boolean, isFork: boolean }} Listed */
  const drawList = region(list, (/** @type {Listed[]} */ moves) =>
    moves.map(({ point, verdict, isTried, isFork }, at) =>
      moveButton(at + 1, point, {
        id: `move-${at + 1}`,
        "data-verdict": verdict,
        "data-tried": isTried,
        "data-fork": isFork,
        click: () => game.lookAt(game.kept.line.slice(0, at + 1)),
      }),
    ),
  );
  /** @type {Element | undefined} */
  let current;

  function show() {
    const { fork } = game;
    const { tree, line, shown: length } = game.kept;
    const forked = forks(tree, line);
    for (const step of backwards) step.disabled = length === 0;
    onward.disabled = length === line.length;
    for (const action of whenAway) action.disabled = !game.isAway;
    list.ariaLabel = say("gomoku_moves");
    const verdict = (/** @type {number} */ at) => review.verdictOn(review.of(at + 1));
    drawList(
      line.map((point, at) => ({
        point,
        verdict: at < fork ? verdict(at) : undefined,
        isTried: at >= fork,
        isFork: forked.includes(at + 1),
      })),
    );
    const chip = list.querySelectorAll("button")[length - 1];
    if (chip === current) return;
    current?.removeAttribute("aria-current");
    current = chip;
    chip?.setAttribute("aria-current", "step");
    // Only the list scrolls, never the page.
    list.scrollTop = (chip?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  const buttons = element("div", { class: "row", id: "steps" }, ...backwards, onward, ...whenAway);
  return { root: element("div", { class: "stack" }, buttons, list), show };
}
