// The controls that the games' pages share. They last as long as the page does.

import { element } from "./dom.js";
import { shortcut } from "./keys.js";
import { label } from "./language.js";

/** @import { Phrase } from "./language.js" */

/**
 * A button with a key. Without `click`, it submits its form.
 * @param {string} id
 * @param {Node} text
 * @param {string} key
 * @param {() => void} [click]
 */
export function control(id, text, key, click) {
  const type = click ? "button" : "submit";
  const button = element("button", { id, type, click }, text, element("kbd", {}, key));
  shortcut(key.length === 1 ? `Key${key}` : key, button);
  return button;
}

/**
 * @param {Phrase} phrase
 * @param {HTMLElement} input
 */
export function field(phrase, input) {
  return element("label", { class: "field" }, label(phrase), input);
}

/** While a field has the focus, the game's keys are its own. */
export function leaveForm() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  scrollTo(0, 0);
}
