import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import {
  choose,
  hasStones,
  loadGame,
  loadMoves,
  movesOn,
  openFile,
  point,
  pointsOf,
  reaches,
  saved,
} from "./gomoku-player.js";
import { picture, sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const THINK = "**/api/gomoku/think?*";

test("hints beat the machine by keyboard, and the game outlasts undo and a reload", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await choose(page, { white: "full", milliseconds: "10000" });
  await loadMoves(page, "h8f8i8a3j8a5");
  await hasStones(page, 6);
  for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await hasStones(page, 8);
  assert.deepEqual(await pointsOf(page, '.stone[data-colour="black"]'), ["h8", "i8", "j8", "k8"]);
  assert.deepEqual(
    await pointsOf(page, ".last"),
    await page.locator("#main-line b").first().allTextContents(),
  );
  await page.keyboard.press("KeyH");
  await page.locator(".hinted.expected").waitFor();
  await sees(page, "#evaluation", "Black can win by move 9");
  await page.keyboard.press("Enter");
  await reaches(page, "wins", "black");
  const line = await page.locator("#winning-line").getAttribute("points");
  assert.match(line, /^(6,7 )?7,7 8,7 9,7 10,7( 11,7)?$/);

  await page.reload();
  await reaches(page, "wins", "black");
  await page.keyboard.press("KeyZ");
  await page.keyboard.press("KeyZ");
  await hasStones(page, 6);
  assert.equal(await movesOn(page), "h8f8i8a3j8a5");
  assert.equal(await page.locator('[name="white"]').inputValue(), "full");
});

test("two humans play by touch on a phone, and save and load", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, locale: "zh-CN" };
  const page = await (await openVenue(t, browser, phone)).open("/gomoku");
  await choose(page, { white: "human", size: "20x20", rule: "standard" });
  await loadMoves(page, "a1a9b1c9c1e9e1g9f1t20");
  await hasStones(page, 10);
  await point(page, "k10").tap();
  await point(page, "d1").tap();
  await sees(page, "#detail", "再点一次 d1");
  await point(page, "d1").tap();
  // Six in a row, which do not win under this rule.
  await reaches(page, "to_move", "white");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const moves = await movesOn(page);

  const psq = await saved(page, "#save");
  await openFile(page, "");
  await sees(page, ".problem", "其中没有着法");
  await loadMoves(page, "h8h8");
  await sees(page, ".problem", "第 2 手：h8 已有棋子。");
  await hasStones(page, 11);

  await choose(page, { size: "9x9" });
  await page.locator("#new-game").tap();
  await sees(page, "#rules", "9 × 9");
  // With no move left to take back, undo brings back the game that was replaced.
  await page.locator("#undo").tap();
  await hasStones(page, 11);
  await choose(page, { size: "15x15", rule: "freestyle" });
  await page.locator("#new-game").tap();
  await hasStones(page, 0);
  await openFile(page, Buffer.from(`\ufeff${psq.replace(/\r?\n/g, "\r\n")}`, "utf16le"));
  await sees(page, "#rules", "20 × 20 · 恰好五连胜");
  assert.equal(await movesOn(page), moves);
});

test("two machines play until paused, and a late answer is dropped", async (t) => {
  const { context, open } = await openVenue(t, browser);
  // These requests cannot be called off, so their answers do reach the page.
  await context.addInitScript(() => {
    const send = fetch;
    window.fetch = (address, options) => send(address, { ...options, signal: null });
  });
  const page = await open("/gomoku");
  await choose(page, { milliseconds: "200", white: "easy", black: "beginner" });
  await page.waitForFunction(() => document.querySelectorAll(".stone").length >= 2);
  await page.locator("#pause").click();
  await page.locator('#turn[data-standing="paused"]').waitFor();

  await choose(page, { black: "human" });
  const isHeld = (request) => request.url().includes("think") && request.postData() === "c3d4e5";
  let hold;
  await page.route(THINK, (route) => (isHeld(route.request()) ? hold(route) : route.fallback()));
  for (const key of ["KeyZ", "KeyN"]) {
    const held = new Promise((resolve) => (hold = resolve));
    await loadMoves(page, "c3d4e5");
    await hasStones(page, 3);
    await reaches(page, "paused", "white");
    await Promise.all([page.waitForRequest(isHeld), page.keyboard.press("KeyP")]);
    const late = await held;
    await reaches(page, "thinking", "white");
    await page.keyboard.press(key);
    await reaches(page, "to_move", "black");
    const before = await movesOn(page);
    await late.fulfill({ json: { move: "o15", line: ["o15"], black_chance: 0, nodes: 1 } });
    await point(page, "h8").click();
    await page.locator('.last[data-colour="white"]:not([data-point="d4"])').waitFor();
    assert.match(await movesOn(page), new RegExp(`^${before}h8[a-o]\\d+$`));
  }
});

test("a damaged kept game is given up, a busy engine awaited, and its view shown as given", async (t) => {
  const { server, context, open } = await openVenue(t, browser);
  let reply = { status: 503, json: { code: "busy" } };
  await context.route(THINK, (route) => route.fulfill(reply));
  const page = await open("/static/shared/icon.svg");
  await page.evaluate(() => (localStorage.gomoku = '{"record": "h8h8", "white": 7}'));
  await page.goto(`${server.origin}/gomoku`);
  await point(page, "h8").click();
  await sees(page, "#detail", "The engine is busy");

  reply = { json: { move: "a1", line: ["a1", "b2", "c3"], black_chance: 0.25, nodes: 1 } };
  await sees(page, "#evaluation", "Black 25 % · White 75 %");
  await hasStones(page, 2);
  assert.deepEqual(await page.locator("#main-line b").allTextContents(), ["a1", "b2", "c3"]);
  assert.deepEqual(await pointsOf(page, ".expected"), []);
  reply = { json: { move: "d4", line: ["d4", "e5"], black_chance: 0.5, nodes: 1 } };
  await page.keyboard.press("KeyA");
  await sees(page, '[data-point="d4"].expected[data-colour="black"]', "3");
  await sees(page, '[data-point="e5"].expected[data-colour="white"]', "4");
});

test("renju: a forbidden point is marked and explained, and the machine wins by one", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await choose(page, { rule: "renju", white: "full" });
  await loadMoves(page, "h8j9i8j10k9j11l10a1j7a3");
  await hasStones(page, 10);
  await sees(page, "#notice", "assumed: Renju");
  assert.deepEqual(await pointsOf(page, ".forbidden"), ["j8"]);
  await point(page, "j8").click();
  await sees(page, "#detail", "j8 is forbidden to black: it would make two open threes at once.");
  await reaches(page, "to_move", "black");

  // White's four can then be met only at j8.
  await point(page, "j13").click();
  await page.locator('.last[data-point="j12"]').waitFor();
  await picture(page, "gomoku-renju");
  await point(page, "j8").click();
  await sees(page, "#detail", "j8 is forbidden");
  await point(page, "o1").click();
  await reaches(page, "wins", "white");

  assert.match(await saved(page, "#save-sgf"), /RU\[renju\]PW\[parlor full\]RE\[W\+\]/);
});

test("a forfeited game is taken up, a slip is forgotten, and a new thinking time applies at once", async (t) => {
  const { context, open } = await openVenue(t, browser);
  await context.route("**/api/gomoku/judge?*", (route) => route.abort(), { times: 1 });
  const page = await open("/gomoku");
  await reaches(page, "to_move", "black");
  await loadMoves(page, "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,7,0\n9,7,0\n8,8,0\na.zip\nb.zip\n-1");
  await reaches(page, "wins", "black");
  await sees(page, "#notice", "Move 4 was illegal");
  await page.keyboard.press("KeyZ");
  await hasStones(page, 2);
  await loadMoves(page, "h8zz");
  await sees(page, ".problem", 'Move 2: "zz" is not a move.');
  await point(page, "c3").click();
  await hasStones(page, 4);
  assert.match(await movesOn(page), /^h8h7c3[a-o]\d+$/);
  assert.ok(await page.locator(".problem").isHidden());

  await page.keyboard.press("KeyA");
  const isQuicker = (request) => request.url().includes("milliseconds=200");
  await Promise.all([page.waitForRequest(isQuicker), choose(page, { milliseconds: "200" })]);
});

test("a phone held sideways shows the board, the status and the buttons", async (t) => {
  const phone = { viewport: { width: 740, height: 360 }, hasTouch: true };
  const page = await (await openVenue(t, browser, phone)).open("/gomoku");
  await loadMoves(page, "h8h7i7g9");
  await hasStones(page, 4);
  await picture(page, "gomoku-sideways");
  for (const part of ["#board", "#turn", "#play", "#steps", "#move-4"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 360, part);
  }
});

test("a focused list has its own keys, and gives them up after Esc or a click's choice", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await loadGame(page, "h8h7");
  const [rule, white] = ["rule", "white"].map((name) => page.locator(`[name="${name}"]`));
  await rule.press("r");
  await white.press("h");
  assert.deepEqual([await rule.inputValue(), await white.inputValue()], ["renju", "human"]);
  await sees(page, "#review-remark", "Finds the blunders");
  await sees(page, "#detail", "Move 2");
  await page.keyboard.press("Escape");
  await page.keyboard.press("KeyZ");
  await hasStones(page, 1);

  await white.dispatchEvent("pointerdown");
  await white.focus();
  await choose(page, { white: "easy" });
  await page.keyboard.press("KeyZ");
  await hasStones(page, 0);
});

test("on a small phone, numbers are legible and clear, and a foul's message goes at a legal tap", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true };
  const page = await (await openVenue(t, browser, phone)).open("/gomoku");
  await choose(page, { rule: "renju" });
  await loadGame(page, "h8j9i8j10k9j11l10a1j7a3");
  await point(page, "j8").tap();
  await sees(page, "#detail", "j8 is forbidden");
  await point(page, "c3").tap();
  await sees(page, "#detail:not(.refused)", "Tap c3 again");

  await loadGame(page, "h8h9i8i9j8j9k8k9a1l9");
  await picture(page, "gomoku-phone");
  const { size, isOnTop } = await point(page, "j9").evaluate((stone) => {
    document.querySelector("#winning-line").style.pointerEvents = "stroke";
    const { x, y, width } = stone.getBoundingClientRect();
    const isOnTop = document.elementFromPoint(x + width / 2, y + width / 2) === stone;
    return { size: parseFloat(getComputedStyle(stone).fontSize), isOnTop };
  });
  assert.ok(size >= 12, `${size} px`);
  assert.ok(isOnTop);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
