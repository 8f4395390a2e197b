// Adds points to a side, or takes them away.

import { choice, field, numberField, openDialog } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { MOST_POINTS, sideName } from "../shared/wording.js";

/**
 * @param {import("../types.js").View} match
 * @param {number} [chosen] the side, if the host has already picked one
 */
export function openAdjustment({ sides }, chosen) {
  const side = choice(
    "side",
    sides.map((_, index) => [String(index), sideName(sides, index)]),
    String(chosen),
  );
  const points = element("input", {
    name: "points",
    type: "number",
    min: -MOST_POINTS,
    max: MOST_POINTS,
    required: true,
    autofocus: chosen !== undefined,
  });
  const fields = [
    field("heading_who", side),
    numberField("adjust_points", points, "error_bad_points"),
  ];
  openDialog("adjust", "apply", fields, (post) =>
    post("action", { type: "adjust", side: Number(side.value), points: points.valueAsNumber }),
  );
}
