// Player and team names, in their seats and on the benches, as they will be used.

import { choice } from "../../shared/dialog.js";
import { element, fill } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { rosterReader } from "./roster-reader.js";
import { SEATS, SEATS_PER_SIDE, playerName, seatBadge, teamName } from "../../shared/wording.js";

/** @import { Reserve, Setup } from "../../types.js" */
/** @typedef {number | Reserve} Place a seat, or a place on a bench */

const LONGEST_NAME = 60;

/**
 * @param {Setup} setup is edited in place
 * @param {boolean} underWay people have played, so nobody can be moved here
 * @param {() => void} rulesChanged a roster of teams has changed the sides
 */
export function namesForm(setup, underWay, rulesChanged) {
  const roster = element("div", { class: "roster" });
  let size = SEATS_PER_SIDE[setup.rules.teams];
  const reader = rosterReader(setup, () => {
    size = SEATS_PER_SIDE[setup.rules.teams];
    rulesChanged();
    redraw();
  });
  const sides = () => SEATS.slice(0, SEATS.length / size);

  /** @param {Place} place */
  const nameAt = (place) => (typeof place === "number" ? setup.players[place] : place.name);
  /**
   * @param {Place} place
   * @param {string} name
   */
  function rename(place, name) {
    if (typeof place === "number") setup.players[place] = name;
    else place.name = name;
  }

  /** @param {number} side */
  function addToBench(side) {
    /** @type {Reserve} */
    const reserve = { name: "", side };
    setup.bench.push(reserve);
    return reserve;
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {string} unnamed
   * @param {(name: string) => void} change
   * @param {number} [seat] where a pasted list of players begins
   */
  function nameInput(name, value, unnamed, change, seat = 0) {
    return element("input", {
      name,
      class: name.startsWith("team") && "team-name",
      value,
      placeholder: unnamed,
      "aria-label": unnamed,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      dir: "auto",
      input({ target }) {
        change(target.value.trim());
        reader.edited();
      },
      paste: (event) => underWay || reader.paste(event, seat),
    });
  }

  /**
   * Whoever is in the chosen seat takes this place in exchange.
   * @param {Place} from
   * @param {string} name
   */
  function moveMenu(from, name) {
    const benches = size > 1 ? sides() : [];
    const menu = choice(name, [
      ["", say("move")],
      ...SEATS.map(
        (seat) =>
          /** @type {[string, string]} */ ([
            `seat_${seat + 1}`,
            say("move_seat", { number: seat + 1 }),
          ]),
      ),
      ...benches.map(
        (side) =>
          /** @type {[string, string]} */ ([
            `bench_${side + 1}`,
            say("move_bench", { name: setup.teams[side] || teamName(side) }),
          ]),
      ),
    ]);
    menu.ariaLabel = say("move");
    menu.addEventListener("change", () => {
      const place = menu.selectedIndex - 1;
      const to = place < SEATS.length ? place : addToBench(place - SEATS.length);
      const [moving, displaced] = [nameAt(from), nameAt(to)];
      rename(to, moving);
      rename(from, displaced);
      setup.bench = setup.bench.filter((reserve) => reserve.name);
      reader.edited();
      redraw();
    });
    return menu;
  }

  /** @param {Place} place */
  function playerRow(place) {
    const change = (/** @type {string} */ name) => rename(place, name);
    const seated = typeof place === "number";
    const name = seated ? `player_${place + 1}` : `bench_${setup.bench.indexOf(place) + 1}`;
    return element(
      "div",
      { class: "place" },
      seated ? seatBadge(place) : element("span", { class: "note" }, say("bench")),
      seated
        ? nameInput(name, nameAt(place), playerName([], place), change, place)
        : nameInput(name, place.name, say("bench"), change),
      !underWay && moveMenu(place, `move_${name}`),
    );
  }

  /** @param {number} side */
  function sideColumn(side) {
    const change = (/** @type {string} */ name) => (setup.teams[side] = name);
    const add = () => {
      addToBench(side);
      redraw();
      /** @type {HTMLElement | null} */ (
        roster.querySelector(`[name="bench_${setup.bench.length}"]`)
      )?.focus();
    };
    return element(
      "div",
      { class: "stack", "data-side": side },
      size > 1 &&
        nameInput(`team_${side + 1}`, setup.teams[side], teamName(side), change, side * size),
      ...SEATS.slice(side * size, (side + 1) * size).map(playerRow),
      ...setup.bench.filter((reserve) => reserve.side === side).map(playerRow),
      size > 1 &&
        element("button", { type: "button", class: "quiet", click: add }, say("add_to_bench")),
    );
  }

  function redraw() {
    fill(roster, sides().map(sideColumn));
  }

  /** The benches stay behind the same seats, unless a roster can be seated afresh. */
  function sidesChanged() {
    const before = size;
    size = SEATS_PER_SIDE[setup.rules.teams];
    if (size === before) return;
    for (const reserve of setup.bench) reserve.side = Math.floor((reserve.side * before) / size);
    redraw();
    reader.reseat();
  }

  redraw();
  const help = underWay ? element("p", { class: "note" }, say("respelling_help")) : reader.root;
  return { root: element("div", { class: "stack" }, roster, help), sidesChanged };
}
