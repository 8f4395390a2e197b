// The value of the clue, which the console keeps with its question.

import { numberProblem } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { MOST_POINTS } from "../shared/wording.js";

/** @import { Action, Clue, ServiceStatus } from "../types.js" */

/**
 * @param {(action: Action) => void} act
 * @param {HTMLElement} start is clicked by Space, as it is outside the field
 */
export function clueField(act, start) {
  /** @type {Clue | null} */
  let clue = null;
  let shown = "";
  /** @type {HTMLInputElement} */
  const input = element("input", {
    id: "clue",
    class: "amount",
    type: "number",
    min: 0,
    max: MOST_POINTS,
    change() {
      const value = input.value ? input.valueAsNumber : null;
      if (clue && input.validity.valid) act({ type: "clue_value", question: clue.question, value });
    },
    // While it has the focus, the players' digits would land in it.
    keydown(/** @type {KeyboardEvent} */ event) {
      if (!["Enter", "Escape", " "].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Escape") reset();
      if (!input.reportValidity()) return;
      input.blur();
      if (event.key === " " && !event.repeat) start.click();
    },
  });
  const caption = element("span");
  const root = element(
    "label",
    { class: "row note", hidden: true },
    caption,
    input,
    numberProblem(input),
  );

  function reset() {
    input.value = String(clue?.value ?? "");
    input.dispatchEvent(new Event("input"));
  }

  /** @param {ServiceStatus} desk */
  function show({ match, match_id }) {
    clue = match && !match.finished ? match.clue : null;
    root.hidden = !clue;
    caption.textContent = say("clue_value_of", { number: clue?.question ?? "" });
    input.placeholder = String(match?.setup.points.right);
    const latest = JSON.stringify([match_id, clue]);
    if (latest !== shown && document.activeElement !== input) reset();
    shown = latest;
  }
  return { root, show, isSound: () => input.reportValidity() };
}
