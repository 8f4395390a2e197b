// A WebSocket that is opened again whenever it closes or falls silent.

const RETRY_MS = 500;
/** The console sends something every second. */
const SILENCE_MS = 4000;

/**
 * @param {string} path
 * @param {(connected: boolean) => void} connected
 * @param {(message: any) => void} heard
 * @param {() => unknown} [ready] may give a promise, which the next try waits for
 * @returns {(message: unknown) => void} sends now or never: a late press would hit another question
 */
export function lastingSocket(path, connected, heard, ready) {
  let socket = open();

  function open() {
    const opened = new WebSocket(location.origin.replace("http", "ws") + path);
    const listening = new AbortController();
    // Closing waits for the other end, which may be frozen, so the page does not wait for that.
    const drop = () => {
      listening.abort();
      clearTimeout(watchdog);
      opened.close();
      connected(false);
      setTimeout(async () => {
        await ready?.();
        socket = open();
      }, RETRY_MS);
    };
    let watchdog = setTimeout(drop, SILENCE_MS);
    opened.addEventListener("open", () => connected(true), listening);
    opened.addEventListener("close", drop, listening);
    const take = (/** @type {MessageEvent} */ { data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_MS);
      heard(JSON.parse(data));
    };
    opened.addEventListener("message", take, listening);
    return opened;
  }

  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
