// The score sheet, and the buzzes that were cleared away before the host had judged them.

import { element, nameText, region } from "./dom.js";
import { label, say } from "./language.js";
import { table } from "./table.js";
import { personName, scorerName, signed } from "./wording.js";

/** @import { Action, Buzz, ServiceStatus, Entry, View } from "../types.js" */
/** @typedef {Pick<View, "sides" | "people"> & { entries: Entry[], closed: number, newestFirst?: boolean }} Sheet */

/**
 * The questions up to number `closed` are over, and can be edited.
 * @param {Sheet} sheet
 * @param {(question: number) => unknown} edit
 */
export function entryTable(sheet, edit) {
  const { entries, closed, newestFirst } = sheet;
  const last = Math.max(closed, ...entries.map(({ question }) => question));
  if (last === 0) return element("p", { class: "note" }, say("no_entries"));
  const rows = Array.from({ length: last }, (_, index) => {
    const number = index + 1;
    const own = entries.filter(({ question }) => question === number).sort((a, b) => a.id - b.id);
    const click = number <= closed ? () => edit(number) : undefined;
    const name = say("edit_question", { number });
    const heading = () =>
      click
        ? element("button", { class: "edit", title: name, "aria-label": name }, String(number))
        : String(number);
    if (own.length === 0 && click) return [{ click, cells: [heading(), "", say("no_points"), ""] }];
    return own.map((entry) => ({
      click,
      struck: entry.undone,
      cells: [heading(), ...entryCells(entry, sheet)],
    }));
  }).flat();
  const headings = /** @type {const} */ (["question", "who", "outcome", "points"]);
  return table(
    headings.map((one) => say(`heading_${one}`)),
    newestFirst ? rows.reverse() : rows,
    3,
  );
}

/**
 * @param {Entry} entry
 * @param {Sheet} sheet
 */
function entryCells(entry, sheet) {
  const { kind, side, points, to_others } = entry;
  const others = to_others ? say("to_others", { points: signed(to_others) }) : "";
  return [
    nameText(scorerName(entry, sheet)),
    say(`entry_${kind}`),
    side !== null && signed(points) + others,
  ];
}

/**
 * @param {(action: Action) => void} act
 * @param {(question: number) => unknown} edit
 */
export function scoreSheet(act, edit) {
  const sheet = element("div", { class: "sheet" });
  const drawSheet = region(sheet, (/** @type {Sheet} */ data) => [entryTable(data, edit)]);
  const waiting = element("div", { id: "unjudged", class: "stack" });
  const drawWaiting = region(waiting, (/** @type {[Buzz, string, boolean][]} */ buzzes) =>
    buzzes.map(([{ id: buzz, question }, name, hasPowers]) =>
      element(
        "div",
        { class: "row" },
        element("span", { class: "note name" }, say("unjudged", { name, number: question })),
        element("button", { click: () => act({ type: "right", buzz }) }, say("right")),
        hasPowers &&
          element(
            "button",
            { click: () => act({ type: "right", buzz, power: true }) },
            say("power"),
          ),
        element("button", { click: () => act({ type: "wrong", buzz }) }, say("wrong")),
      ),
    ),
  );

  /** @param {ServiceStatus} desk */
  function show({ match }) {
    if (!match) return drawSheet({ entries: [], sides: [], people: [], closed: 0 });
    const { history, sides, people, played, question, finished, setup } = match;
    const closed = finished ? played : question - 1;
    drawSheet({
      entries: history,
      sides,
      people: people.map(namesOnly),
      closed,
      newestFirst: true,
    });
    drawWaiting(
      match.unjudged.map((buzz) => [
        buzz,
        personName(people[buzz.person]),
        setup.points.power !== null,
      ]),
    );
  }
  const heading = element(
    "div",
    { class: "row spread" },
    element("h2", {}, label("score_sheet")),
    element("span", { class: "note" }, label("edit_help")),
  );
  return {
    root: element("section", { id: "sheet", class: "card" }, heading, waiting, sheet),
    show,
  };
}

/**
 * So that a press does not redraw the sheet under the host's pointer.
 * @param {View["people"][number]} person
 */
function namesOnly(person) {
  return { ...person, presses: 0, early: 0, buzzes: 0, interruptions: 0, fouls: 0, heard: 0 };
}
