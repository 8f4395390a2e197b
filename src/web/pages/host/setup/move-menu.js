// A button that opens a list of places. A `select` would act on the first arrow key.

import { element, fill } from "../../shared/dom.js";
import { say } from "../../shared/language.js";

/** @typedef {{ name: string, text: string, choose: () => void }} Item */

/**
 * @param {string} name
 * @param {() => Item[]} items
 */
export function moveMenu(name, items) {
  const list = element("div", { role: "menu", "aria-label": say("move") });
  const isOpen = () => list.hasChildNodes();
  function close() {
    button.ariaExpanded = "false";
    fill(list, []);
  }
  function open() {
    const item = (/** @type {Item} */ { name, text, choose }) =>
      element("button", { type: "button", role: "menuitem", name, click: choose }, text);
    button.ariaExpanded = "true";
    fill(list, items().map(item));
    list.querySelector("button")?.focus();
  }
  function leave() {
    button.focus();
    close();
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...list.querySelectorAll("button")];
    const place = buttons.findIndex((one) => one === document.activeElement);
    if (event.key === "Escape" && isOpen()) leave();
    else if (!step) return;
    else if (isOpen()) buttons.at((place + step) % buttons.length)?.focus();
    else open();
    event.preventDefault();
  }

  const button = element(
    "button",
    {
      type: "button",
      name,
      "aria-haspopup": "menu",
      "aria-expanded": "false",
      click: () => (isOpen() ? leave() : open()),
    },
    say("move"),
  );
  return element(
    "div",
    {
      class: "move",
      keydown,
      // Safari gives a clicked button no focus, which would close the list before the click.
      mousedown: (event) => event.preventDefault(),
      focusout: ({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || setTimeout(close),
    },
    button,
    list,
  );
}
