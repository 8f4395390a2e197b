// The board's lines and labels. One unit is the gap between two lines, and a1 is at the bottom left.

import { shape } from "../shared/dom.js";

/** @typedef {{ width: number, height: number }} Size */

const LETTERS = "abcdefghijklmnopqrst";
/** From the outermost line to the board's edge, and to the middle of a label. */
const [MARGIN, LABEL] = [1.1, 0.76];

/**
 * @param {Size} size
 * @param {number} column
 * @param {number} row counted from the top, as on the screen
 */
export function pointAt({ height }, column, row) {
  return `${LETTERS[column]}${height - row}`;
}

/**
 * @param {Size} size
 * @param {string} point
 */
export function placeOf({ height }, point) {
  return [LETTERS.indexOf(point[0]), height - Number(point.slice(1))];
}

/** @param {number} count */
export function upTo(count) {
  return [...Array(count).keys()];
}

/**
 * @param {Size} size
 * @param {Element[]} shapes
 */
function layer({ width, height }, shapes) {
  const viewBox = [-MARGIN, -MARGIN, width - 1 + 2 * MARGIN, height - 1 + 2 * MARGIN].join(" ");
  return shape("svg", { viewBox, "aria-hidden": "true" }, ...shapes);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
function caption(x, y, text) {
  return shape("text", { x, y, dy: "0.35em" }, text);
}

/** @param {Size} size */
export function grid(size) {
  const { width, height } = size;
  const lines = [
    ...upTo(width).map((x) => `M${x} 0V${height - 1}`),
    ...upTo(height).map((y) => `M0 ${y}H${width - 1}`),
  ];
  const inset = Math.min(width, height) < 13 ? 2 : 3;
  const stars = [inset, width - 1 - inset].flatMap((x) =>
    [inset, height - 1 - inset].map((y) => [x, y]),
  );
  if (width % 2 && height % 2) stars.push([(width - 1) / 2, (height - 1) / 2]);
  return layer(size, [
    shape("path", { class: "lines", d: lines.join("") }),
    ...stars.map(([cx, cy]) => shape("circle", { cx, cy, r: 0.09 })),
    ...upTo(width).map((x) => caption(x, height - 1 + LABEL, LETTERS[x])),
    ...upTo(height).map((y) => caption(-LABEL, y, String(height - y))),
  ]);
}

/**
 * It lies under the stones, and shows around them.
 * @param {Size} size
 * @param {string[]} points
 */
export function band(size, points) {
  const places = points.map((point) => placeOf(size, point)).join(" ");
  return layer(size, [shape("polyline", { id: "winning-line", points: places })]);
}
