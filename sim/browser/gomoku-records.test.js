import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { hasMoves, hasStones, loadGame, loadMoves, openFile } from "./gomoku-player.js";
import { sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

async function isInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

test("a paste replaces the box's moves, and does not take the last file's board or rule", async (t) => {
  const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
  const page = await (await openVenue(t, browser, clipboard)).open("/gomoku");
  await openFile(page, "(;GM[4]SZ[20]RU[renju];B[tt];W[aa])");
  await sees(page, "#rules", "20 × 20 · Renju");
  await page.reload();
  await hasStones(page, 2);
  await page.evaluate(() => navigator.clipboard.writeText("h8h7i7"));
  await page.locator('[name="moves"]').click();
  for (const key of ["ControlOrMeta+V", "ControlOrMeta+V", "Enter"]) await page.keyboard.press(key);
  await sees(page, "#rules", "15 × 15 · Five or more win");
  await hasMoves(page, "h8h7i7");
  await loadMoves(page, "t20");
  await sees(page, ".problem", "takes it from Next board");
});

test("on a laptop, New game and a refused file's message are in view", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await loadGame(page, "h8h7i7");
  assert.ok(await isInView(page, "#new-game"));
  await openFile(page, "Dear diary");
  await sees(page, ".problem", "is not a move");
  assert.ok(await isInView(page, ".problem"));
  await hasMoves(page, "h8h7i7");
});
