// The form that begins a game of Nim.

import { choice } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { control, field, leaveForm } from "../shared/game-controls.js";
import { inEachLanguage, label, say } from "../shared/language.js";

/** @import { Phrase } from "../shared/language.js" */
/** @import { NimGame } from "./game.js" */

const MOST_HEAPS = 8;
/** The circuit takes 255, but so many stones would not fit a screen. */
const MOST_STONES = 31;

/**
 * @param {string} text
 * @returns {number[] | undefined} its numbers, if they are all sizes of a heap
 */
function readCounts(text) {
  const words = text.normalize("NFKC").match(/[^\s,;、]+/g) ?? [];
  const isCount = (/** @type {string} */ word) =>
    /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= MOST_STONES;
  return words.every(isCount) ? words.map(Number) : undefined;
}

function dealtHeaps() {
  const upTo = (/** @type {number} */ most) => 1 + Math.floor(Math.random() * most);
  return Array.from({ length: 2 + upTo(MOST_HEAPS - 2) }, () => upTo(12));
}

/** @param {NimGame} game */
export function nimSetup(game) {
  const heaps = element("input", { name: "heaps", value: "3 4 5", maxlength: 80 });
  const limit = element("input", { name: "max_take", inputmode: "numeric", maxlength: 8 });
  const ending = choice("ending", [
    ["normal", label("nim_normal")],
    ["misere", label("nim_misere")],
  ]);
  const first = choice("first", [
    ["you", label("nim_you")],
    ["circuit", label("nim_circuit")],
  ]);
  const problem = element("p", { class: "problem", role: "alert", hidden: true });
  /** @type {Phrase} */
  let fault = "nim_bad_heaps";
  const showFault = () =>
    (problem.textContent = say(fault, { heaps: MOST_HEAPS, stones: MOST_STONES }));
  inEachLanguage(showFault);
  inEachLanguage(() => (limit.placeholder = say("nim_no_limit")));

  function begin() {
    const [counts, limits] = [readCounts(heaps.value), readCounts(limit.value)];
    const heapsFit = counts && counts.length >= 1 && counts.length <= MOST_HEAPS;
    problem.hidden = Boolean(heapsFit && limits && limits.length <= 1);
    fault = heapsFit ? "nim_bad_limit" : "nim_bad_heaps";
    showFault();
    if (!counts || !limits || !problem.hidden) return;
    leaveForm();
    game.begin(
      { heaps: counts, turn: first.value === "you" ? "you" : "circuit" },
      { misere: ending.value === "misere", max_take: limits[0] ?? null },
    );
  }

  const deal = () => {
    heaps.value = dealtHeaps().join(" ");
    begin();
  };
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    begin();
  };
  const newGame = control("new-game", label("game_new"), "N");
  const dealer = control("deal", label("nim_deal"), "D", deal);
  const root = element(
    "form",
    { class: "card", autocomplete: "off", submit },
    element(
      "div",
      { class: "fields" },
      field("nim_heaps", heaps),
      field("nim_last_stone", ending),
      field("nim_limit", limit),
      field("nim_first", first),
    ),
    problem,
    element("div", { class: "row" }, newGame, dealer),
  );
  return { root, begin };
}
