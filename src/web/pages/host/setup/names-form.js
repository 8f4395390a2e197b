// Player and team names, in their seats and on the benches, as they will be used.

import { element, fill } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { SEATS, SEATS_PER_SIDE, playerName, seatBadge, teamName } from "../../shared/wording.js";
import { moveMenu } from "./move-menu.js";
import { rosterReader } from "./roster-reader.js";

/** @import { Reserve, Setup } from "../../types.js" */
/** @import { Target } from "./roster-reader.js" */
/** @typedef {number | Reserve} Place a seat, or a place on a bench */

const LONGEST_NAME = 60;

/**
 * @param {Setup} setup is edited in place
 * @param {boolean} underWay people have played, so nobody can be moved here
 * @param {() => void} rulesChanged a roster of teams has changed the sides
 */
export function namesForm(setup, underWay, rulesChanged) {
  const roster = element("div", { class: "roster" });
  const leftOut = element("p", { class: "remark name", role: "status" });
  let size = SEATS_PER_SIDE[setup.rules.teams];
  /** The size of the sides that the benches belong to. Under singles they wait out of sight. */
  let benchSize = size;
  const reader = rosterReader(setup, ({ players, teams, bench, sides }) => {
    Object.assign(setup, { players, teams, bench });
    if (sides !== setup.rules.teams) {
      Object.assign(setup.rules, { teams: sides, contest: true });
      rulesChanged();
    }
    size = SEATS_PER_SIDE[sides];
    if (size > 1) benchSize = size;
    redraw();
  });
  const sides = () => SEATS.slice(0, SEATS.length / size);

  /** @param {Place} place */
  const fieldName = (place) =>
    typeof place === "number" ? `player_${place + 1}` : `bench_${setup.bench.indexOf(place) + 1}`;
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
   * @param {Target} at where a pasted list lands
   */
  function nameInput(name, value, unnamed, change, at) {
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
      paste: (event) => (underWay && !("bench" in at)) || reader.paste(event, at),
    });
  }

  /**
   * Whoever is in the chosen seat takes this place in exchange.
   * @param {Place} from
   * @param {string} name
   */
  function moveButton(from, name) {
    /** @param {Place} to */
    function moveTo(to) {
      const [moving, displaced] = [nameAt(from), nameAt(to)];
      rename(to, moving);
      rename(from, displaced);
      setup.bench = setup.bench.filter((reserve) => reserve.name);
      reader.edited();
      redraw(`move_${fieldName(to)}`);
    }
    return moveMenu(name, () => [
      ...SEATS.map((seat) => ({
        name: `to_seat_${seat + 1}`,
        text: say("move_seat", { number: seat + 1 }),
        choose: () => moveTo(seat),
      })),
      ...(size > 1 ? sides() : []).map((side) => ({
        name: `to_bench_${side + 1}`,
        text: say("move_bench", { name: setup.teams[side] || teamName(side) }),
        choose: () => moveTo(addToBench(side)),
      })),
    ]);
  }

  /** @param {Place} place */
  function playerRow(place) {
    const change = (/** @type {string} */ name) => rename(place, name);
    const seated = typeof place === "number";
    const name = fieldName(place);
    return element(
      "div",
      { class: "place" },
      seated ? seatBadge(place) : element("span", { class: "note" }, say("bench")),
      seated
        ? nameInput(name, nameAt(place), playerName([], place), change, { seat: place })
        : nameInput(name, place.name, say("bench"), change, { bench: setup.bench.indexOf(place) }),
      !underWay && moveButton(place, `move_${name}`),
    );
  }

  /** @param {number} side */
  function sideColumn(side) {
    const change = (/** @type {string} */ name) => (setup.teams[side] = name);
    const add = () => {
      reader.edited();
      redraw(fieldName(addToBench(side)));
    };
    return element(
      "div",
      { class: "stack", "data-side": side },
      size > 1 &&
        nameInput(`team_${side + 1}`, setup.teams[side], teamName(side), change, { team: side }),
      ...SEATS.slice(side * size, (side + 1) * size).map(playerRow),
      ...setup.bench.filter((reserve) => size > 1 && reserve.side === side).map(playerRow),
      size > 1 &&
        element("button", { type: "button", class: "quiet", click: add }, say("add_to_bench")),
    );
  }

  /** @param {string} [focused] the name of the control that gets the keyboard, if it is to move */
  function redraw(focused = roster.querySelector(":focus")?.getAttribute("name") ?? "") {
    fill(roster, sides().map(sideColumn));
    /** @type {HTMLElement | null} */ (roster.querySelector(`[name="${focused}"]`))?.focus();
    const names = size > 1 ? [] : setup.bench.map(({ name }) => name).filter(Boolean);
    leftOut.textContent = names.length ? say("roster_no_bench", { text: names.join(", ") }) : "";
  }

  /** The benches stay behind the same seats, unless a roster can be seated afresh. */
  function sidesChanged() {
    if (size === SEATS_PER_SIDE[setup.rules.teams]) return;
    size = SEATS_PER_SIDE[setup.rules.teams];
    if (size > 1) {
      for (const reserve of setup.bench)
        reserve.side = Math.floor((reserve.side * benchSize) / size);
      benchSize = size;
    }
    redraw();
    reader.sidesChanged();
  }

  /** Once any paste has landed. */
  async function finalBench() {
    await reader.settled();
    return setup.bench.filter(({ name, person }) => size > 1 && (name || person !== undefined));
  }

  redraw();
  const help = underWay
    ? element("p", { class: "note" }, say("respelling_help"))
    : reader.fileButton;
  const root = element("div", { class: "stack" }, roster, leftOut, reader.report, help);
  return { root, sidesChanged, finalBench };
}
