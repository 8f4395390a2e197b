// One past match: its result, each player's statistics and the score sheet.

import { element, nameText } from "./dom.js";
import { say } from "./language.js";
import { entryTable } from "./score-sheet.js";
import { table } from "./table.js";
import { matchTitle, playerName, score, seatBadge, sideName } from "./wording.js";

/** @import { Player, Report, Summary } from "./types.js" */

/** @type {Exclude<keyof Player, "seat" | "name" | "side">[]} */
const STATISTICS = [
  "points",
  "buzzes",
  "right",
  "powers",
  "wrong",
  "interruptions",
  "fouls",
  "early",
  "presses",
];

/** @param {Summary} match */
export function dateAndState({ started, finished }) {
  const language = document.documentElement.lang;
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  const date = new Date(started).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `${date} · ${say(finished ? "finished" : "unfinished")}`;
}

/** @param {Report} report */
export function matchReport(report) {
  const { id, sides, setup, players, entries } = report;
  const exports = /** @type {const} */ (["csv", "json"]).map((format) =>
    element(
      "a",
      { href: `/api/matches/${id}/export.${format}`, download: true },
      say(`export_${format}`),
    ),
  );
  const results = sides.map((side, index) =>
    element(
      "li",
      { "data-side": index },
      nameText(sideName(sides, index)),
      element("strong", {}, score(side.score)),
    ),
  );
  const rows = players.map((player) => ({
    side: player.side,
    cells: [
      element(
        "span",
        { class: "who" },
        seatBadge(player.seat),
        nameText(playerName(setup.players, player.seat)),
      ),
      ...STATISTICS.map((name) => score(player[name])),
    ],
  }));
  const headings = [say("heading_player"), ...STATISTICS.map((name) => say(`statistic_${name}`))];
  return [
    element(
      "div",
      { class: "row spread" },
      element(
        "div",
        {},
        element("h1", {}, nameText(matchTitle(report))),
        element("p", { class: "note" }, dateAndState(report)),
      ),
      element("div", { class: "row" }, ...exports),
    ),
    element("ol", { class: "results" }, ...results),
    element("div", { id: "statistics" }, table(headings, rows, 1)),
    element("h2", {}, say("score_sheet")),
    entryTable(entries, sides, setup.players),
  ];
}
