// Who plays, which changes at once, and the forms that begin, load and save a game.

import { saveAs } from "../shared/api.js";
import { choice } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { control, field, leaveForm } from "../shared/game-controls.js";
import { ask, rulesOf } from "./api.js";
import { upTo } from "./grid.js";
import { MILLISECONDS, PLAYERS, USUAL_RULES } from "./memory.js";
import { label } from "../shared/language.js";

/** @import { GomokuGame } from "./game.js" */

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
    ["renju", label("gomoku_renju")],
  ]);
  // A pasted record needs its lines, which an input would run together.
  const moves = element("textarea", {
    name: "moves",
    rows: 2,
    placeholder: "h8h7i7",
    spellcheck: "false",
    autocapitalize: "off",
    required: true,
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      root.requestSubmit();
    },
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
    accept: ".psq,.sgf,.sav,.rec,.txt",
    hidden: true,
    change() {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (chosen) begin(chosen);
    },
  });
  /** @param {"psq" | "sgf"} form */
  async function save(form) {
    const { latest, settings } = game;
    if (!latest) return;
    const options = { ...rulesOf(latest), black: settings.black, white: settings.white };
    // With the console gone, the game is still saved, though without its players.
    const named = await ask("judge", options, latest.moves.join("")).catch(() => latest);
    saveAs(`gomoku.${form}`, new Blob([named[form]]));
  }
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    begin(moves.value);
  };
  const newGame = control("new-game", label("game_new"), "N", () => begin(""));
  const bringBack = element(
    "button",
    { id: "bring-back", type: "button", click: () => game.bringBack() },
    label("gomoku_bring_back"),
  );
  /** @type {HTMLFormElement} */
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
      control("save", label("gomoku_save"), "S", () => save("psq")),
      element(
        "button",
        { id: "save-sgf", type: "button", click: () => save("sgf") },
        label("gomoku_save_sgf"),
      ),
      bringBack,
      file,
    ),
  );

  /** Follows the game, but leaves alone what is being typed, or has been chosen for the next one. */
  function show() {
    const { latest } = game;
    const record = latest?.moves.join("") ?? "";
    const isTyping = document.activeElement === moves && moves.value !== shownMoves;
    if (record !== shownMoves && !isTyping) [moves.value, refusal] = [record, undefined];
    shownMoves = record;
    problem.hidden = !refusal;
    problem.textContent = refusal ? explain(refusal) : "";
    bringBack.hidden = !game.replaced;
    if (!latest) return;
    const rules = rulesOf(latest);
    if (JSON.stringify(rules) === shownRules) return;
    shownRules = JSON.stringify(rules);
    rule.value = rules.rule;
    if (latest.width === latest.height) size.value = rules.size;
  }

  return { root, show };
}
