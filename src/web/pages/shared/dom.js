// Builds elements. Strings only ever become text nodes, so a name cannot become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * A function among the attributes listens for the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== undefined) made.setAttribute(name, String(value));
  }
  fill(made, children);
  return made;
}

/**
 * An element of an SVG picture.
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...Child} children
 */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  fill(made, children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Returns a function that refills `parent`, but only when its data or the language has changed:
 * a button that is replaced in mid-click loses the click.
 * @template Data
 * @param {Element} parent
 * @param {(data: Data) => Child[]} draw
 * @returns {(data: Data) => void}
 */
export function region(parent, draw) {
  let drawn = "";
  return (data) => {
    const wanted = JSON.stringify([document.documentElement.lang, data]);
    if (wanted === drawn) return;
    drawn = wanted;
    const focused = parent.contains(document.activeElement) && document.activeElement?.id;
    fill(parent, draw(data));
    if (focused) document.getElementById(focused)?.focus();
  };
}

/**
 * Isolated, so that a right-to-left name does not reorder its neighbours.
 * @param {string} name
 */
export function nameText(name) {
  return element("bdi", { class: "name" }, name);
}
