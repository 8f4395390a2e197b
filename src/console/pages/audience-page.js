// The audience view, for a projector.

import { element, nameText, region } from "./dom.js";
import { shortcut } from "./keys.js";
import { label, say } from "./language.js";
import { scoreboard } from "./scoreboard.js";
import { shell } from "./shell.js";
import { stage } from "./stage.js";
import { fitWall } from "./wall-layout.js";
import { matchTitle } from "./wording.js";

const BAR_SHOWS_MS = 2500;

const page = shell("page_audience");
const banner = element("div", { class: "banner" });
const verdict = stage(false);
const scores = scoreboard();
page.main.append(banner, verdict.root, scores.root);

const showBanner = region(banner, (/** @type {string[]} */ texts) => [
  nameText(texts[0]),
  element("span", {}, texts[1]),
]);

let laidOut = "";
function layOut() {
  // The clock ticks far more often than anything moves.
  const words = [banner, verdict.root.firstChild, scores.root].map((part) => part?.textContent);
  const wanted = JSON.stringify([words, page.main.offsetTop, innerWidth, innerHeight]);
  if (wanted !== laidOut) fitWall(page.main, verdict.root, scores.root);
  laidOut = wanted;
}
addEventListener("resize", layOut);

page.goLive({
  control: false,
  desk(desk) {
    const { match } = desk;
    const progress = match?.finished
      ? say("final_score")
      : match && say("question", { number: match.question });
    showBanner([match ? matchTitle(match.setup) : "parlor", progress ?? ""]);
    verdict.show(desk);
    scores.show(desk);
    layOut();
  },
});

const fullScreen = element(
  "button",
  {
    hidden: !document.fullscreenEnabled,
    click: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
  },
  label("full_screen"),
  " ",
  element("kbd", {}, "F"),
);
page.bar.append(fullScreen);
shortcut("KeyF", fullScreen);

// The bar stays off the wall until someone reaches for it.
let barTimer = 0;
/** @param {boolean} stirred */
function showBar(stirred) {
  document.body.classList.toggle("stirred", stirred);
  layOut();
}
function stir() {
  showBar(true);
  clearTimeout(barTimer);
  barTimer = setTimeout(() => showBar(false), BAR_SHOWS_MS);
}
addEventListener("pointermove", stir);
addEventListener("pointerdown", stir);
