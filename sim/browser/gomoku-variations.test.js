import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import {
  choose,
  hasMoves,
  hasStones,
  loadGame,
  movesOn,
  point,
  pointsOf,
  reaches,
  tryMoves,
} from "./gomoku-player.js";
import { picture, sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const MOVES = "h8h9i8i9j8j9k8k9a1l9";

/** Two humans, so that no machine adds a move. */
async function openGame(t) {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await choose(page, { white: "human" });
  await loadGame(page, MOVES);
  return page;
}

test("a game is stepped through, and its variations stay through Esc and a reload", async (t) => {
  const page = await openGame(t);
  const steps = { ArrowLeft: 9, PageUp: 8, Home: 0, ArrowRight: 1, End: 10 };
  for (const [key, stones] of Object.entries(steps)) {
    await page.keyboard.press(key);
    await hasStones(page, stones);
  }
  await tryMoves(page, 3, "j8", "c3");
  await sees(page, "#detail", "Trying move 5: Black at c3");
  // The first Esc only leaves the board, so the arrow steps back in the variation.
  for (const key of ["ArrowUp", "Escape", "ArrowLeft"]) await page.keyboard.press(key);
  await sees(page, "#detail", "Trying move 4: White at j8");
  await page.keyboard.press("Escape");
  await reaches(page, "wins", "white");

  await tryMoves(page, 3, "d4");
  await page.reload();
  await sees(page, "#detail", "Trying move 4: White at d4");
  assert.deepEqual(await page.locator("#variations li").allTextContents(), ["4i9", "4j8", "4d4"]);
  for (const next of ["i9", "j8"]) {
    await page.keyboard.press("KeyV");
    await page.locator(`.last[data-point="${next}"]`).waitFor();
  }
  await sees(page, "#move-5[data-tried]", "c3");
  await page.locator("#back").click();
  await hasStones(page, 3);
  assert.deepEqual(await pointsOf(page, ".branch"), ["i9", "j8", "d4"]);
  await picture(page, "gomoku-variations");
  await page.locator("#variation-i9").click();
  await sees(page, "#move-10", "l9");
  assert.equal(await movesOn(page), MOVES);
});

test("a pasted game comes back after playing on twice, a new game, or a reload and undo", async (t) => {
  const page = await openGame(t);
  for (const [number, name, game] of [
    [4, "c3", "h8h9i8i9c3"],
    [2, "d4", "h8h9d4"],
  ]) {
    await tryMoves(page, number, name);
    await page.locator("#play-on").click();
    await hasMoves(page, game);
  }
  await page.locator("#new-game").dblclick();
  await hasStones(page, 0);
  await point(page, "o1").click();
  await hasMoves(page, "o1");
  await page.locator("#recent button", { hasText: "Moves: 10 · Variations: 2" }).dblclick();
  await hasMoves(page, "h8h9d4");
  await page.getByText("Bring back the game as loaded").dblclick();
  await hasMoves(page, MOVES);

  await page.reload();
  await hasStones(page, 10);
  await page.keyboard.press("KeyZ");
  await page.keyboard.press("KeyZ");
  await hasStones(page, 8);
  await page.getByText("Bring back the game as loaded").click();
  await hasMoves(page, MOVES);
  await page.getByText("Bring back the game before").click();
  await hasMoves(page, "o1");
  // Moves that were played here come back too.
  await page.keyboard.press("KeyZ");
  await hasStones(page, 0);
  await page.getByText("Bring back the later moves").click();
  await hasMoves(page, "o1");
});

test("a double click in the move list goes to that move, on a slow link too", async (t) => {
  const page = await openGame(t);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route("**/api/gomoku/judge?*", (route) => answered.then(() => route.fallback()));
  await page.locator("#move-7").dblclick();
  await page.locator("#move-7").click();
  answer();
  await sees(page, "#detail", "Move 7: Black played k8.");
});
