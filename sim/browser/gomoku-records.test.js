import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import {
  choose,
  hasMoves,
  hasStones,
  loadGame,
  loadMoves,
  openFile,
  point,
  reaches,
  saved,
} from "./gomoku-player.js";
import { picture, sees } from "./host.js";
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

test("a record's players and result are shown as text, and kept through saving", async (t) => {
  const { server, open } = await openVenue(t, browser);
  const page = await open("/gomoku");
  const players = "PB[Yixin]PW[<i>欧阳</i> & {side}]";
  await openFile(page, `(;GM[4]SZ[15]RU[renju]${players}RE[B+R];B[hh];W[hi];B[ii])`);
  await hasStones(page, 3);
  await page.reload();
  await reaches(page, "wins", "black");
  assert.deepEqual(await page.locator("#players > *").allTextContents(), [
    "Yixin",
    "<i>欧阳</i> & {side}",
    "Black won by resignation",
  ]);
  await sees(page, "#recent", "Yixin – <i>欧阳</i> & {side}");
  await picture(page, "gomoku-record");
  assert.ok((await saved(page, "#save-sgf")).includes(`${players}RE[B+R]`));

  // The result is not that of a longer game, or of a shorter. Saving needs no console.
  await choose(page, { white: "human" });
  await point(page, "a1").click();
  await reaches(page, "to_move", "black");
  await page.getByText("Bring back the game as loaded").click();
  await sees(page, "#result", "resignation");
  await page.keyboard.press("KeyZ");
  await reaches(page, "to_move", "black");
  await server.kill();
  assert.ok((await saved(page, "#save-sgf")).includes(`${players}\n`));
});

test("a file cut short says so, a link is read, and a database is leafed through", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  await openFile(page, "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,7,0\n");
  await sees(page, "#notice", "cut short: it breaks off after move 2");
  await loadMoves(page, "https://www.gomocalc.com/#/h8h9i8");
  await hasMoves(page, "h8h9i8");

  assert.match(await page.locator('[type="file"]').getAttribute("accept"), /\.rif\b/);
  await openFile(
    page,
    `<?xml version="1.0"?><database><rules><rule id="1" category="1"/></rules><games>
    <game id="1" rule="1" black="1" white="2" bresult="0"><move>h8 h9</move></game>
    <game id="2" rule="1" black="2" white="1" bresult="0.5"><move>h8 i9 j10</move></game></games>
    <players><player id="1" surname="Oll"/><player id="2" surname="Wu"/></players></database>`,
  );
  await sees(page, "#players", "OllWuWhite won");
  await page.locator('[name="game"]').press("ArrowUp");
  await sees(page, "#notice", "The file has 2 games. This is number 2.");
  await sees(page, "#turn", "A draw");
  await picture(page, "gomoku-database");
  // A game that was only looked at gives up its place in the list.
  assert.equal(await page.locator("#recent li").count(), 3);
});

test("renju ends when only forbidden points are left", async (t) => {
  const page = await (await openVenue(t, browser)).open("/gomoku");
  // From row 1 up. At d1, black would make six.
  const [even, odd] = ["OOXXOOXXO", "XXOOXXOOX"];
  const marks = ["XXX.XXOOX", even, odd, even, odd, even, odd, even, "XOOOXXOOO"].join("");
  const name = (at) => "abcdefghi"[at % 9] + (Math.floor(at / 9) + 1);
  const stones = (mark) => [...marks].flatMap((one, at) => (one === mark ? name(at) : []));
  const moves = stones("X").flatMap((black, at) => [black, stones("O")[at]]);
  await choose(page, { size: "9x9", rule: "renju" });
  await loadGame(page, moves.join(""));
  await reaches(page, "wins", "white");
  await sees(page, "#detail", "Every empty point is forbidden to black.");
  assert.ok(await page.locator("#hint").isDisabled());
});
