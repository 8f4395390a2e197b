import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import {
  choose,
  hasStones,
  loadGame,
  loadMoves,
  movesOn,
  pointsOf,
  reaches,
} from "./gomoku-player.js";
import { picture, sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

/** Black has an open four at move 9, and plays elsewhere. */
const PASTED = "1. h8 h9 2. i8 i9\n3. j8 j9 4. k8 k9\n5. a1 l9 0-1";
const MOVES = "h8h9i8i9j8j9k8k9a1l9";

test("a pasted game is reviewed, with a stop, and its losing move is found", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await choose(page, { milliseconds: "200" });
  await loadMoves(page, PASTED);
  await reaches(page, "wins", "white");
  let asked = 0;
  await page.route("**/api/gomoku/review?*", (route) => ++asked === 4 || route.fallback());
  await page.keyboard.press("KeyR");
  await sees(page, "#review-remark", "Weighed 3 of 10 moves");
  await page.locator("#start-review").click();
  await sees(page, "#review-remark", "Stopped after the last 3 of 10");
  await page.keyboard.press("KeyR");
  await sees(page, "#review-remark", "Pick a move");

  await sees(page, '#findings [data-verdict="losing"]', "Move 9 lost the game: Black played a1.");
  await page.locator("#finding-9").click();
  await hasStones(page, 8);
  assert.match((await pointsOf(page, ".hinted.expected")).join(), /^[gl]8$/);
  assert.deepEqual(await pointsOf(page, ".mistake"), ["a1"]);
  await picture(page, "gomoku-review");

  const { width } = await page.locator("#graph").boundingBox();
  await page.locator("#graph").click({ position: { x: 0.3 * width, y: 20 } });
  await hasStones(page, 3);
  assert.equal(await movesOn(page), MOVES);
});

test("a review outlasts a reload, half way or finished, and a change of the game", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await choose(page, { milliseconds: "200", white: "human" });
  await loadGame(page, MOVES);
  let asked = 0;
  await page.route("**/api/gomoku/review?*", (route) => ++asked === 4 || route.fallback());
  await page.keyboard.press("KeyR");
  await sees(page, "#review-remark", "Weighed 3 of 10 moves");
  await page.reload();
  await sees(page, "#review-remark", "Stopped after the last 4 of 10");
  await page.keyboard.press("KeyR");
  await sees(page, "#review-remark", "Pick a move");
  const findings = await page.locator("#findings").textContent();

  asked = 10;
  await page.reload();
  await sees(page, "#review-remark", "Pick a move");
  assert.equal(await page.locator("#findings").textContent(), findings);
  assert.equal(asked, 11, "nothing is weighed again");
  await page.keyboard.press("KeyZ");
  await page.locator("#graph").waitFor({ state: "hidden" });
  await page.locator("#bring-back").click();
  await sees(page, "#findings", findings);
});
