// Who plays, which changes at once, and the forms that begin, load and save a game.

import { saveAs } from "./api.js";
import { choice } from "./dialog.js";
import { element } from "./dom.js";
import { control, field, leaveForm } from "./game-controls.js";
import { rulesOf } from "./gomoku-game.js";
import { upTo } from "./gomoku-grid.js";
import { MILLISECONDS, PLAYERS, USUAL_RULES } from "./gomoku-memory.js";
import { label } from "./language.js";

/** @import { GomokuGame } from "./gomoku-game.js" */

const SIDES = upTo(12).map((extra) => 9 + extra);

/** @param {GomokuGame} game */
function players(game) {
  /**
   * @param {"black" | "white" | "milliseconds"} name
   * @param {[string, Node][]} options
   */
  function setting(name, options) {
    const select = choice(name, options, game.settings[name]);
    select.addEventListener("change", () => game.set({ [name]: select.value }));
    return select;
  }
  /** @param {"black" | "white"} colour */
  const player = (colour) =>
    field(
      `gomoku_${colour}`,
      setting(
        colour,
        PLAYERS.map((name) => [name, label(`gomoku_${name}`)]),
      ),
    );
  const time = setting(
    "milliseconds",
    MILLISECONDS.map((value) => [
      value,
      label("gomoku_seconds", { seconds: Number(value) / 1000 }),
    ]),
  );
  return [player("black"), player("white"), field("gomoku_time", time)];
}

/**
 * @param {GomokuGame} game
 * @param {(problem: unknown) => string} explain
 */
export function gomokuSetup(game, explain) {
  const size = choice(
    "size",
    SIDES.map((side) => [`${side}x${side}`, `${side} × ${side}`]),
    USUAL_RULES.size,
  );
  const rule = choice("rule", [
    ["freestyle", label("gomoku_freestyle")],
    ["standard", label("gomoku_standard")],
  ]);
  const moves = element("input", {
    name: "moves",
    placeholder: "h8h7i7",
    spellcheck: "false",
    autocapitalize: "off",
    required: true,
  });
  const problem = element("p", { class: "problem", role: "alert", hidden: true });
  /** @type {unknown} */
  let refusal;
  let [shownMoves, shownRules] = ["", ""];

  /** @param {string | Blob} record */
  async function begin(record) {
    refusal = undefined;
    try {
      await game.begin({ size: size.value, rule: rule.value }, record);
      moves.value = shownMoves;
      leaveForm();
    } catch (error) {
      refusal = error;
    }
    show();
  }

  /** @type {HTMLInputElement} */
  const file = element("input", {
    type: "file",
    accept: ".psq,.txt",
    hidden: true,
    change() {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (chosen) begin(chosen);
    },
  });
  const save = () => game.position && saveAs("gomoku.psq", new Blob([game.position.psq]));
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    begin(moves.value);
  };
  const newGame = control("new-game", label("game_new"), "N", () => {
    game.settings.paused = false;
    begin("");
  });
  const root = element(
    "form",
    { class: "card", id: "setup", autocomplete: "off", submit },
    element(
      "div",
      { class: "fields" },
      ...players(game),
      field("gomoku_size", size),
      field("gomoku_rule", rule),
      newGame,
    ),
    field("gomoku_moves", moves),
    problem,
    element(
      "div",
      { class: "row" },
      element("button", { id: "load" }, label("gomoku_load")),
      control("open", label("gomoku_open"), "O", () => file.click()),
      control("save", label("gomoku_save"), "S", save),
      file,
    ),
  );

  /** Follows the game, but leaves alone what has been typed or chosen for the next one. */
  function show() {
    problem.hidden = !refusal;
    problem.textContent = refusal ? explain(refusal) : "";
    if (!game.position) return;
    const record = game.position.moves.join("");
    if (moves.value === shownMoves && record !== shownMoves) moves.value = record;
    shownMoves = record;
    const rules = rulesOf(game.position);
    if (JSON.stringify(rules) === shownRules) return;
    shownRules = JSON.stringify(rules);
    rule.value = rules.rule;
    if (game.position.width === game.position.height) size.value = rules.size;
  }

  return { root, show };
}
