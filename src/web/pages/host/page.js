// The host view. With a simulated circuit it includes the virtual board.

import { openAdjustment } from "./adjust-dialog.js";
import { post } from "../shared/api.js";
import { buttonCheck } from "./button-check.js";
import { commandButton } from "./command-button.js";
import { openDialog } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { hostControls } from "./controls.js";
import { label, say } from "../shared/language.js";
import { pressOrder } from "./press-order.js";
import { openQuestion } from "../shared/question-dialog.js";
import { roomCard } from "./room-card.js";
import { scoreSheet } from "../shared/score-sheet.js";
import { scoreboard } from "../shared/scoreboard.js";
import { scriptCard } from "./script-card.js";
import { openPacket } from "./setup/packet-dialog.js";
import { openNewMatch, openSettings, presetSetups } from "./setup/setup-dialog.js";
import { shell } from "../shared/shell.js";
import { stage } from "../shared/stage.js";
import { openSubstitution } from "./substitute-dialog.js";
import { gainControl } from "../shared/unlock.js";
import { virtualBoard } from "../board/virtual-board.js";
import { matchTitle, progress } from "../shared/wording.js";

/** @import { Action, ServiceStatus } from "../types.js" */

const page = shell("page_host");
await gainControl(page.main);

/** @type {ServiceStatus | undefined} */
let desk;

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/**
 * Sends actions one at a time, so that they arrive in the order of the host's keys.
 * @param {Action} action
 */
function act(action) {
  const prepare = ["start", "clear"].includes(action.type) ? ensureMatch : undefined;
  sending = sending
    .then(prepare)
    .then(() => post("action", action))
    .catch(page.complain);
  return sending;
}

/** Play needs no setup: the first start begins a nameless match under the board's rules. */
async function ensureMatch() {
  if (!desk?.circuit || desk.match) return;
  const { preset, rules } = desk.circuit;
  const setup = { ...(await presetSetups()).find((one) => one.preset === preset), rules };
  desk.match = (await post("match", setup)).match;
}

const verdict = stage(true);
const controls = hostControls(act, (id) => post(`matches/${id}/resume`, {}).catch(page.complain));
const scores = scoreboard((side) => desk?.match && openAdjustment(desk.match, side));
const order = pressOrder();
const sheet = scoreSheet(
  act,
  (number) => desk?.match_id && openQuestion(desk.match_id, number).catch(page.complain),
);
const check = buttonCheck(act);
const phones = roomCard(page.complain);
const reader = scriptCard(act);
const board = virtualBoard((contact, closed) => setContact(contact, closed), page.complain);

const title = element("h1", { class: "match-title name" });
const question = element("strong", { id: "question" });
const numbering = element("p", { class: "note" }, label("numbered_from_zero"));
const newMatch = commandButton("new_match", "N", () =>
  openNewMatch(desk?.match ?? null).catch(page.complain),
);
const settings = commandButton("settings", "S", () => desk?.match && openSettings(desk.match));
const adjust = commandButton("adjust", "A", () => desk?.match && openAdjustment(desk.match));
const finish = commandButton("finish", "M", () =>
  openDialog("finish", "finish", [element("p", {}, say("finish_warning"))], (send) =>
    send("action", { type: "finish" }),
  ),
);
const packet = commandButton("packet", "L", () => ensureMatch().then(openPacket, page.complain));
const substitute = commandButton(
  "substitute",
  "U",
  () => desk?.match && openSubstitution(desk.match),
);
const throwOut = commandButton(
  "throw_out",
  "T",
  () => desk?.match && act({ type: "throw_out", question: desk.match.question }),
);

const layout = element(
  "div",
  { class: "desk", hidden: true },
  element(
    "div",
    { class: "stack" },
    element(
      "section",
      { class: "card" },
      element("div", { class: "row spread" }, title, question),
      verdict.root,
      controls.root,
    ),
    element(
      "section",
      { class: "card" },
      scores.root,
      element(
        "div",
        { class: "row tools" },
        newMatch,
        settings,
        phones.opener,
        packet,
        substitute,
        adjust,
        throwOut,
        check.toggle,
        finish,
      ),
    ),
    check.root,
    sheet.root,
  ),
  element("div", { class: "stack" }, reader.root, phones.root, board.root, order.root, numbering),
);
page.main.append(layout);

const setContact = page.goLive({
  control: true,
  board: board.show,
  lost: board.lost,
  desk(latest, { room, script }) {
    desk = latest;
    const { match, circuit } = latest;
    const playing = match !== null && !match.finished;
    layout.hidden = false;
    title.textContent = match ? matchTitle(match.setup) : say("free_play");
    question.textContent = playing ? progress(match) : "";
    settings.disabled = adjust.disabled = throwOut.disabled = finish.disabled = !playing;
    packet.disabled = !!match?.finished;
    layout.classList.toggle("reading", !!script);
    substitute.hidden = !match?.setup.bench.length;
    substitute.disabled = !match?.can.substitute;
    newMatch.classList.toggle("primary", !playing);
    scores.root.hidden = !match;
    numbering.hidden = circuit?.seats_from_one ?? true;
    for (const part of [controls, scores, sheet, check]) part.show(latest);
    for (const part of [verdict, order, phones]) part.show(latest, room);
    reader.show(latest, script);
  },
});
