// A packet's text, in its few styles. The console has parsed the markup, so this is text throughout.

import { element } from "./dom.js";

/** @param {import("../types.js").Span[]} spans */
export function richText(spans) {
  return spans.map(({ text, styles }) => element("span", { class: styles.join(" ") }, text));
}
