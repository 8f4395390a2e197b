// The browser's storage, which may be full, or blocked and then throws at any touch.

const GAME_PREFIX = "gomoku-game:";
const TAB_KEY = "gomoku";

/**
 * @template Result
 * @param {() => Result} touch
 */
function attempt(touch) {
  try {
    return touch();
  } catch {
    return undefined;
  }
}

/** @param {string | null | undefined} text */
export function parsed(text) {
  return attempt(() => JSON.parse(text ?? ""));
}

/** Each game has a key of its own, so that tabs never write over each other's. */
export function storedIds() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ofGames = keys.filter((key) => key.startsWith(GAME_PREFIX));
  return ofGames.map((key) => key.slice(GAME_PREFIX.length));
}

/** @param {string} id */
export function readGame(id) {
  return parsed(attempt(() => localStorage.getItem(GAME_PREFIX + id)));
}

/**
 * @param {{ id: string }} game
 * @returns {boolean} whether it was stored
 */
export function writeGame(game) {
  const write = () => {
    localStorage.setItem(GAME_PREFIX + game.id, JSON.stringify(game));
    return true;
  };
  return attempt(write) ?? false;
}

/** @param {string} key */
export function remove(key) {
  attempt(() => localStorage.removeItem(key));
}

/**
 * Keeps every tab from removing a game.
 * @param {string} id
 * @returns {() => void} lets it go
 */
export function pinGame(id) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  navigator.locks?.request(GAME_PREFIX + id, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

/**
 * Leaves a pinned game alone. A page that came by plain HTTP from another computer has no locks:
 * there, the tab that shows the game writes it back.
 * @param {string} id
 */
export async function removeGame(id) {
  const key = GAME_PREFIX + id;
  if (!navigator.locks) return remove(key);
  const removal = navigator.locks.request(key, { ifAvailable: true }, (got) => got && remove(key));
  await removal.catch(() => {});
}

/** What this tab keeps for itself. */
export function readTab() {
  return parsed(history.state?.[TAB_KEY] ?? attempt(() => sessionStorage.getItem(TAB_KEY)));
}

/**
 * Failing storage, the tab's history entry at least outlasts a reload.
 * @param {unknown} state
 */
export function writeTab(state) {
  const text = JSON.stringify(state);
  const inHistory = (/** @type {string | undefined} */ kept) =>
    attempt(() => history.replaceState({ ...history.state, [TAB_KEY]: kept }, ""));
  try {
    sessionStorage.setItem(TAB_KEY, text);
    if (history.state?.[TAB_KEY]) inHistory(undefined);
  } catch {
    inHistory(text);
  }
}
