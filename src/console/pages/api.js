// Requests to the console, and their errors in the reader's language.

import { isPhrase, say } from "./language.js";

/** @import { Fault } from "./types.js" */

export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor({ code, message, line }) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function fetchOrRefuse(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Refusal({ code: "unreachable", message: "" });
  });
  if (response.ok) return response;
  throw new Refusal(
    await response.json().catch(() => ({ code: "", message: `HTTP ${response.status}` })),
  );
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>} the answer's JSON
 */
export async function request(path, options) {
  const response = await fetchOrRefuse(`/api/${path}`, options);
  return response.status === 204 ? null : response.json();
}

/**
 * Saves what a link points to. Left to itself, the link would replace the page with any refusal.
 * @param {MouseEvent & { currentTarget: HTMLAnchorElement }} click
 */
export async function download(click) {
  click.preventDefault();
  const { pathname } = click.currentTarget;
  const file = await (await fetchOrRefuse(pathname)).blob();
  saveAs(pathname.slice(pathname.lastIndexOf("/") + 1), file);
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function saveAs(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {string} path
 * @param {unknown} body
 */
export function post(path, body) {
  return request(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

/**
 * A code without a phrase falls back on the server's English.
 * @param {unknown} problem
 */
export function explain(problem) {
  const { code, message, line } = /** @type {Fault} */ (problem);
  const phrase = `error_${code}`;
  if (!isPhrase(phrase)) return message;
  const text = say(phrase, { message });
  return line ? say("at_line", { line, problem: text }) : text;
}
