// The second click of a double click does nothing, since the first may have put something new there.

/** Not every browser counts taps, so these stand in for the system's own settings. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [500, 40];

/** @param {(target: Element) => boolean} [isMeant] whether a second click there is a step of its own */
export function ignoreSecondClicks(isMeant) {
  /** @type {PointerEvent | undefined} */
  let last;
  let isSecondTap = false;
  /** @param {PointerEvent} event */
  function land(event) {
    isSecondTap =
      event.pointerType === "touch" &&
      !!last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PIXELS;
    // A player's finger on the virtual board is no part of the host's taps.
    if (!isOnBoard(event)) last = event;
  }
  /** @param {MouseEvent} event */
  function click(event) {
    const isSecond = event.detail > 1 || (event.detail === 1 && isSecondTap);
    if (!isSecond || isOnBoard(event)) return;
    if (event.target instanceof Element && isMeant?.(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("pointerdown", land, true);
  addEventListener("click", click, true);
}

/** @param {Event} event */
function isOnBoard({ target }) {
  return target instanceof Element && !!target.closest(".circuit-board");
}
