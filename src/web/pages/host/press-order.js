// Every press of the question, with its margin as the circuit timed it.

import { element, nameText, region } from "../shared/dom.js";
import { label, say } from "../shared/language.js";
import { table } from "../shared/table.js";
import { margin, playerName, seatBadge, uncertainty } from "../shared/wording.js";

/** @import { ServiceStatus, Press, RoomStatus } from "../types.js" */
/** @typedef {{ presses: Press[], names: string[], sides: number[], doubts: number[] }} Order */

export function pressOrder() {
  const list = element("div");
  const draw = region(list, drawOrder);
  /**
   * @param {ServiceStatus} desk
   * @param {RoomStatus | null} room
   */
  const show = ({ match }, room) =>
    draw({
      presses: match?.presses ?? [],
      doubts:
        match?.presses.map(({ seat }, _, [first]) => uncertainty(room, seat, first.seat)) ?? [],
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
function drawOrder({ presses, names, sides, doubts }) {
  if (presses.length === 0) return [element("p", { class: "note" }, say("no_presses"))];
  const rows = presses.map(({ seat, class: outcome, margin: cycles }, place) => {
    const isFirst = cycles === 0 && outcome !== "tie";
    return {
      side: sides[seat],
      cells: [
        element("span", { class: "who" }, seatBadge(seat), nameText(playerName(names, seat))),
        say(`press_${outcome}`),
        isFirst ? "—" : `+${margin(cycles, doubts[place])}`,
        isFirst || doubts[place] ? "—" : cycles.toLocaleString("en"),
      ],
    };
  });
  return [
    table(
      [say("heading_player"), say("heading_outcome"), say("heading_margin"), say("heading_cycles")],
      rows,
      2,
    ),
  ];
}
