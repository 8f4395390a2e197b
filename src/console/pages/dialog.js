// A form in a modal dialog, which stays open with the reason if the console refuses it.

import { explain } from "./api.js";
import { element } from "./dom.js";
import { say } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Phrase } from "./language.js" */

/**
 * @param {Phrase} title
 * @param {Phrase} confirm
 * @param {Child[]} content
 * @param {() => Promise<unknown>} send
 */
export function openDialog(title, confirm, content, send) {
  const problem = element("p", { class: "problem", role: "alert" });
  const button = element("button", { class: "primary" }, say(confirm));
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    button.disabled = true;
    await send().then(
      () => dialog.close(),
      (refusal) => (problem.textContent = explain(refusal)),
    );
    button.disabled = false;
  }
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-label": say(title), close: () => dialog.remove() },
    element(
      "form",
      { class: "stack", submit },
      element("h3", {}, say(title)),
      ...content,
      problem,
      element(
        "div",
        { class: "row" },
        button,
        element("button", { type: "button", click: () => dialog.close() }, say("cancel")),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {Phrase} caption
 * @param {HTMLElement} control
 */
export function field(caption, control) {
  return element("label", { class: "field" }, say(caption), control);
}

/**
 * @param {string} name
 * @param {[value: string, text: Child][]} options
 * @param {string} [chosen]
 */
export function choice(name, options, chosen) {
  return element(
    "select",
    { name },
    ...options.map(([value, text]) =>
      element("option", { value, selected: value === chosen }, text),
    ),
  );
}
