import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { command, reachesPhase, rows, sees, showsScores } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const displays = (page, name) =>
  page.locator(".display").and(page.getByRole("img", { name })).waitFor();

test("eight people play at one keyboard with no setup", async (t) => {
  const host = await (await openVenue(t, browser)).open("/");
  await sees(host, ".board", "only as fair as the keyboard");
  await command(host, "start");
  await reachesPhase(host, "open");
  const order = [6, 1, 8, 2, 7, 3, 5, 4];
  for (const seat of order) await host.keyboard.down(`Digit${seat}`);
  await host.locator("#lamp-6.lit").waitFor();
  await displays(host, /^6 \d\d$/);
  await sees(host, "#presses", "Player 4");
  assert.deepEqual(
    (await rows(host, "#presses")).map(([who]) => Number(who[0])),
    order,
  );
  assert.equal(await host.locator(".lamp.lit").count(), 1);
  await command(host, "right");
  await showsScores(host, [0, 0, 0, 0, 0, 10, 0, 0]);

  const [trace] = await Promise.all([
    host.waitForEvent("download"),
    host.getByText("(VCD)").click(),
  ]);
  assert.match(await readFile(await trace.path(), "utf8"), /\$enddefinitions/);

  await command(host, "button_check");
  await sees(host, "#check li", /Player 3.*Down/);
  await host.keyboard.up("Digit3");
  await sees(host, "#check li", /Player 3.*Works/);
});

test("Space starts the clock, and does not press the button that was last clicked", async (t) => {
  const { open, begin } = await openVenue(t, browser);
  await begin("classic");
  const host = await open("/");
  await host.locator("#clear").click();
  await host.locator("#buzzer-2").click();
  await sees(host, "#presses", "Early");
  await command(host, "start");
  await reachesPhase(host, "open");
  await host.keyboard.press("Digit3");
  await sees(host, "#presses", "Won");
  assert.deepEqual(
    (await rows(host, "#presses")).map(([who]) => who[0]),
    ["2", "3"],
  );
});

test("two fingers, a mouse and a French keyboard all close contacts", async (t) => {
  const { context, open } = await openVenue(t, browser, {
    hasTouch: true,
    viewport: { width: 390, height: 844 },
  });
  const board = await open("/board");
  await board.locator('[data-button="up"]').tap();
  await displays(board, /^(?!30$)\d\d$/);
  // Under the button check, each lamp follows its contact.
  await board.locator("#switch-21").click();
  await board.locator('#switch-21[aria-checked="true"]').waitFor();
  const touchPoints = [];
  await board.locator("#buzzer-7").scrollIntoViewIfNeeded();
  for (const id of [2, 7]) {
    const { x, y, width, height } = await board.locator(`#buzzer-${id}`).boundingBox();
    touchPoints.push({ id, x: x + width / 2, y: y + height / 2 });
  }
  const devices = await context.newCDPSession(board);
  await devices.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await devices.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Digit1", key: "&" });
  for (const seat of [1, 2, 7]) await board.locator(`#lamp-${seat}.lit`).waitFor();
  await devices.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // The key's release never arrives, as when the window loses the focus.
  await board.evaluate(() => dispatchEvent(new Event("blur")));
  for (const seat of [1, 2, 7]) await board.locator(`#lamp-${seat}:not(.lit)`).waitFor();
  await board.locator("#buzzer-4").hover();
  await board.mouse.down();
  await board.locator("#lamp-4.lit").waitFor();
});

test("blocked sound is announced, and plays after the click", async (t) => {
  const { server, context } = await openVenue(t, browser);
  const board = await context.newPage();
  await board.addInitScript(() => {
    window.OscillatorNode = class extends OscillatorNode {
      start() {
        super.start();
        window.oscillator = this;
        console.log("oscillator started");
      }
    };
  });
  // Playwright's own look at a page counts as a click, so it must not come first.
  await Promise.all([
    board.waitForEvent("console", (message) => message.text() === "oscillator started"),
    board.goto(`${server.origin}/board`),
  ]);
  await sees(board, "#sound-notice", "blocks sound");
  await board.getByRole("button", { name: "Turn on sound" }).click();
  await board.locator("#sound-notice").waitFor({ state: "hidden" });
  await board.keyboard.press("Space");
  await displays(board, /^2\d$/);
  await board.keyboard.press("Digit1");
  await board.waitForFunction(() => Math.abs(window.oscillator.frequency.value - 2000) < 40);
});

test("the board's page warns of an open match, offers practice, and names the keys of Nim", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  await begin("quiz_bowl");
  const board = await open("/board");
  await sees(board, "#in-play", "counts in it");
  await board.locator("#practice").click();
  await sees(board, ".notice", "nothing counts");
  await board.keyboard.press("Digit3");
  await board.locator("#lamp-3.lit").waitFor();
  await board.locator("#practice").click();
  await board.locator("#lamp-3:not(.lit)").waitFor();
  const { questions, players } = await api("matches/1");
  assert.deepEqual([questions, players[2].presses], [0, 0]);

  await board.locator("#switch-22").click();
  await sees(board, "#keys", "takes a stone");
  await sees(board, '[data-button="down"]', "Take");
});
