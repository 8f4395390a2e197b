// Brings a player from the bench into a teammate's seat.

import { choice, field, openDialog } from "../shared/dialog.js";
import { element, fill } from "../shared/dom.js";
import { personName, sideName } from "../shared/wording.js";

/** @param {import("../types.js").View} match */
export function openSubstitution({ setup, people, players, sides }) {
  const bench = setup.bench.flatMap(({ person }) => (person === undefined ? [] : [people[person]]));
  const coming = choice(
    "person",
    bench.map((one) => [String(one.person), `${personName(one)} (${sideName(sides, one.side)})`]),
  );
  const going = choice("seat", []);
  const listSeats = () =>
    fill(
      going,
      sides[bench[coming.selectedIndex].side].seats.map((seat) =>
        element("option", { value: seat }, `${seat + 1} · ${personName(players[seat])}`),
      ),
    );
  coming.addEventListener("change", listSeats);
  listSeats();
  const fields = [field("substitute_in", coming), field("substitute_out", going)];
  openDialog("substitute", "apply", fields, (post) =>
    post("action", { type: "substitute", seat: Number(going.value), person: Number(coming.value) }),
  );
}
