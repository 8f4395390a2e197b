// A form in a modal dialog, which stays open with the reason if the console refuses it.

import { explain, postOnce } from "./api.js";
import { element } from "./dom.js";
import { say } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Phrase } from "./language.js" */

/**
 * There is only ever one, however often its key is pressed.
 * @param {Phrase} title
 * @param {Phrase} confirm
 * @param {Child[]} content
 * @param {(post: ReturnType<typeof postOnce>) => Promise<unknown>} send
 * @param {Record<string, string | number>} [values] fill the title's gaps
 */
export function openDialog(title, confirm, content, send, values) {
  if (document.querySelector("dialog[open]")) return;
  const post = postOnce();
  const problem = element("p", { class: "problem", role: "alert" });
  const button = element("button", { class: "primary" }, say(confirm));
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    button.disabled = true;
    await send(post).then(
      () => dialog.close(),
      (refusal) => (problem.textContent = explain(refusal)),
    );
    button.disabled = false;
  }
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-label": say(title, values), close: () => dialog.remove() },
    element(
      "form",
      { class: "stack", submit },
      element("h3", {}, say(title, values)),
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
 * Says beside the input what is wrong with its number, and keeps its form from being sent.
 * @param {HTMLInputElement} input has a `min` and a `max`
 * @param {Phrase} [outOfRange]
 */
export function numberProblem(input, outOfRange = "whole_number") {
  const problem = element("span", { class: "problem", role: "alert" });
  const check = () => {
    const { valid, rangeOverflow, rangeUnderflow } = input.validity;
    const phrase = rangeOverflow || rangeUnderflow ? outOfRange : "whole_number";
    const [least, most] = [input.min, input.max].map((end) => Number(end).toLocaleString("en"));
    problem.textContent = valid ? "" : say(phrase, { least, most });
  };
  input.addEventListener("input", check);
  input.addEventListener("invalid", (event) => {
    // The browser's own bubble would be in the browser's language.
    event.preventDefault();
    check();
    input.focus();
  });
  return problem;
}

/**
 * @param {Phrase} caption
 * @param {HTMLInputElement} input
 * @param {Phrase} [outOfRange]
 */
export function numberField(caption, input, outOfRange) {
  return element(
    "label",
    { class: "field" },
    say(caption),
    input,
    numberProblem(input, outOfRange),
  );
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
