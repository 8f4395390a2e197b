// Gains control of a console that listens beyond loopback.

import { Refusal, explain, post, request } from "./api.js";
import { element, fill } from "./dom.js";
import { label, say } from "./language.js";

/** A frozen console must not keep a page from loading, and saying so. */
const PATIENCE_MS = 3000;

/** @returns {Promise<boolean>} */
export function isLocked() {
  return request("matches", { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    () => false,
    (problem) => problem instanceof Refusal && problem.code === "locked",
  );
}

/**
 * Resolves once this browser has control, from the secret in the address or from one typed in.
 * @param {HTMLElement} main holds the form meanwhile
 * @returns {Promise<void>}
 */
export async function gainControl(main) {
  const fromLink = new URLSearchParams(location.hash.slice(1)).get("secret");
  const problem = element("p", { class: "problem", role: "alert" });
  /** @param {string} secret */
  const accepts = (secret) =>
    post("unlock", { secret }).then(
      async () => {
        const isKept = !(await isLocked());
        if (!isKept) problem.textContent = say("cookies_blocked");
        return isKept;
      },
      (refusal) => {
        problem.textContent = explain(refusal);
        return false;
      },
    );
  if (fromLink !== null) {
    // The address bar may end up on the projector.
    history.replaceState(null, "", location.pathname + location.search);
    await accepts(fromLink);
  }
  if (!(await isLocked())) return;

  const secret = element("input", { type: "password", required: true, autocomplete: "off" });
  await new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    const submit = async (event) => {
      event.preventDefault();
      if (await accepts(secret.value.trim())) resolve(undefined);
    };
    fill(main, [
      element(
        "form",
        { class: "card", submit },
        element("p", {}, label("error_locked")),
        element("label", { class: "field" }, label("secret"), secret),
        problem,
        element(
          "div",
          { class: "row" },
          element("button", { class: "primary" }, label("unlock")),
          element("a", { href: "/audience" }, label("page_audience")),
          element("a", { href: "/play" }, label("page_play")),
        ),
      ),
    ]);
  });
  fill(main, []);
}
