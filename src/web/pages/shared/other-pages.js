// Messages between the pages that are open in one browser.

/**
 * @param {string} topic
 * @param {(message: any) => void} heard is not called for this page's own messages
 * @returns {(message: unknown) => void}
 */
export function otherPages(topic, heard) {
  try {
    const channel = new BroadcastChannel(topic);
    channel.addEventListener("message", ({ data }) => heard(data));
    return (message) => channel.postMessage(message);
  } catch {
    // A browser that blocks cookies may refuse this too.
    return () => {};
  }
}
