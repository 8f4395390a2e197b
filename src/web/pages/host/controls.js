// The buttons that run a question. The referee says which of them apply.

import { clueField } from "./clue-field.js";
import { commandButton } from "./command-button.js";
import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { personName, sideName, stepText } from "../shared/wording.js";

/** @import { Action, ServiceStatus, View } from "../types.js" */

/** No bonus part is read and answered this soon after a verdict, so a second one is a double click. */
const DOUBLE_CLICK_MS = 600;

/**
 * @param {(action: Action) => Promise<unknown>} act
 * @param {(match: number) => void} resume
 */
export function hostControls(act, resume) {
  /** @type {ServiceStatus | undefined} */
  let desk;
  /** A verdict is on its way, or has only just been given. */
  let [judging, justJudged] = [false, false];
  let guardTimer = 0;

  /** @param {"right" | "power" | "wrong" | "foul"} verdict */
  async function judge(verdict) {
    const action = desk?.match && judgement(desk.match, verdict);
    if (!action || !clue.isSound()) return;
    clearTimeout(guardTimer);
    judging = justJudged = true;
    showAgain();
    await act(action);
    judging = false;
    showAgain();
    guardTimer = setTimeout(() => {
      justJudged = false;
      showAgain();
    }, DOUBLE_CLICK_MS);
  }
  const showAgain = () => desk && show(desk);

  function takeBack() {
    const step = desk?.match?.can.take_back;
    if (step) act({ type: "take_back", step: step.id });
    else if (desk?.replaced_match) resume(desk.replaced_match);
  }

  const start = commandButton("start", "Space", () => clue.isSound() && act({ type: "start" }));
  const pause = commandButton("pause", "P", () => act({ type: "pause" }));
  const clear = commandButton("clear", "C", () => act({ type: "clear" }));
  const right = commandButton("right", "V", () => judge("right"));
  const wrong = commandButton("wrong", "X", () => judge("wrong"));
  const power = commandButton("power", "B", () => judge("power"));
  const foul = commandButton("penalty", "F", () => judge("foul"));
  const undo = commandButton("undo", "Z", takeBack);
  const redo = commandButton("redo", "Y", () => {
    const step = desk?.match?.can.redo;
    if (step) act({ type: "redo", step: step.id });
  });
  start.className = "primary";
  right.className = power.className = "good";
  wrong.className = foul.className = "bad";

  const clue = clueField(act, start);
  const subject = element("span", { id: "subject", class: "note name" });
  const [undoes, redoes] = ["undoes", "redoes"].map((id) =>
    element("span", { id, class: "note name" }),
  );
  const root = element(
    "div",
    { class: "stack" },
    element("div", { class: "controls" }, start, pause, clear),
    element("div", { class: "controls" }, right, power, wrong, foul),
    element("div", { class: "row spread" }, subject, clue.root),
    element("div", { class: "steps tools" }, undo, undoes, redo, redoes),
  );

  /** @param {ServiceStatus} latest */
  function show(latest) {
    desk = latest;
    const { match, link, replaced_match } = desk;
    const linked = link === "up";
    const bonus = !match?.buzz && !!match?.bonus && !justJudged;
    start.disabled = !linked || !(match?.can.start ?? true);
    clear.disabled = !linked || !(match?.can.clear ?? true);
    pause.disabled = !linked || !match?.can.pause;
    right.disabled = judging || !(match?.can.right || bonus);
    wrong.disabled = judging || !(match?.can.wrong || bonus);
    power.disabled = judging || !match?.can.power || typeof match.buzz?.word === "number";
    foul.disabled = judging || !match?.can.foul;
    power.hidden = (match?.setup.points.power ?? null) === null;
    foul.hidden = match?.setup.rules.early !== "foul" && foul.disabled;
    subject.textContent = subjectOf(match);

    const { take_back: last, redo: next } = match?.can ?? {};
    const isNew = replaced_match && match?.practice === null && !next;
    undoes.textContent = match && last ? stepText(last, match) : isNew ? say("step_new_match") : "";
    redoes.textContent = match && next ? stepText(next, match) : "";
    undo.disabled = !undoes.textContent;
    redo.disabled = !redoes.textContent;
    clue.show(desk);
  }
  return { root, show };
}

/**
 * @param {View} match
 * @param {"right" | "power" | "wrong" | "foul"} verdict
 * @returns {Action | null}
 */
function judgement({ buzz, bonus }, verdict) {
  if (buzz)
    return verdict === "power"
      ? { type: "right", buzz: buzz.id, power: true }
      : { type: verdict, buzz: buzz.id };
  if (!bonus) return null;
  const { part, bounced } = bonus;
  return { type: "bonus", buzz: bonus.buzz, part, bounced, right: verdict === "right" };
}

/**
 * Whom right and wrong would judge. After a late judgement that need not be who is on the stage.
 * @param {View | null} match
 */
function subjectOf(match) {
  if (!match) return say("no_match");
  if (match.finished) return say("rematch");
  if (match.buzz)
    return say("judging", {
      name: personName(match.people[match.buzz.person]),
      number: match.buzz.question,
    });
  if (match.bonus)
    return say("judging_bonus", {
      name: sideName(match.sides, match.bonus.side),
      part: match.bonus.part,
    });
  return say("judging_nobody");
}
