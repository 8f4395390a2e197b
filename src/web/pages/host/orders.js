// Sends the host's orders one at a time, so that each meets the match as the one before left it.

import { post } from "../shared/api.js";

/** @import { Action, ServiceStatus } from "../types.js" */
/** @typedef {(desk: ServiceStatus) => Action | false | null | undefined} Choice */
/** @typedef {ReturnType<typeof orderQueue>} Orders */

/** @param {(problem: unknown) => void} complain */
export function orderQueue(complain) {
  /** @type {ServiceStatus | undefined} */
  let known;
  /** @type {ServiceStatus | undefined} */
  let shown;
  /** @type {Promise<void> | undefined} */
  let last;

  /** @param {Choice} choose may find, when its turn comes, that there is nothing to do */
  function give(choose) {
    last = Promise.resolve(last).then(async () => {
      const action = known && choose(known);
      const reply = action && (await post("action", action).catch(complain));
      // The socket's news may come before the reply, or after it.
      if (reply && known && reply.serial > known.serial) known = reply;
    });
  }
  return {
    give,
    /** @param {Action} action */
    act: (action) => give(() => action),
    /** @param {ServiceStatus} desk */
    show(desk) {
      if (desk !== shown) known = shown = desk;
    },
  };
}
