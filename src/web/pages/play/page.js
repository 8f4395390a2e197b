// A player's phone: pick a seat, and then one big button.

import { element, nameText, region } from "../shared/dom.js";
import { inEachLanguage, label, languageButton, say } from "../shared/language.js";
import { lastingSocket } from "../shared/socket.js";
import { SEATS, playerName, score, seatBadge, sideName } from "../shared/wording.js";

/** @import { Screen, ToPhone } from "../types.js" */

/** It is what keeps the seat through a reload or a restart. */
const token = localStorage.getItem("phone") ?? newToken();
localStorage.setItem("phone", token);

function newToken() {
  const words = [...crypto.getRandomValues(new Uint32Array(4))];
  return words.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @type {Screen | undefined} */
let screen;
let connected = true;

const send = lastingSocket(
  "/api/phone",
  (now) => {
    connected = now;
    if (now) send({ type: "hello", token });
    draw();
  },
  (/** @type {ToPhone} */ message) => {
    if (message.type === "ping") return send({ type: "pong", stamp: performance.now() });
    if (message.button === "won" && screen?.button !== "won") vibrate([80, 60, 200]);
    screen = message;
    draw();
  },
);

/** @param {number[]} pattern */
function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/**
 * Whatever the button shows, the press goes to the circuit, which may call it early.
 * @param {Event} event is stamped when the finger landed, which is before it gets here
 */
function press(event) {
  event.preventDefault();
  send({ type: "press", stamp: event.timeStamp });
  vibrate([25]);
  button.animate({ scale: [0.96, 1] }, 120);
  stayAwake();
}

/** @type {WakeLockSentinel | undefined} */
let wakeLock;
/** Browsers allow it only on some pages, and end it whenever the page is hidden. */
async function stayAwake() {
  if (wakeLock?.released !== false)
    wakeLock = await navigator.wakeLock?.request().catch(() => undefined);
}
document.addEventListener("visibilitychange", stayAwake);

const button = element("button", {
  id: "buzzer",
  pointerdown: press,
  contextmenu: (event) => event.preventDefault(),
  // Screen readers click without a pointer.
  click: (event) => event.detail === 0 && press(event),
});
addEventListener("keydown", (event) => {
  if (event.code === "Space" && !event.repeat && !button.hidden) press(event);
});

const who = element("span", { id: "who", class: "who" });
const leave = element(
  "button",
  { id: "leave", click: () => send({ type: "leave" }) },
  label("change_seat"),
);
const notice = element("p", { class: "notice", role: "alert" });
const seats = element("div", { id: "seats" });
const scores = element("p", { id: "scores" });
document.body.append(
  element("header", {}, who, leave, languageButton()),
  notice,
  seats,
  button,
  scores,
);

const drawWho = region(who, (/** @type {[number | null, string[]]} */ [seat, names]) =>
  seat === null ? ["parlor"] : [seatBadge(seat), nameText(playerName(names, seat))],
);
const drawButton = region(button, (/** @type {string} */ text) => [nameText(text)]);
const drawScores = region(scores, (/** @type {[Screen["sides"], number]} */ [sides, own]) =>
  sides.map(
    (side, index) =>
      side.playing &&
      (sides.length <= 4 || index === own) &&
      element(
        "span",
        {},
        nameText(sideName(sides, index)),
        " ",
        element("strong", {}, score(side.score)),
      ),
  ),
);
const drawSeats = region(
  seats,
  (
    /** @type {Pick<Screen, "players" | "taken" | "seats_a_side"> & { teams: string[] }} */ room,
  ) => [
    element("h1", {}, say("pick_seat")),
    ...SEATS.flatMap((seat) => {
      const side = Math.floor(seat / room.seats_a_side);
      const sit = () => {
        send({ type: "sit", seat });
        stayAwake();
      };
      return [
        room.seats_a_side > 1 &&
          seat % room.seats_a_side === 0 &&
          element("h2", { class: "name" }, room.teams[side]),
        element(
          "button",
          {
            id: `seat-${seat + 1}`,
            class: "who",
            "data-side": side,
            disabled: room.taken[seat],
            click: sit,
          },
          seatBadge(seat),
          nameText(playerName(room.players, seat)),
          room.taken[seat] && element("span", { class: "note" }, say("seat_taken")),
        ),
      ];
    }),
  ],
);

function draw() {
  const seat = screen?.seat ?? null;
  document.title = `${say("page_play")} · parlor`;
  notice.textContent = !connected
    ? say("reconnecting")
    : screen?.open === false
      ? say("room_closed")
      : "";
  notice.hidden = !notice.textContent;
  seats.hidden = !screen?.open || seat !== null;
  button.hidden = leave.hidden = scores.hidden = seat === null;
  drawWho([seat, screen?.players ?? []]);
  if (!screen) return;
  const { players, taken, seats_a_side, sides, winner } = screen;
  const side = Math.floor((seat ?? 0) / seats_a_side);
  document.body.dataset.side = String(side);
  button.dataset.state = connected ? screen.button : "wait";
  drawButton(
    say(`phone_${connected ? screen.button : "wait"}`, { name: playerName(players, winner ?? 0) }),
  );
  drawSeats({
    players,
    taken,
    seats_a_side,
    teams: sides.map((_, index) => sideName(sides, index)),
  });
  drawScores([sides, side]);
}
inEachLanguage(draw);
