// A table whose first column names each row.

import { element } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string[]} headings
 * @param {{ side?: number | null, struck?: boolean, click?: () => unknown, cells: Child[] }[]} rows
 * @param {number} firstFigure the columns from this one on hold numbers
 */
export function table(headings, rows, firstFigure) {
  /** @param {number} column */
  const kind = (column) => column >= firstFigure && "figure";
  const head = headings.map((text, column) =>
    element("th", { scope: "col", class: kind(column) }, text),
  );
  const body = rows.map(({ side, struck, click, cells }) =>
    element(
      "tr",
      { "data-side": side ?? false, class: click && "clickable", click },
      ...cells.map((cell, column) =>
        element(
          column ? "td" : "th",
          { class: kind(column) },
          struck && column ? element("s", {}, cell) : cell,
        ),
      ),
    ),
  );
  return element(
    "div",
    { class: "scrolls" },
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...head)),
      element("tbody", {}, ...body),
    ),
  );
}
