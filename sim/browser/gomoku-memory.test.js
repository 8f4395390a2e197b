import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { choose, hasMoves, hasStones, loadGame, point, reaches } from "./gomoku-player.js";
import { sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

/** What the first release left in storage, and then the second, to the letter. */
const FIRST_FORM =
  '{"black":"hard","white":"human","milliseconds":"3000","paused":false,"analysing":false,"size":"20x20","rule":"standard","record":"t20h8i9"}';
const SECOND_FORM =
  '{"black":"human","white":"easy","milliseconds":"200","paused":true,"resumes":true,"analysing":false,"size":"15x15","rule":"renju","record":"h8h7i7","replaced":{"size":"20x20","rule":"freestyle","record":"a1t1a2t2a3t3a4t4a5"}}';

/** Opens the page in a new tab, once storage holds these texts. */
async function openWith({ server, open }, texts) {
  const page = await open("/static/shared/icon.svg");
  await page.evaluate((all) => Object.assign(localStorage, all), texts);
  await page.goto(`${server.origin}/gomoku`);
  return page;
}

function keptGame(id, more) {
  return { [`gomoku-game:${id}`]: JSON.stringify({ id, ...more }) };
}

function settingsOn(page) {
  return page.locator("#setup select").evaluateAll((all) => all.map((one) => one.value).join());
}

function hasRecent(page, count) {
  return page.waitForFunction((n) => document.querySelectorAll("#recent li").length === n, count);
}

test("a game that an earlier release kept opens whole, and is taken over once", async (t) => {
  const venue = await openVenue(t, browser);
  const first = await openWith(venue, { gomoku: FIRST_FORM });
  await hasStones(first, 3);
  await hasMoves(first, "t20h8i9");
  await sees(first, "#rules", "20 × 20 · Exactly five win");
  assert.equal(await settingsOn(first), "hard,human,3000,20x20,standard");
  await first.close();

  const second = await openWith(venue, { gomoku: SECOND_FORM });
  await reaches(second, "paused", "white");
  await hasMoves(second, "h8h7i7");
  await sees(second, "#rules", "15 × 15 · Renju");
  assert.equal(await settingsOn(second), "human,easy,200,15x15,renju");
  await second.reload();
  await second.getByText("Bring back the game before").click();
  await reaches(second, "wins", "black");
  await hasMoves(second, "a1t1a2t2a3t3a4t4a5");
  await sees(second, "#rules", "20 × 20 · Five or more win");
  await hasRecent(second, 3);
  assert.equal(await second.evaluate(() => localStorage.gomoku), undefined);
});

test("two tabs that take one game different ways each keep their own", async (t) => {
  const { open } = await openVenue(t, browser);
  const older = await open("/gomoku");
  await choose(older, { white: "human", milliseconds: "200" });
  await loadGame(older, "h8h7");
  const newer = await open("/gomoku");
  await hasStones(newer, 2);
  await point(newer, "a1").click();
  await hasRecent(older, 2);
  await older.locator("#analyse").click();
  await point(older, "o1").click();
  await hasStones(older, 3);

  await Promise.all([older.reload(), newer.reload()]);
  await Promise.all([hasMoves(older, "h8h7o1"), hasMoves(newer, "h8h7a1")]);
  await older.close();
  await hasRecent(newer, 2);
  await newer.locator("#recent button:not([aria-current])").click();
  await hasMoves(newer, "h8h7o1");
});

for (const hasLocks of [true, false]) {
  const how = hasLocks ? "with" : "without";
  test(`the list is cut to 20 games, but keeps one that a tab shows, ${how} locks`, async (t) => {
    const venue = await openVenue(t, browser);
    if (!hasLocks) await venue.context.addInitScript(() => delete Navigator.prototype.locks);
    const idle = await openWith(venue, keptGame("idle", { moves: ["a1", "a2"] }));
    await hasStones(idle, 2);
    const later = Array.from({ length: 20 }, (_, at) =>
      keptGame(`later-${at}`, { time: Date.now() + at, moves: ["h8", "h7"] }),
    );
    const busy = await openWith(venue, Object.assign({}, ...later));
    await hasStones(busy, 2);
    await loadGame(busy, "c3c4c5");
    await busy.locator("#game-later-0").waitFor({ state: "detached" });
    await hasRecent(busy, 21);
    await idle.close();
    await busy.locator("#game-idle").click();
    await hasMoves(busy, "a1a2");
  });
}

const FAILURES = {
  full: () => {
    if (localStorage.length) return;
    localStorage.gomoku = '{"record":"c3c4"}';
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    if (!history.state) history.replaceState({ gomoku: '{"record":"c3c4"}' }, "");
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  },
};
for (const [failure, cause] of Object.entries(FAILURES)) {
  test(`with storage ${failure}, the page says so, and the tab keeps its games`, async (t) => {
    const { server, context } = await openVenue(t, browser);
    const page = await context.newPage();
    await page.addInitScript(cause);
    await page.goto(`${server.origin}/gomoku`);
    await hasStones(page, 2);
    await loadGame(page, "h8h7i7");
    await sees(page, "#unkept", "Save your games");
    await page.reload();
    await hasStones(page, 3);
    await page.getByText("Bring back the game before").click();
    await hasMoves(page, "c3c4");
  });
}

test("damage in storage costs only the damaged part, and none of the game on screen", async (t) => {
  const venue = await openVenue(t, browser);
  const page = await openWith(venue, {
    gomoku: "{",
    "gomoku-game:cut": '{"id":"cut","tree":[["h8"',
    ...keptGame("illegal", { time: 1, moves: ["h8", "h8"] }),
    ...keptGame("worn", {
      time: 2,
      tree: [7, ["h8", "h7"], ["h8", "g7"]],
      moves: "h8",
      settings: null,
      reviews: [null, { record: "h8h7", soFar: [["nonsense"]] }],
    }),
  });
  await hasStones(page, 2);
  await sees(page, "#variations", "g7");
  await page.locator("#game-illegal").click();
  await sees(page, "#complaint", "h8");
  await choose(page, { milliseconds: "200" });
  await page.keyboard.press("KeyR");
  await page.locator("#graph").waitFor();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await hasMoves(page, "h8h7");
  await hasRecent(page, 1);
});

test("a game outlasts a restart of the console, and the closing of its tab", async (t) => {
  const { server, open } = await openVenue(t, browser);
  const page = await open("/gomoku");
  await loadGame(page, "h8h7i7g9");
  await server.kill();
  await page.keyboard.press("KeyZ");
  await sees(page, "#complaint", "The game is kept");
  await server.start();
  await page.keyboard.press("KeyZ");
  await hasStones(page, 2);
  await page.close();
  const again = await open("/gomoku");
  await again.getByText("Bring back the game as loaded").click();
  await hasMoves(again, "h8h7i7g9");
});
