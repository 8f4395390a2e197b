// Puts a pasted list or a file into a setup, and says how it was read. The console does the parsing.

import { explain, request } from "../../shared/api.js";
import { choice, field } from "../../shared/dialog.js";
import { element, fill } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { SEATS, SEATS_PER_SIDE, teamName } from "../../shared/wording.js";

/** @import { Layout, Note, Roster, Setup, Teams } from "../../types.js" */
/** @typedef {{ encoding?: string, layout?: string, pick?: string }} Choices */

/** @type {Layout[]} */
const LAYOUTS = [
  "names",
  "lines",
  "name_then_team",
  "team_then_name",
  "team_rows",
  "team_columns",
  "blocks",
];
const ENCODINGS = [
  "UTF-8",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-KR",
  "windows-1252",
  "windows-1250",
  "windows-1251",
];
const NOTES_IN_VIEW = 4;

/**
 * One comma may be part of a name, as in "Lee, Ann".
 * @param {string} text
 */
function isList(text) {
  return /[\t\r\n、，;；]|,.*,/.test(text.trim());
}

/**
 * @param {Setup} setup is edited in place
 * @param {() => void} changed
 */
export function rosterReader(setup, changed) {
  const report = element("div", { id: "roster-report", class: "stack" });
  const problem = element("p", { class: "problem", role: "alert" });
  /** @type {string | Blob} */
  let source = "";
  /** @type {Choices} */
  let choices = {};
  /** The names are still as the source had them. */
  let isWhole = false;

  /** @param {Teams} teams */
  const parse = (teams) =>
    /** @type {Promise<Roster>} */ (
      request(`roster?${new URLSearchParams({ teams, ...choices })}`, {
        method: "POST",
        body: source,
      })
    );

  /** @param {() => Promise<Roster>} read */
  async function apply(read) {
    const roster = await read().catch((refusal) => void (problem.textContent = explain(refusal)));
    if (roster) problem.textContent = "";
    fill(report, [roster && noteList(roster.notes), choiceFields(roster)]);
    changed();
  }

  async function replaceAll() {
    const roster = await parse(setup.rules.teams);
    Object.assign(setup, { players: roster.players, teams: roster.teams, bench: roster.bench });
    isWhole = true;
    return roster;
  }

  /**
   * A plain list that is pasted past the first seat fills the seats from there, and one team fills
   * its side. Anything else is a whole roster.
   * @param {number} first
   */
  async function take(first) {
    const { listed_teams: teams, players, notes } = await parse("singles");
    const size = SEATS_PER_SIDE[setup.rules.teams];
    if (first > 0 && teams.length < 2) return fillFrom(first, players, teams[0], notes);
    if (size === 1 && teams.length > 1) {
      const four = teams.length > 2 && teams.length <= 4 && (await parse("four_of_two"));
      setup.rules.teams = four && four.bench.length === 0 ? "four_of_two" : "two_of_four";
      setup.rules.contest = true;
    }
    return replaceAll();
  }

  /**
   * @param {number} first
   * @param {string[]} players
   * @param {string | undefined} team
   * @param {Note[]} notes
   */
  async function fillFrom(first, players, team, notes) {
    const size = SEATS_PER_SIDE[setup.rules.teams];
    const side = Math.floor(first / size);
    const end = size > 1 ? (side + 1) * size : SEATS.length;
    const names = players.filter(Boolean);
    setup.players = setup.players.map((name, seat) => (seat < end && names[seat - first]) || name);
    const rest = names.slice(end - first);
    const kept = notes.filter(({ code }) => size === 1 || code !== "teams_unused");
    if (size > 1) setup.bench.push(...rest.map((name) => ({ name, side })));
    else if (rest.length)
      kept.push({ code: "no_seat", line: null, text: rest.join(", "), message: "" });
    if (size > 1 && team) setup.teams[side] = team;
    isWhole = false;
    return /** @type {Roster} */ ({ notes: kept });
  }

  /**
   * A file that could not be read may yet be read in another way.
   * @param {Roster | undefined} roster
   */
  function choiceFields(roster) {
    if (roster && !isWhole) return null;
    /**
     * @param {keyof Choices} name
     * @param {[string, string][]} options
     * @param {string} chosen
     */
    const menu = (name, options, chosen) => {
      const made = choice(name, options, chosen);
      made.addEventListener("change", () => {
        choices = { ...choices, [name]: made.value };
        delete choices.pick;
        apply(replaceAll);
      });
      return made;
    };
    const encoding = roster?.encoding ?? choices.encoding ?? ENCODINGS[0];
    const encodings = [...new Set([...ENCODINGS, encoding])];
    const layout = roster?.layout ?? choices.layout;
    return element(
      "div",
      { class: "fields wide" },
      ...(roster && roster.listed_teams.length > 1 ? teamMenus(roster) : []),
      layout &&
        field(
          "layout",
          menu(
            "layout",
            LAYOUTS.map((one) => [one, say(`layout_${one}`)]),
            layout,
          ),
        ),
      source instanceof Blob &&
        field(
          "encoding",
          menu(
            "encoding",
            encodings.map((one) => [one, one]),
            encoding,
          ),
        ),
    );
  }

  /** @param {Roster} roster */
  function teamMenus({ listed_teams, picked }) {
    return picked.map((own, side) => {
      const menu = choice(
        `pick_${side + 1}`,
        [
          ["", "—"],
          ...listed_teams.map(
            (name, team) => /** @type {[string, string]} */ ([String(team), name]),
          ),
        ],
        String(own),
      );
      menu.addEventListener("change", () => {
        const team = menu.value ? Number(menu.value) : null;
        const wanted = picked.map((other, place) =>
          place === side ? team : other === team && team !== null ? own : other,
        );
        choices.pick = wanted.join(",");
        apply(replaceAll);
      });
      return element("label", { class: "field" }, teamName(side), menu);
    });
  }

  /**
   * @param {string | Blob} latest
   * @param {number} first
   */
  function read(latest, first) {
    [source, choices] = [latest, {}];
    return apply(() => take(first));
  }

  const file = element("input", {
    type: "file",
    accept: ".csv,.tsv,.txt,.qbj,.json",
    hidden: true,
    change() {
      const [chosen] = file.files ?? [];
      // Otherwise choosing the same file again, once mended, would do nothing.
      file.value = "";
      if (chosen) read(chosen, 0);
    },
  });
  const root = element(
    "div",
    { class: "stack" },
    report,
    problem,
    element(
      "div",
      { class: "row" },
      element("button", { type: "button", click: () => file.click() }, say("names_file")),
      file,
      element("span", { class: "note" }, say("names_help")),
    ),
  );
  return {
    root,
    /**
     * @param {ClipboardEvent} event
     * @param {number} first the seat of the field
     */
    paste(event, first) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!isList(text)) return;
      event.preventDefault();
      read(text, first);
    },
    edited: () => (isWhole = false),
    reseat() {
      delete choices.pick;
      if (isWhole) apply(replaceAll);
    },
  };
}

/** @param {Note[]} notes */
function noteList(notes) {
  const items = notes.map(({ code, line, text }) => {
    const problem = say(`roster_${code}`, { text });
    return element(
      "p",
      { class: "remark name" },
      line ? say("at_line", { line, problem }) : problem,
    );
  });
  const more = items.splice(NOTES_IN_VIEW);
  const summary = element("summary", {}, say("more_notes", { count: more.length }));
  return element(
    "div",
    { role: "status" },
    ...items,
    more.length > 0 && element("details", {}, summary, ...more),
  );
}
