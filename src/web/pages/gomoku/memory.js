// Keeps the recent games for all tabs, and for each tab a copy of the one that it shows.

import { stored } from "../shared/storage.js";
import { asGame, asList, asRules, asSettings, newGame, newId } from "./kept.js";
import { OLD_KEY, migrated } from "./migration.js";
import * as storage from "./storage.js";

/** @import { KeptGame } from "./kept.js" */

/** Besides any older ones that tabs show. */
export const MOST_GAMES = 20;

/**
 * What no other tab may write over. Where the board stands, and the settings, are not worth a copy.
 * @param {KeptGame} game
 */
function workIn({ tree, moves, reviews }) {
  return JSON.stringify([tree, moves, reviews]);
}

/**
 * @param {KeptGame} one
 * @param {KeptGame} other
 */
function byUse(one, other) {
  return other.time - one.time;
}

export class GomokuMemory {
  /** @type {Map<string, KeptGame>} those that the browser would not store, which this tab holds */
  #unstored = new Map();
  /** @type {KeptGame[] | undefined} */
  #all;
  /** @type {KeptGame | undefined} this tab's game, as it was last kept */
  #last;
  #unpin = () => {};
  #pinned = "";
  #changed;

  /** @param {() => void} changed the list has, and `keep` is due */
  constructor(changed) {
    this.#changed = changed;
    const tab = storage.readTab();
    this.#last = asGame(tab?.game);
    for (const game of asList(tab?.unstored).map(asGame)) if (game) this.#write(game);
    const old = migrated(storage.parsed(stored(OLD_KEY)));
    for (const game of old) if (!this.#read(game.id)) this.#write(game);
    if (old.length && !this.#unstored.size) storage.remove(OLD_KEY);
    addEventListener("storage", () => {
      this.#all = undefined;
      changed();
    });
  }

  /** Those with a move, the last used first. */
  get recent() {
    return this.#games.filter((game) => game.tree.length);
  }

  /** Whether a game would go with this tab. */
  get isFailing() {
    return [...this.#unstored.values()].some((game) => game.tree.length);
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.recent.find((game) => game.id === id);
  }

  /** This tab's game. A new tab takes up the last used. */
  recall() {
    return structuredClone(
      this.#last ?? this.#games[0] ?? newGame(asRules({}), [], asSettings({})),
    );
  }

  /** @param {KeptGame} game has its `time` set, and gets a new `id` if another tab has taken it on */
  keep(game) {
    const known = this.#last?.id === game.id ? this.#last : game;
    const listed = this.#read(game.id);
    const isTaken = listed && workIn(listed) !== workIn(known);
    const isChanged = JSON.stringify(game) !== JSON.stringify(this.#last);
    if (isTaken) game.id = newId();
    if (isChanged) game.time = Date.now();
    if (isChanged || isTaken || !listed) {
      this.#write((this.#last = structuredClone(game)));
      storage.writeTab({ game, unstored: [...this.#unstored.values()] });
    }
    this.#pin(game.id);
    // Only a tab in use trims, or two could go on removing and writing back each other's games.
    if (isChanged && (!listed?.tree.length || isTaken)) this.#trim();
  }

  get #ids() {
    return [...new Set([...storage.storedIds(), ...this.#unstored.keys()])];
  }

  get #games() {
    return (this.#all ??= this.#ids.flatMap((id) => this.#read(id) ?? []).sort(byUse));
  }

  /** @param {string} id */
  #read(id) {
    const game = this.#unstored.get(id) ?? asGame(storage.readGame(id));
    return game?.id === id ? game : undefined;
  }

  /** @param {KeptGame} game */
  #write(game) {
    if (storage.writeGame(game)) this.#unstored.delete(game.id);
    else this.#unstored.set(game.id, game);
    this.#all &&= [game, ...this.#all.filter(({ id }) => id !== game.id)].sort(byUse);
  }

  /** @param {string} id */
  #pin(id) {
    if (id === this.#pinned) return;
    this.#unpin();
    [this.#pinned, this.#unpin] = [id, storage.pinGame(id)];
  }

  /** Empty and unreadable games go too. */
  async #trim() {
    this.#all = undefined;
    const wanted = [this.#pinned, ...this.recent.slice(0, MOST_GAMES).map(({ id }) => id)];
    const surplus = this.#ids.filter((id) => !wanted.includes(id));
    if (!surplus.length) return;
    for (const id of surplus) this.#unstored.delete(id);
    await Promise.all(surplus.map(storage.removeGame));
    this.#all = undefined;
    this.#changed();
  }
}
