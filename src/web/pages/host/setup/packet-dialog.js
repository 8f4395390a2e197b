// Loads a packet from a file, and first shows how the console would read it.

import { explain, request } from "../../shared/api.js";
import { choice, field, openDialog } from "../../shared/dialog.js";
import { element, fill } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { richText } from "../../shared/rich-text.js";

/** @import { Columns, Preview } from "../../types.js" */

const LONGEST_OPTION = 40;

export function openPacket() {
  const menus = element("div", { class: "fields wide" });
  const report = element("div", { id: "packet-report", class: "stack", role: "status" });
  let previews = 0;

  /**
   * What the menus show is what the host has seen, so it is sent as the host's choice.
   * @param {Record<string, string>} [options]
   */
  function send(options) {
    const query = new URLSearchParams({ lang: document.documentElement.lang, ...options });
    for (const { name, value } of menus.querySelectorAll("select"))
      if (value) query.set(name, value);
    return request(`packet?${query}`, { method: "POST", body: file.files?.[0] });
  }

  async function preview() {
    const own = ++previews;
    /** @type {Partial<Preview>} */
    const read = await send({ preview: "true" }).catch((fault) => ({ fault }));
    if (own !== previews) return;
    if (read.columns && !menus.hasChildNodes()) fill(menus, columnMenus(read.columns));
    fill(
      report,
      read.fault
        ? [element("p", { class: "remark" }, explain(read.fault))]
        : summary(/** @type {Preview} */ (read)),
    );
  }

  const file = element("input", {
    type: "file",
    required: true,
    accept: ".json,.csv,.tsv,.txt",
    change() {
      fill(menus, []);
      fill(report, []);
      if (file.files?.length) preview();
    },
  });
  menus.addEventListener("change", preview);
  const help = element("p", { class: "note" }, say("packet_help"));
  openDialog("packet", "apply", [field("packet_file", file), help, menus, report], () => send());
}

/**
 * A menu is blank, and must be answered, where the console could not tell.
 * @param {Columns} columns
 */
function columnMenus(columns) {
  /**
   * @param {"question" | "answer" | "header"} name
   * @param {[string, string][]} options
   */
  function menu(name, options) {
    const made = choice(name, [["", "—"], ...options], String(columns[name]));
    made.required = true;
    return field(`packet_${name}`, made);
  }
  /** @type {[string, string][]} */
  const cells = columns.cells.map((cell, place) => [
    String(place + 1),
    `${place + 1}. ${[...cell].slice(0, LONGEST_OPTION).join("")}`,
  ]);
  return [
    menu("question", cells),
    menu("answer", cells),
    menu("header", [
      ["true", say("packet_header_true")],
      ["false", say("packet_header_false")],
    ]),
  ];
}

/** @param {Preview} preview */
function summary({ tossups, bonuses, question, answer, unread, has_higher_power }) {
  return [
    element("p", { class: "note" }, say("packet_counts", { tossups, bonuses })),
    element("p", { class: "sample", dir: "auto" }, ...richText(question)),
    element("p", { class: "sample" }, say("packet_first_answer"), ...richText(answer)),
    has_higher_power && element("p", { class: "remark" }, say("packet_higher_power")),
    unread.length > 0 &&
      element("p", { class: "remark sample" }, say("packet_unread", { text: unread.join(", ") })),
  ];
}
