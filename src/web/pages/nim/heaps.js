// The heaps as rows of stones, which are marked with the pointer or the arrow keys.

import { element, region } from "../shared/dom.js";
import { isForGame } from "../shared/keys.js";
import { say } from "../shared/language.js";

/** @import { NimGame } from "./game.js" */
/** @import { Take } from "../types.js" */

/** @param {number} heap */
export function heapName(heap) {
  return "ABCDEFGH"[heap];
}

/** @param {Take} move */
export function moveGaps({ heap, take }) {
  return { heap: heapName(heap), take };
}

/** @param {number} heap */
export function heapBadge(heap) {
  return element("span", { class: "seat" }, heapName(heap));
}

/** @param {NimGame} game */
export function nimHeaps(game) {
  /** @param {Take} move */
  function stone(move) {
    const isMarked = game.marked?.heap === move.heap && move.take <= game.marked.take;
    const confirms = isMarked && move.take === game.marked?.take;
    return element("button", {
      class: "stone",
      tabindex: -1,
      "aria-label": say("nim_take_from", moveGaps(move)),
      "aria-pressed": String(isMarked),
      disabled: !game.awaitsPlayer || move.take > game.mostFrom(move.heap),
      click: () => (confirms ? game.play() : game.mark(move)),
    });
  }

  /**
   * @param {number} count
   * @param {number} heap
   */
  function row(count, heap) {
    const { last } = game.position;
    const stones = Array.from({ length: count }, (_, at) => stone({ heap, take: count - at }));
    const gone = Array.from({ length: last?.heap === heap ? last.take : 0 }, () =>
      element("span", { class: "stone gone" }),
    );
    return element(
      "li",
      { class: "heap", "data-side": heap },
      heapBadge(heap),
      element("b", { class: "count" }, String(count)),
      element("div", { class: "stones" }, ...stones, ...gone),
    );
  }

  /** @param {1 | -1} direction */
  function markNextHeap(direction) {
    const stocked = game.position.heaps.flatMap((count, heap) => (count ? [heap] : []));
    const place = game.marked ? stocked.indexOf(game.marked.heap) + direction : 0;
    game.mark({ heap: stocked.at(place % stocked.length) ?? 0, take: 1 });
  }

  /** @param {1 | -1} more */
  function markMore(more) {
    if (game.marked) game.mark({ ...game.marked, take: game.marked.take + more });
    else markNextHeap(1);
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const arrows = {
    ArrowDown: () => markNextHeap(1),
    ArrowUp: () => markNextHeap(-1),
    ArrowLeft: () => markMore(1),
    ArrowRight: () => markMore(-1),
  };
  addEventListener("keydown", (event) => {
    const arrow = arrows[event.code];
    if (!arrow || !isForGame(event) || !game.awaitsPlayer) return;
    event.preventDefault();
    arrow();
  });

  const root = element("ol", { id: "heaps" });
  const draw = region(root, () => game.position.heaps.map(row));
  return { root, show: () => draw([game.position, game.variant, game.marked, game.awaitsPlayer]) };
}
