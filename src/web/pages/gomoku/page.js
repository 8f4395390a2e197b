// Gomoku between any two of human and machine, beside what the engine makes of it.

import { Refusal, explain } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { control } from "../shared/game-controls.js";
import { inEachLanguage, label, say } from "../shared/language.js";
import { shell } from "../shared/shell.js";
import { gainControl } from "../shared/unlock.js";
import { persist } from "./api.js";
import { gomokuBoard } from "./board.js";
import { ignoreSecondClicksAfter } from "./controls.js";
import { GomokuGame } from "./game.js";
import { GomokuMemory } from "./memory.js";
import { gomokuRecent } from "./recent.js";
import { gomokuRecords } from "./records.js";
import { gomokuReviewCard } from "./review-card.js";
import { GomokuReview } from "./review.js";
import { gomokuSetup } from "./setup.js";
import { gomokuStatus, rulesText } from "./status.js";
import { gomokuSteps } from "./steps.js";
import { gomokuVariations } from "./variations.js";
import { gomokuView } from "./view.js";

const page = shell("page_gomoku");
await gainControl(page.main);
page.goLive({ control: false });

const memory = new GomokuMemory(show);
const game = new GomokuGame(memory.recall(), { changed: show, refused: complain });
const review = new GomokuReview(game, show);
const board = gomokuBoard(game, review, show);
const status = gomokuStatus(game, review, board, reason);
const [steps, variations] = [gomokuSteps(game, review, board.root), gomokuVariations(game)];
const [reviewCard, view] = [gomokuReviewCard(game, review, reason), gomokuView(game, review)];
const records = gomokuRecords(game, reason);
const [setup, recent] = [gomokuSetup(game, records), gomokuRecent(game, memory)];
const cards = [reviewCard, view, setup, recent];
/** @type {string | undefined} */
let shownHint;

const newGame = control("new-game", label("game_new"), "N", () => records.begin(""));
const pauseText = document.createTextNode("");
const pause = control("pause", pauseText, "P", () => game.set({ paused: !game.settings.paused }));
const hint = control("hint", label("game_hint"), "H", () => game.askForHint());
// With nothing played yet, the slip to undo is New game.
const undo = control("undo", label("game_undo"), "Z", () =>
  game.kept.tree.length ? game.undo() : goBack(),
);
const analyse = control("analyse", label("gomoku_analyse"), "A", () =>
  game.set({ analysing: !game.settings.analysing }),
);
const bringBack = element("button", { id: "bring-back", click: goBack });
const rules = element("h2", { id: "rules" });
const unkept = element("p", { id: "unkept", class: "note", role: "alert" }, label("gomoku_unkept"));
const table = element(
  "section",
  { class: "card" },
  element("div", { class: "row", id: "heading" }, rules, newGame),
  status.root,
  records.picker,
  unkept,
  element("div", { class: "row", id: "play" }, hint, undo, pause, analyse),
  steps.root,
  element("div", { class: "row spread", id: "ways-back" }, variations.root, bringBack),
  element("p", { class: "note keys" }, label("gomoku_keys")),
);
page.main.classList.add("game", "gomoku-page");
page.main.append(
  board.root,
  element("div", { class: "stack" }, table, ...cards.map((card) => card.root)),
);
ignoreSecondClicksAfter(".moves, #findings, #bring-back, :is(#heading, #setup, #recent) button");

/** @param {unknown} problem */
function reason(problem) {
  const code = problem instanceof Refusal && problem.code;
  // A restarted console has a new secret, which the page asks for as it loads.
  if (code === "locked") location.reload();
  return code === "unreachable" ? say("gomoku_unreachable") : explain(problem);
}

/** @param {unknown} problem */
function complain(problem) {
  page.complain(new Error(reason(problem)));
}

function goBack() {
  const before = memory.find(game.kept.previous);
  if (game.whole) game.bringBack();
  else if (before) game.open(before);
}

function show() {
  const { settings, kept, whole } = game;
  memory.keep(kept);
  review.followGame();
  for (const part of [board, status, steps, variations, records, ...cards]) part.show();
  // Enter then plays the hint, unless someone has gone on to a field meanwhile.
  const isInForm = setup.root.contains(document.activeElement);
  if (game.hint && game.hint !== shownHint && !isInForm) board.focus(game.hint);
  shownHint = game.hint;

  rules.textContent = rulesText(kept.rules);
  unkept.hidden = !memory.isFailing;
  pauseText.data = say(settings.paused ? "gomoku_resume" : "pause");
  pause.classList.toggle("primary", status.standing() === "paused");
  pause.disabled = settings.black === "human" && settings.white === "human";
  analyse.ariaPressed = String(settings.analysing);
  hint.disabled = !game.awaitsHuman;
  bringBack.hidden = !whole && !memory.find(kept.previous);
  const part = whole === kept.source?.moves ? "loaded" : "undone";
  bringBack.textContent = say(whole ? `gomoku_bring_back_${part}` : "gomoku_bring_back");
  undo.disabled = kept.tree.length ? !game.canUndo : bringBack.hidden;
}

inEachLanguage(show);
await persist(new AbortController().signal, takeUpKeptGame, (problem) => {
  game.engine.problem = problem;
  show();
});

async function takeUpKeptGame() {
  // Someone may have begun another while the console was out of reach.
  if (game.position) return;
  await game.recall().catch((problem) => {
    if (!["bad_record", "bad_request"].includes(problem.code)) throw problem;
    complain(problem);
    return game.begin("");
  });
}
