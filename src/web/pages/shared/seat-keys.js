// Keys 1 to 8, which count whichever of the console's windows has the keyboard.

import { isForPlayer } from "./keys.js";
import { otherPages } from "./other-pages.js";

/** @typedef {(seat: number, key: string, down: boolean) => void} SeatKey */

const TOPIC = "seat-keys";
/** A page may close without a word, so the wall keeps asking which are there. */
const ROLL_CALL_MS = 500;

/** @param {SeatKey} change */
function watchKeyboard(change) {
  /** @type {Map<string, number>} */
  const held = new Map();
  /** @param {string} key */
  function release(key) {
    const seat = held.get(key);
    held.delete(key);
    if (seat !== undefined) change(seat, key, false);
  }
  addEventListener("keydown", (event) => {
    const digit = event.code.match(/^(?:Digit|Numpad)([1-8])$/)?.[1];
    if (!digit || !isForPlayer(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, Number(digit) - 1);
    change(Number(digit) - 1, event.code, true);
  });
  addEventListener("keyup", ({ code }) => release(code));
  // A key that is let go in another window sends no keyup here.
  for (const type of ["blur", "pagehide"])
    addEventListener(type, () => [...held.keys()].forEach(release));
}

/**
 * For a page with the virtual board: its own keys, and those that the wall passes on.
 * @param {SeatKey} change
 */
export function takeSeatKeys(change) {
  watchKeyboard(change);
  const id = Math.random();
  const tell = otherPages(TOPIC, ({ rollCall, taker, seat, key, down }) => {
    if (rollCall) tell({ present: id });
    else if (key && (taker === id || !down)) change(seat, key, down);
  });
  tell({ present: id });
}

/** For a page with no control. Only one page takes each key, or one tap could count twice. */
export function passSeatKeysOn() {
  /** @type {number | undefined} */
  let taker;
  /** @type {number[]} */
  let answers = [];
  const tell = otherPages(TOPIC, ({ present }) => {
    if (!present) return;
    answers.push(present);
    taker ??= present;
  });
  function callRoll() {
    if (taker && !answers.includes(taker)) taker = answers[0] ?? taker;
    answers = [];
    tell({ rollCall: true });
  }
  callRoll();
  setInterval(callRoll, ROLL_CALL_MS);
  watchKeyboard((seat, key, down) => tell({ taker, seat, key, down }));
}
