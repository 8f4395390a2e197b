// What the page's controls have in common.

import { element } from "../shared/dom.js";
import { colourOf } from "./game.js";

/** @import { Attributes } from "../shared/dom.js" */

export function leaveFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/**
 * Where a click may put something else under the pointer, the second of a double click does nothing,
 * wherever it lands.
 * @param {string} selector of such places
 */
export function ignoreSecondClicksAfter(selector) {
  let isGuarded = false;
  /** @param {MouseEvent} event */
  function click(event) {
    if (event.detail === 1) {
      isGuarded = event.target instanceof Element && Boolean(event.target.closest(selector));
    } else if (event.detail > 1 && isGuarded) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener("click", click, true);
}

/**
 * @param {number} number from 1
 * @param {string} point
 * @param {Attributes} attributes
 */
export function moveButton(number, point, attributes) {
  const all = { "data-colour": colourOf(number - 1), ...attributes };
  return element("li", {}, element("button", all, element("small", {}, String(number)), point));
}
