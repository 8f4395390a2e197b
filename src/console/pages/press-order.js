// Every press of the question, with its margin as the circuit timed it.

import { element, nameText, region } from "./dom.js";
import { label, say } from "./language.js";
import { table } from "./table.js";
import { duration, playerName, seatBadge } from "./wording.js";

/** @import { Desk, Press } from "./types.js" */
/** @typedef {{ presses: Press[], names: string[], sides: number[] }} Order */

export function pressOrder() {
  const list = element("div");
  const draw = region(list, drawOrder);
  /** @param {Desk} desk */
  const show = ({ match }) =>
    draw({
      presses: match?.presses ?? [],
      names: match?.setup.players ?? [],
      sides: match?.players.map((player) => player.side) ?? [],
    });
  return {
    root: element(
      "section",
      { id: "presses", class: "card" },
      element("h2", {}, label("press_order")),
      list,
    ),
    show,
  };
}

/** @param {Order} order */
function drawOrder({ presses, names, sides }) {
  if (presses.length === 0) return [element("p", { class: "note" }, say("no_presses"))];
  const rows = presses.map(({ seat, class: outcome, margin }) => ({
    side: sides[seat],
    cells: [
      element("span", { class: "who" }, seatBadge(seat), nameText(playerName(names, seat))),
      say(`press_${outcome}`),
      margin === 0 && outcome !== "tie" ? "—" : `+${duration(margin)}`,
      margin === 0 && outcome !== "tie" ? "—" : margin.toLocaleString("en"),
    ],
  }));
  return [
    table(
      [say("heading_player"), say("heading_outcome"), say("heading_margin"), say("heading_cycles")],
      rows,
      2,
    ),
  ];
}
