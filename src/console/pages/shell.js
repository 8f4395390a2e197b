// What every page has around its content: navigation, language and warnings.

import { explain } from "./api.js";
import { element, region } from "./dom.js";
import { inEachLanguage, label, languageButton, say } from "./language.js";
import { follow } from "./live.js";
import { isLocked } from "./unlock.js";

/** @import { Phrase } from "./language.js" */
/** @import { Board, Desk } from "./types.js" */

/** @type {{ path: string, title: Phrase, target?: string }[]} */
const PAGES = [
  { path: "/", title: "page_host" },
  { path: "/board", title: "page_board" },
  { path: "/audience", title: "page_audience", target: "parlor-audience" },
  { path: "/matches", title: "page_matches" },
  { path: "/nim", title: "page_nim" },
  { path: "/gomoku", title: "page_gomoku" },
];
const COMPLAINT_MS = 6000;

/** @param {Phrase} title */
function navigation(title) {
  return element(
    "nav",
    {},
    ...PAGES.map((page) =>
      element(
        "a",
        {
          href: page.path,
          target: title === "page_audience" ? "_blank" : page.target,
          "aria-current": page.title === title && "page",
        },
        label(page.title),
      ),
    ),
  );
}

/**
 * Builds the page's frame.
 * @param {Phrase} title
 */
export function shell(title) {
  const source = element("span", { class: "note", id: "source" });
  const bar = element(
    "header",
    { class: "bar" },
    element(
      "span",
      { class: "brand" },
      element("img", { src: "/static/icon.svg", alt: "", width: 26 }),
      "parlor",
    ),
    navigation(title),
    source,
    languageButton(),
  );
  const notices = element("div", { class: "notices", role: "alert" });
  const complaint = element("div", {
    id: "complaint",
    class: "notice floating",
    role: "alert",
    hidden: true,
  });
  const main = element("main");
  document.body.append(bar, notices, main, complaint);
  inEachLanguage(() => (document.title = `${say(title)} · parlor`));

  let complaintTimer = 0;
  /** @param {unknown} problem */
  function complain(problem) {
    complaint.textContent = explain(problem);
    complaint.hidden = false;
    clearTimeout(complaintTimer);
    complaintTimer = setTimeout(() => (complaint.hidden = true), COMPLAINT_MS);
  }

  const showNotices = region(notices, (/** @type {string[]} */ texts) =>
    texts.map((text) => element("p", { class: "notice" }, text)),
  );

  /**
   * Keeps the page up to date. `desk` is also called when the language changes.
   * @param {{ control: boolean, desk: (desk: Desk) => void, board?: (board: Board) => void, lost?: () => void }} page
   */
  function goLive(page) {
    /** @type {Desk | undefined} */
    let desk;
    let connected = true;
    const draw = () => {
      document.body.classList.toggle("stale", !connected);
      showNotices(connected ? warnings(desk, page.control) : [say("connection_down")]);
      if (!desk) return;
      source.textContent = say(desk.simulated ? "source_simulated" : "source_board");
      page.desk(desk);
    };
    inEachLanguage(draw);
    return follow({
      control: page.control,
      board: page.board,
      desk: (latest) => {
        desk = latest;
        draw();
      },
      connected: async (now) => {
        connected = now;
        draw();
        if (now) return;
        page.lost?.();
        // A restarted console has a new secret, which the page asks for as it loads.
        if (page.control && (await isLocked())) location.reload();
      },
    });
  }

  return { bar, main, complain, goLive };
}

/**
 * @param {Desk | undefined} desk
 * @param {boolean} forHost
 */
function warnings(desk, forHost) {
  const texts = [];
  if (desk?.link === "down") {
    const reason = desk.link_reason ? ` (${desk.link_reason})` : "";
    texts.push(forHost ? say("link_down") + reason : say("link_down_short"));
  }
  if (desk?.fault && forHost) texts.push(explain(desk.fault));
  return texts;
}
