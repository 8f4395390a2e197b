// Gomoku between any two of human and machine, beside what the engine makes of it.

import { Refusal, explain } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { control } from "../shared/game-controls.js";
import { persist } from "./api.js";
import { gomokuBoard } from "./board.js";
import { GomokuGame, colourOf } from "./game.js";
import { USUAL_RULES, recall, remember } from "./memory.js";
import { gomokuReviewCard, verdictText } from "./review-card.js";
import { GomokuReview } from "./review.js";
import { gomokuSetup } from "./setup.js";
import { gomokuSteps } from "./steps.js";
import { gomokuView } from "./view.js";
import { inEachLanguage, label, say } from "../shared/language.js";
import { shell } from "../shared/shell.js";
import { gainControl } from "../shared/unlock.js";

/** @import { Phrase } from "../shared/language.js" */

const page = shell("page_gomoku");
await gainControl(page.main);
page.goLive({ control: false });

const kept = recall();
const game = new GomokuGame(kept.settings, { changed: show, refused: complain });
game.replaced = kept.replaced;
const review = new GomokuReview(game, show);
const board = gomokuBoard(game, review, show);
const steps = gomokuSteps(game, review, board.root);
const reviewCard = gomokuReviewCard(game, review, reason);
const [view, setup] = [gomokuView(game, review), gomokuSetup(game, reason)];
/** @type {string | undefined} */
let shownHint;

const pauseText = document.createTextNode("");
const pause = control("pause", pauseText, "P", () => game.set({ paused: !game.settings.paused }));
const hint = control("hint", label("game_hint"), "H", () => game.askForHint());
const undo = control("undo", label("game_undo"), "Z", () => game.undo());
const analyse = control("analyse", label("gomoku_analyse"), "A", () =>
  game.set({ analysing: !game.settings.analysing }),
);
const rules = element("h2", { id: "rules" });
const headline = element("h1", { id: "turn" });
const detail = element("p", { id: "detail" });
const notice = element("p", { id: "notice", class: "note" });
const table = element(
  "section",
  { class: "card" },
  rules,
  element("div", { role: "status" }, headline, detail, notice),
  element("div", { class: "row", id: "play" }, hint, undo, pause, analyse),
  steps.root,
  element("p", { class: "note keys" }, label("gomoku_keys")),
);
page.main.classList.add("game", "gomoku-page");
page.main.append(
  board.root,
  element("div", { class: "stack" }, table, reviewCard.root, view.root, setup.root),
);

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

/** @returns {Phrase} */
function standing() {
  if (!game.position || (game.problem && game.awaitsMachine)) return "gomoku_waiting";
  if (!game.position.to_move) return game.position.winner ? "gomoku_wins" : "gomoku_draw";
  if (game.awaitsHuman) return "gomoku_to_move";
  return game.awaitsMachine ? "gomoku_thinking" : "paused";
}

function remark() {
  const moves = game.position?.moves ?? [];
  if (game.problem) return reason(game.problem);
  if (game.refused) {
    const { point, foul } = game.refused;
    return say("gomoku_forbidden", { point, foul: say(`gomoku_${foul}`) });
  }
  if (board.aimed()) return say("gomoku_aimed", { point: board.aimed() });
  if (game.hint) return say("gomoku_hinted", { point: game.hint });
  if (game.wantsHint && game.awaitsHuman) return say("gomoku_seeking");
  const last = game.isInVariation ? undefined : review.of(moves.length);
  for (const reviewed of [review.coming, last]) {
    const verdict = review.verdictOn(reviewed);
    if (reviewed && verdict) return verdictText(reviewed, verdict);
  }
  if (!moves.length) return game.awaitsHuman && !game.isAway ? say("gomoku_first") : "";
  const [side, point] = [say(`gomoku_${colourOf(moves.length - 1)}`), moves[moves.length - 1]];
  const foul = game.position?.foul;
  if (foul) return say("gomoku_fouled", { point, foul: say(`gomoku_${foul}`) });
  return say(game.isInVariation ? "gomoku_tried" : "gomoku_last", {
    number: moves.length,
    side,
    point,
  });
}

function notices() {
  const rule = say(`gomoku_${game.latest?.rule ?? "freestyle"}`);
  return game.notices.map((about) => say(`gomoku_${about.kind}`, { ...about, rule })).join(" ");
}

function show() {
  const { position, settings } = game;
  review.followGame();
  for (const part of [board, steps, reviewCard, view, setup]) part.show();
  // Enter then plays the hint, unless someone has gone on to a field meanwhile.
  const isInForm = setup.root.contains(document.activeElement);
  if (game.hint && game.hint !== shownHint && !isInForm) board.focus(game.hint);
  shownHint = game.hint;

  const colour = position?.winner ?? position?.to_move;
  const phrase = (headline.dataset.standing = standing());
  headline.dataset.colour = colour ?? "";
  headline.textContent = say(phrase, { side: colour ? say(`gomoku_${colour}`) : "" });
  detail.textContent = remark();
  detail.classList.toggle("refused", Boolean(game.refused));
  notice.textContent = notices();
  if (position) {
    rules.textContent = `${position.width} × ${position.height} · ${say(`gomoku_${position.rule}`)}`;
  }
  pauseText.data = say(settings.paused ? "gomoku_resume" : "pause");
  pause.classList.toggle("primary", standing() === "paused");
  pause.disabled = settings.black === "human" && settings.white === "human";
  analyse.ariaPressed = String(settings.analysing);
  hint.disabled = !game.awaitsHuman;
  undo.disabled = !game.canUndo;
  remember(game);
}

inEachLanguage(show);
await persist(new AbortController().signal, takeUpKeptGame, (problem) => {
  game.problem = problem;
  show();
});

async function takeUpKeptGame() {
  // Someone may have begun another while the console was out of reach.
  if (game.latest) return;
  await game.recall(kept.game).catch((problem) => {
    if (!["bad_record", "bad_request"].includes(problem.code)) throw problem;
    complain(problem);
    return game.begin(USUAL_RULES, "");
  });
}
