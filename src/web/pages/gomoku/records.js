// Loads a game from pasted text or a file, and saves it.

import { Refusal, saveAs } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { control, field, leaveForm } from "../shared/game-controls.js";
import { label, say } from "../shared/language.js";
import { ask } from "./api.js";
import { optionsFor } from "./source.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { KeptGame } from "./kept.js" */

/**
 * How many games its record has, if there are several.
 * @param {KeptGame} kept
 */
function gamesInRecord({ source }) {
  for (const notice of source?.notices ?? []) {
    if (notice.kind === "first_game_of") return notice.number;
    if (notice.kind === "game_of") return notice.games;
  }
}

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
  /** @type {{ record: string | Blob, kept: KeptGame } | undefined} the last to be loaded */
  let loaded;

  /** @param {unknown} error */
  function refuse(error) {
    refusal = error;
    show();
    problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string | Blob} record
   * @param {number} [number] of one of its games
   */
  function begin(record, number) {
    refusal = undefined;
    const before = game.kept;
    const begun = () => {
      // Another order may have overtaken this one.
      if (game.kept === before) return;
      loaded = { record, kept: game.kept };
      moves.value = shownMoves;
      gameNumber.value = String(number ?? 1);
      show();
      if (!number) leaveForm();
    };
    game.begin(record, number).then(begun, refuse);
  }

  /** @type {HTMLInputElement} */
  const gameNumber = element("input", {
    name: "game",
    type: "number",
    min: 1,
    required: true,
    change() {
      if (loaded && gameNumber.reportValidity()) begin(loaded.record, gameNumber.valueAsNumber);
    },
    keydown: (/** @type {KeyboardEvent} */ { key }) =>
      ["Enter", "Escape"].includes(key) && gameNumber.blur(),
  });
  const picker = element(
    "label",
    { id: "picker", class: "row note" },
    label("gomoku_game_number"),
    gameNumber,
  );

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
    const { position, isAway, kept } = game;
    const options = optionsFor(kept, kept.moves);
    const named = await ask("judge", options, kept.moves.join("")).catch((error) =>
      // With the console gone, the game on the board is still saved.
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
    const games = loaded?.kept === game.kept && gamesInRecord(game.kept);
    picker.hidden = !games;
    gameNumber.max = String(games || 1);
    const isOffBoard = refusal instanceof Refusal && refusal.record?.flaw === "off_board";
    const advice = isOffBoard ? ` ${say("gomoku_size_assumed")}` : "";
    problem.hidden = !refusal;
    problem.textContent = refusal ? explain(refusal) + advice : "";
  }

  return { root, picker, show, begin };
}
