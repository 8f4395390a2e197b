// A button of the host's, with its key. The keys lie well away from the players' row of digits.

import { element } from "../shared/dom.js";
import { isForGame } from "../shared/keys.js";
import { label } from "../shared/language.js";

/** @import { Phrase } from "../shared/language.js" */

/**
 * @param {Phrase} phrase
 * @param {string} key a letter, or "Space"
 * @param {() => unknown} click
 * @param {boolean} [isQueued] its key counts while the button is disabled, for `click` to look into
 */
export function commandButton(phrase, key, click, isQueued) {
  const button = element(
    "button",
    { id: phrase, "aria-keyshortcuts": key, click },
    label(phrase),
    " ",
    element("kbd", { "aria-hidden": "true" }, key === "Space" ? label("space") : key),
  );
  addEventListener("keydown", (event) => {
    if (event.code !== (key === "Space" ? key : `Key${key}`) || !isForGame(event)) return;
    event.preventDefault();
    if (!event.repeat && (isQueued || !button.disabled)) click();
  });
  return button;
}
