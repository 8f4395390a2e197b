// Requests to the console, and their errors in the reader's language.

import { isEnglish, isPhrase, say } from "./language.js";

/** @import { ApiError } from "../types.js" */

export class Refusal extends Error {
  /** @param {ApiError} fault */
  constructor({ code, message, line, place, record }) {
    super(message);
    this.code = code;
    this.line = line;
    this.place = place;
    this.record = record;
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
  const { pathname, search } = click.currentTarget;
  const response = await fetchOrRefuse(pathname + search);
  const name = response.headers.get("content-disposition")?.split('"')[1];
  saveAs(name ?? "download", await response.blob());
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
 * @param {string} [key] makes the request count once, however often it is sent
 */
export function post(path, body, key) {
  return request(path, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { "idempotency-key": key }) },
    body: JSON.stringify(body),
  });
}

/** Returns a `post` for a form, which may be sent again after its answer was lost. */
export function postOnce() {
  /** @type {Map<string, string>} */
  const keys = new Map();
  return (/** @type {string} */ path, /** @type {unknown} */ body) => {
    const text = path + JSON.stringify(body);
    if (!keys.has(text)) keys.set(text, crypto.getRandomValues(new Uint32Array(4)).join("-"));
    return post(path, body, keys.get(text));
  };
}

/** The console's own words name the place or the cause of these, but only in English. */
const DETAILED = ["too_large", "not_found", "bad_request", "internal", "storage"];

/**
 * A code without a phrase falls back on the server's English.
 * @param {unknown} problem
 */
export function explain(problem) {
  const { code, message, line, place, record } = /** @type {ApiError} */ (problem);
  const phrase = record ? `error_record_${record.flaw}` : `error_${code}`;
  if (!isPhrase(phrase)) return message;
  const detail = message && DETAILED.includes(code) && isEnglish() ? ` (${message})` : "";
  const text = say(phrase, { message, subject: record?.subject ?? "" }) + detail;
  if (record?.move) return say("at_move", { number: record.move, problem: text });
  if (place)
    return say(`at_${place.kind}`, { line: place.number, number: place.number, problem: text });
  return line ? say("at_line", { line, problem: text }) : text;
}
