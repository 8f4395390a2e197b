// The host's view of the phones: who is connected, and how slow each is.

import { post } from "../shared/api.js";
import { commandButton } from "./command-button.js";
import { openDialog } from "../shared/dialog.js";
import { element, nameText, region } from "../shared/dom.js";
import { label, say } from "../shared/language.js";
import { SEATS, playerName, seatBadge } from "../shared/wording.js";

/** @import { ServiceStatus, RoomStatus } from "../types.js" */

/** @param {(problem: unknown) => void} complain */
export function roomCard(complain) {
  const act = (/** @type {object} */ action) => post("room", action).catch(complain);
  const opener = commandButton("open_room", "O", () => act({ type: "open" }));
  const close = () =>
    openDialog("close_room", "close_room", [element("p", {}, say("close_room_warning"))], (send) =>
      send("room", { type: "close" }),
    );

  const [address, hold] = [element("p", { class: "name" }), element("p", { class: "note" })];
  const offline = element("p", { class: "problem" }, label("room_offline"));
  // The figures change many times a second, so each row keeps its button.
  const rows = SEATS.map((seat) => {
    const [name, state] = [element("span", { class: "who" }), element("span", { class: "note" })];
    const free = element(
      "button",
      { class: "quiet", click: () => act({ type: "free", seat }) },
      label("free_seat"),
    );
    const drawName = region(name, (/** @type {string} */ text) => [
      seatBadge(seat),
      nameText(text),
    ]);
    return {
      root: element("li", { id: `phone-${seat + 1}` }, name, state, free),
      drawName,
      state,
      free,
    };
  });
  const root = element(
    "section",
    { id: "room", class: "card", hidden: true },
    element(
      "div",
      { class: "row spread tools" },
      element("h2", {}, label("phones")),
      address,
      element("button", { id: "close_room", click: close }, label("close_room")),
    ),
    offline,
    element("ol", { class: "phones" }, ...rows.map((row) => row.root)),
    hold,
  );

  /**
   * @param {ServiceStatus} desk
   * @param {RoomStatus | null} room
   */
  function show({ match }, room) {
    root.hidden = !room?.open;
    opener.hidden = !root.hidden;
    if (!room) return;
    if (address.textContent !== room.address) address.textContent = room.address;
    offline.hidden = room.on_network;
    hold.textContent = say("room_hold", { hold: room.hold_ms });
    rows.forEach(({ root, drawName, state, free }, seat) => {
      const [phone, player] = [room.seats[seat], match?.players[seat]];
      root.hidden = !phone && !player?.name && !!match?.setup.players.some(Boolean);
      root.dataset.side = String(player?.side ?? "");
      drawName(playerName(match?.setup.players, seat));
      free.style.visibility = phone ? "" : "hidden";
      state.className = phone?.connected === false ? "problem" : "note";
      state.textContent = phone?.connected
        ? say("phone_delay", { delay: phone.round_trip_ms })
        : say(phone ? "phone_lost" : "phone_none");
    });
  }
  return { root, opener, show };
}
