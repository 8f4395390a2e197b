// Asks the console about a game of Gomoku.

import { request } from "../shared/api.js";

/** @import { Position } from "../types.js" */
/** @typedef {{ size: string, rule: Position["rule"] }} Rules */

const RETRY_MS = 1000;

/**
 * @param {Position} position
 * @returns {Rules}
 */
export function rulesOf({ width, height, rule }) {
  return { size: `${width}x${height}`, rule };
}

/**
 * @param {"judge" | "think" | "review"} route
 * @param {Record<string, string>} options
 * @param {string | Blob} body a record of the game; for a review, JSON with one in it
 * @param {AbortSignal} [signal]
 */
export async function ask(route, options, body, signal) {
  const path = `gomoku/${route}?${new URLSearchParams(options)}`;
  const headers = route === "review" ? { "content-type": "application/json" } : undefined;
  const answer = await request(path, { method: "POST", headers, body, signal });
  signal?.throwIfAborted();
  return answer;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Tries until it works, or is called off.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} attempt
 * @param {(problem: unknown) => void} failed
 */
export async function persist(signal, attempt, failed) {
  while (!signal.aborted) {
    try {
      await attempt();
      return;
    } catch (problem) {
      if (signal.aborted) return;
      failed(problem);
      await sleep(RETRY_MS);
    }
  }
}
