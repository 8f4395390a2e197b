// Decides which key presses are meant for the game.

/** A control also keeps the focus after a click, but then Space must still start the clock. */
let reachedByTab = false;
addEventListener("keydown", (event) => (reachedByTab ||= event.code === "Tab"));
addEventListener("pointerdown", () => (reachedByTab = false));
addEventListener("close", () => (reachedByTab = false), true);

/**
 * Whether the key works the control that someone has moved to with Tab.
 * @param {KeyboardEvent} event
 */
export function isForControl(event) {
  const onControl = event.target instanceof Element && event.target.matches("button, summary");
  return reachedByTab && onControl && ["Space", "Enter"].includes(event.code);
}

/**
 * False while someone types, and for the browser's own shortcuts.
 * @param {KeyboardEvent} event
 */
export function isForGame(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  if (isForControl(event) || document.querySelector("dialog[open]")) return false;
  if (!(event.target instanceof Element)) return true;
  // A list keeps the focus after a choice, and would take a game's letter for another choice.
  if (event.target.matches(".game select")) return event.code.startsWith("Key");
  return !event.target.matches("input, textarea, select");
}

/**
 * Makes a key click a button.
 * @param {string} code the key's place on the keyboard, whatever the layout
 * @param {HTMLElement} button
 */
export function shortcut(code, button) {
  addEventListener("keydown", (event) => {
    if (event.code !== code || !isForGame(event)) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });
}
