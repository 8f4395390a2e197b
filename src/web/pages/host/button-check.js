// Ticks off each seat as the circuit reports its button. Meanwhile a match is in practice.

import { commandButton } from "./command-button.js";
import { element, nameText, region } from "../shared/dom.js";
import { label, say } from "../shared/language.js";
import { SEATS, hasSeat, playerName, seatBadge } from "../shared/wording.js";

/** @import { ServiceStatus } from "../types.js" */

/** @param {import("./orders.js").Orders} orders */
export function buttonCheck(orders) {
  const list = element("ol", { class: "button-check" });
  const root = element(
    "section",
    { id: "check", class: "card", hidden: true },
    element("h2", {}, label("button_check")),
    list,
    element("p", { class: "note" }, label("button_check_help")),
  );
  const draw = region(
    list,
    (/** @type {{ name: string, down: boolean, works: boolean }[]} */ seats) =>
      seats.map(({ name, down, works }, seat) =>
        element(
          "li",
          { class: down ? "down" : works && "works" },
          seatBadge(seat),
          nameText(name),
          say(down ? "check_down" : works ? "check_works" : "check_untried"),
        ),
      ),
  );

  /** @type {ServiceStatus | undefined} */
  let last;
  let seen = 0;
  /** With no match in play there is no practice, and the page alone knows of the check. */
  let openHere = false;

  /** @param {ServiceStatus} desk */
  function show(desk) {
    last = desk;
    const { match, circuit } = desk;
    const open = match?.finished === false ? match.practice !== null : openHere;
    const down = circuit?.seats_down ?? 0;
    // A quick tap can fall between two reports of the state, but the referee counts it.
    seen = open ? seen | down | (match?.practice ?? 0) : 0;
    const opening = open && root.hidden;
    root.hidden = !open;
    toggle.ariaExpanded = String(open);
    draw(
      SEATS.map((seat) => ({
        name: playerName(match?.setup.players, seat),
        down: hasSeat(down, seat),
        works: hasSeat(seen, seat),
      })),
    );
    if (opening) root.scrollIntoView({ block: "nearest" });
  }

  const toggle = commandButton("button_check", "K", () => {
    if (last?.match?.finished === false)
      return orders.give(({ match }) => ({ type: "practice", on: match?.practice === null }));
    openHere = root.hidden;
    if (last) show(last);
  });
  return { root, toggle, show };
}
