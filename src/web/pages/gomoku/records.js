// Loads a game from pasted text or a file, and saves it.

import { Refusal, saveAs } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { control, field, leaveForm } from "../shared/game-controls.js";
import { ask } from "./api.js";
import { label, say } from "./phrases.js";

/** @import { GomokuGame } from "./game.js" */

/**
 * @param {GomokuGame} game
 * @param {(problem: unknown) => string} explain
 */
export function gomokuRecords(game, explain) {
  let hadFocus = false;
  /** @type {HTMLTextAreaElement} a pasted record needs its lines, which an input would run together */
  const moves = element("textarea", {
    name: "moves",
    rows: 2,
    placeholder: "h8h7i7",
    spellcheck: "false",
    autocapitalize: "off",
    required: true,
    // A phone's keyboard may paste as if it typed, so the first click selects all too.
    paste: () => moves.select(),
    pointerdown: () => (hadFocus = document.activeElement === moves),
    click: () => !hadFocus && moves.selectionStart === moves.selectionEnd && moves.select(),
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      root.requestSubmit();
    },
  });
  const problem = element("p", { class: "problem", role: "alert", hidden: true });
  /** @type {unknown} */
  let refusal;
  let shownMoves = "";

  /** @param {unknown} error */
  function refuse(error) {
    refusal = error;
    show();
    problem.scrollIntoView({ block: "nearest" });
  }

  /** @param {string | Blob} record */
  function begin(record) {
    refusal = undefined;
    const begun = () => {
      moves.value = shownMoves;
      leaveForm();
    };
    game.begin(record).then(begun, refuse);
  }

  /** @type {HTMLInputElement} */
  const file = element("input", {
    type: "file",
    accept: ".psq,.sgf,.rif,.sav,.rec,.txt",
    hidden: true,
    change() {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (chosen) begin(chosen);
    },
  });

  /** @param {"psq" | "sgf"} form */
  async function save(form) {
    const { position, isAway, kept, settings } = game;
    const options = { ...kept.rules, black: settings.black, white: settings.white };
    const named = await ask("judge", options, kept.moves.join("")).catch((error) =>
      // With the console gone, the game on the board is still saved, though without its players.
      position && !isAway ? position : refuse(error),
    );
    if (named) saveAs(`gomoku.${form}`, new Blob([named[form]]));
  }

  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    begin(moves.value);
  };
  /** @type {HTMLFormElement} */
  const root = element(
    "form",
    { class: "stack", autocomplete: "off", submit },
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
      file,
    ),
  );

  /** Follows the game, but leaves alone what is being typed. */
  function show() {
    const record = game.moves.join("");
    const isInUse = document.activeElement === moves;
    if (record !== shownMoves && !(isInUse && moves.value !== shownMoves)) {
      [moves.value, refusal] = [record, undefined];
      if (isInUse) moves.select();
    }
    shownMoves = record;
    const isOffBoard = refusal instanceof Refusal && refusal.record?.flaw === "off_board";
    const advice = isOffBoard ? ` ${say("gomoku_size_assumed")}` : "";
    problem.hidden = !refusal;
    problem.textContent = refusal ? explain(refusal) + advice : "";
  }

  return { root, show, begin };
}
