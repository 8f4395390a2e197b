// Nim against the circuit, beside the XOR tree that it reasons with.

import { explain } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { ignoreSecondClicks } from "../shared/double-click.js";
import { control } from "../shared/game-controls.js";
import { label, say } from "../shared/language.js";
import { NimGame } from "./game.js";
import { moveGaps, nimHeaps } from "./heaps.js";
import { nimSetup } from "./setup.js";
import { nimTree } from "./tree.js";
import { shell } from "../shared/shell.js";
import { gainControl } from "../shared/unlock.js";

/** @import { Phrase } from "../shared/language.js" */

const page = shell("page_nim");
await gainControl(page.main);

const game = new NimGame(show);
const [heaps, tree, setup] = [nimHeaps(game), nimTree(game), nimSetup(game)];

const takeText = document.createTextNode("");
const take = control("take", takeText, "Enter", () => game.play());
const hint = control("hint", label("game_hint"), "H", () => {
  game.hint();
  heaps.root.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "center" });
});
const undo = control("undo", label("game_undo"), "Z", () => game.undo());
/** @type {HTMLInputElement} */
const stepping = element("input", {
  id: "stepping",
  type: "checkbox",
  change: () => game.setStepping(stepping.checked),
  // A click must not leave the focus here, where it would keep the game's keys.
  click: (/** @type {MouseEvent} */ click) => click.detail && stepping.blur(),
});
const headline = element("h1", { id: "turn" });
const detail = element("p", { id: "detail" });
const rules = element("h2");
take.classList.add("primary");
// Enter on a link of the menu follows it, and takes no stones.
page.bar.addEventListener("keydown", (event) => {
  if (event.code === "Enter" && event.target instanceof HTMLAnchorElement) event.stopPropagation();
});
// Marking stones and taking them are two picks, however soon the second comes.
ignoreSecondClicks(
  (target) =>
    game.awaitsPlayer && !!game.marked && !game.hinted && !!target.closest(".stone, #take"),
);

const table = element(
  "section",
  { class: "card" },
  rules,
  element(
    "div",
    { id: "nim-position" },
    element("div", { role: "status", id: "nim-status" }, headline, detail),
    heaps.root,
  ),
  element("div", { class: "row", id: "nim-buttons" }, take, hint, undo),
  element("label", { class: "row note" }, stepping, label("nim_stepping")),
  element(
    "p",
    { class: "note" },
    label("nim_how"),
    " ",
    element("span", { class: "keys" }, label("nim_keys")),
  ),
);
page.main.classList.add("game", "nim-page");
page.main.append(table, tree.root, setup.root);

/** @returns {Phrase} */
function standing() {
  const isYours = game.position.turn === "you";
  if (!game.linked || game.problem) return "nim_unreachable";
  if (!game.solution) return "nim_asking";
  if (!game.isOver) return isYours ? "nim_your_turn" : "nim_its_turn";
  return (game.solution.winner === "first") === isYours ? "nim_you_win" : "nim_it_wins";
}

function remark() {
  const { position, marked } = game;
  if (game.problem) return explain(game.problem);
  if (!game.linked) return say("nim_kept");
  if (marked && position.turn === "circuit") return say("nim_it_takes", moveGaps(marked));
  if (marked && game.hinted) {
    return say(
      game.solution?.winner === "first" ? "nim_hint_won" : "nim_hint_lost",
      moveGaps(marked),
    );
  }
  if (!position.last) return "";
  return say(position.turn === "you" ? "nim_it_took" : "nim_you_took", moveGaps(position.last));
}

function takeLabel() {
  if (game.position.turn === "circuit" && game.stepping) return say("nim_let_it");
  if (!game.marked || !game.awaitsPlayer) return say("nim_take");
  return say("nim_take_from", moveGaps(game.marked));
}

function show() {
  const { misere, max_take } = game.variant;
  const limit = max_take ? ` · ${say("nim_at_most", { take: max_take })}` : "";
  rules.textContent = say(misere ? "nim_rule_misere" : "nim_rule_normal") + limit;
  headline.textContent = say((headline.dataset.standing = standing()));
  detail.textContent = remark();
  takeText.data = takeLabel();
  take.disabled = !game.marked || !(game.awaitsPlayer || game.stepping);
  hint.disabled = !game.awaitsPlayer;
  undo.disabled = !game.canUndo;
  heaps.show();
  tree.show();
}

setup.begin();
page.goLive({
  control: true,
  lost: () => game.setLinked(false),
  desk({ link }) {
    game.setLinked(link === "up");
    show();
  },
});
