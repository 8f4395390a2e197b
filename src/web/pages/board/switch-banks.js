// The shield's 24 switches and the LED above each. Both count from the right.

import { element } from "../shared/dom.js";
import { described, label, say } from "../shared/language.js";
import { light } from "./seven-segment.js";

/** @import { BoardView, Contact } from "../types.js" */

const COUNT = 24;
const BANK = 8;
const MEANINGS = /** @type {const} */ ([
  ["23", "switch_nim"],
  ["22", "switch_nim_game"],
  ["21", "switch_check"],
  ["20", "switch_mute"],
  ["19", "switch_from_one"],
  ["18–16", "switch_preset"],
  ["15–8", "switch_nim_heaps"],
  ["14–8", "switch_nim_rules"],
  ["8", "switch_two_way"],
  ["7–0", "switch_seats"],
  ["LED", "led_meanings"],
]);

/** @param {(contact: Contact, closed: boolean) => void} setContact */
export function switchBanks(setContact) {
  const leds = Array.from({ length: COUNT }, () => element("span", { class: "led" }));
  const switches = leds.map((_, number) =>
    described(
      element("button", {
        id: `switch-${number}`,
        class: "switch",
        role: "switch",
        click: ({ target }) => setContact({ switch: number }, target.ariaChecked !== "true"),
      }),
      () => say("switch", { number }),
    ),
  );
  const ways = leds
    .map((led, number) => element("div", { class: "way" }, led, switches[number], String(number)))
    .reverse();
  const banks = [0, 1, 2].map((bank) =>
    element("div", { class: "bank" }, ...ways.slice(bank * BANK, (bank + 1) * BANK)),
  );
  const key = element(
    "details",
    { class: "note" },
    element("summary", {}, label("switch_key")),
    element(
      "dl",
      { class: "switch-key" },
      ...MEANINGS.flatMap(([numbers, meaning]) => [
        element("dt", {}, numbers),
        element("dd", {}, label(meaning)),
      ]),
    ),
  );

  /** @param {BoardView} board */
  function show(board) {
    light(leds, board.leds);
    switches.forEach(
      (one, number) => (one.ariaChecked = String(((board.switches >> number) & 1) === 1)),
    );
  }
  return { root: element("div", { class: "banks" }, ...banks), key, show };
}
