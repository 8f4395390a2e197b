// A button of the host's, with its key. The keys lie well away from the players' row of digits.

import { element } from "../shared/dom.js";
import { shortcut } from "../shared/keys.js";
import { label } from "../shared/language.js";

/** @import { Phrase } from "../shared/language.js" */

/**
 * @param {Phrase} phrase
 * @param {string} key a letter, or "Space"
 * @param {() => unknown} click
 */
export function commandButton(phrase, key, click) {
  const button = element(
    "button",
    { id: phrase, "aria-keyshortcuts": key, click },
    label(phrase),
    " ",
    element("kbd", { "aria-hidden": "true" }, key === "Space" ? label("space") : key),
  );
  shortcut(key === "Space" ? key : `Key${key}`, button);
  return button;
}
