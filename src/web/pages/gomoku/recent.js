// The list of recent games.

import { element, nameText, region } from "../shared/dom.js";
import { leaveForm } from "../shared/game-controls.js";
import { label, say } from "../shared/language.js";
import { MOST_GAMES } from "./memory.js";
import { namesIn, rulesText } from "./status.js";

/** @import { GomokuGame } from "./game.js" */
/** @import { KeptGame } from "./kept.js" */
/** @import { GomokuMemory } from "./memory.js" */

const OPENING_MOVES = 6;

/**
 * A loaded game is known by its record, whatever has been tried since.
 * @param {KeptGame} kept
 */
function summary({ id, time, rules, tree, moves, source, settings }) {
  const known = source?.moves ?? (moves.length ? moves : tree[0]);
  const opening = known.slice(0, OPENING_MOVES).join(" ") + (known[OPENING_MOVES] ? " …" : "");
  const names = source
    ? namesIn(source)
    : [say(`gomoku_${settings.black}`), say(`gomoku_${settings.white}`)];
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const facts = [
    say("gomoku_move_count", { number: known.length }),
    tree.length > 1 && say("gomoku_variation_count", { number: tree.length - 1 }),
    rulesText(rules),
    when,
  ];
  return { id, names, opening, facts: facts.filter(Boolean).join(" · ") };
}

/**
 * @param {GomokuGame} game
 * @param {GomokuMemory} memory
 */
export function gomokuRecent(game, memory) {
  /** @param {string} id */
  function open(id) {
    const kept = memory.find(id);
    if (kept && id !== game.kept.id) game.open(kept);
    leaveForm();
  }
  const list = element("ol");
  const draw = region(list, (/** @type {[ReturnType<summary>[], string]} */ [games, shown]) =>
    games.map(({ id, names, opening, facts }) =>
      element(
        "li",
        {},
        element(
          "button",
          { id: `game-${id}`, "aria-current": id === shown && "true", click: () => open(id) },
          element(
            "span",
            {},
            ...names.flatMap((name, at) => [nameText(name), at ? " · " : " – "]),
            opening,
          ),
          element("small", {}, facts),
        ),
      ),
    ),
  );
  const root = element(
    "section",
    { class: "card", id: "recent" },
    element("h2", {}, label("gomoku_recent")),
    list,
    element("p", { class: "note" }, label("gomoku_recent_limit", { number: MOST_GAMES })),
  );

  function show() {
    const { recent } = memory;
    root.hidden = !recent.length;
    draw([recent.map(summary), game.kept.id]);
  }

  return { root, show };
}
