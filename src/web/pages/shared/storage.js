// What the browser keeps for a page. Where cookies are blocked, its storage throws at any touch.
// The tab's history entry then stands in, which at least outlasts a reload.

/**
 * @param {string} key
 * @returns {string | null}
 */
export function stored(key) {
  try {
    return history.state?.[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    if (history.state?.[key]) storeInTab(key, undefined);
  } catch {
    storeInTab(key, text);
  }
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function storeInTab(key, text) {
  try {
    history.replaceState({ ...history.state, [key]: text }, "");
  } catch {
    // Safari refuses changes that come too quickly. The page works without.
  }
}
