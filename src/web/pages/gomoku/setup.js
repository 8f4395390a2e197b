// Who plays, which changes at once, and the board and rule of the next game.

import { choice } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { field } from "../shared/game-controls.js";
import { label } from "../shared/language.js";
import { leaveFocus } from "./controls.js";
import { MILLISECONDS, PLAYERS, RULES, SIZES } from "./kept.js";

/** @import { Phrase } from "../shared/language.js" */
/** @import { GomokuGame } from "./game.js" */
/** @import { gomokuRecords } from "./records.js" */

/**
 * @param {GomokuGame} game
 * @param {ReturnType<gomokuRecords>} records
 */
export function gomokuSetup(game, records) {
  /** @type {(() => void)[]} */
  const followers = [];
  let byPointer = false;

  /**
   * @param {"black" | "white" | "milliseconds" | "size" | "rule"} name
   * @param {Phrase} phrase
   * @param {[string, Node | string][]} options
   */
  function setting(name, phrase, options) {
    const select = choice(name, options, game.settings[name]);
    select.addEventListener("change", () => {
      game.set({ [name]: select.value });
      // Or the game's next key would make another choice.
      if (byPointer) select.blur();
    });
    let shown = select.value;
    followers.push(() => {
      // A list that is open must not jump back at each of the machine's moves.
      if (shown !== game.settings[name]) select.value = shown = game.settings[name];
    });
    return field(phrase, select);
  }
  /** @type {() => [string, Node][]} */
  const players = () => PLAYERS.map((name) => [name, label(`gomoku_${name}`)]);
  const seconds = (/** @type {string} */ milliseconds) =>
    label("gomoku_seconds", { seconds: Number(milliseconds) / 1000 });

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    byPointer = false;
    if (event.target instanceof HTMLButtonElement) return;
    // A list's keys are its own, until Esc leaves it.
    event.stopPropagation();
    if (event.code === "Escape" && !event.isComposing) leaveFocus();
  }

  const root = element(
    "section",
    { class: "card", id: "setup", keydown, pointerdown: () => (byPointer = true) },
    element(
      "div",
      { class: "fields" },
      setting("black", "gomoku_black", players()),
      setting("white", "gomoku_white", players()),
      setting(
        "milliseconds",
        "gomoku_time",
        MILLISECONDS.map((time) => [time, seconds(time)]),
      ),
      setting(
        "size",
        "gomoku_size",
        SIZES.map((size) => [size, size.replace("x", " × ")]),
      ),
      setting(
        "rule",
        "gomoku_rule",
        RULES.map((rule) => [rule, label(`gomoku_${rule}`)]),
      ),
      element("button", { id: "begin", click: () => records.begin("") }, label("game_new")),
    ),
    records.root,
  );

  return { root, show: () => followers.forEach((follow) => follow()) };
}
