import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { picture, sees } from "./host.js";
import { newGame, numbers, reaches, stone } from "./nim-player.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const heapsOn = (page) => numbers(page, ".heap .count");

/** Checks all fifteen values, in both bases, and returns the nim-sum. */
async function checkTree(page, inputs) {
  const nodes = Array.from({ length: 8 }, (_, leaf) => inputs[leaf] ?? 0);
  for (let gate = 0; gate < 7; gate++) nodes.push(nodes[2 * gate] ^ nodes[2 * gate + 1]);
  assert.deepEqual(await numbers(page, ".tree .decimal"), nodes);
  assert.deepEqual(await numbers(page, ".tree .binary", 2), nodes);
  return nodes.at(-1);
}

test("hints win a whole game of eight heaps, with the tree right at every move", async (t) => {
  const page = await (await openVenue(t, browser)).open("/nim");
  await page.locator("#stepping").check();
  await newGame(page, { heaps: "1 2 3 1 2 1 1 5" });
  for (;;) {
    await reaches(page, "your_turn");
    assert.notEqual(await checkTree(page, await heapsOn(page)), 0);
    await page.keyboard.press("KeyH");
    await page.keyboard.press("Enter");
    const heaps = await heapsOn(page);
    if (heaps.every((stones) => stones === 0)) break;
    await reaches(page, "its_turn");
    assert.equal(await checkTree(page, heaps), 0);
    await page.keyboard.press("Enter");
  }
  await reaches(page, "you_win");
});

test("the circuit punishes a slip, and undo takes it back", async (t) => {
  const page = await (await openVenue(t, browser)).open("/nim");
  await reaches(page, "your_turn");
  for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await sees(page, "#detail", "The circuit took 4 from heap B");
  assert.deepEqual(await heapsOn(page), [3, 0, 3]);
  await page.keyboard.press("KeyZ");
  assert.deepEqual(await heapsOn(page), [3, 4, 5]);
  assert.ok(await page.locator("#undo").isDisabled());
  await page.getByRole("link", { name: "Matches" }).press("Enter");
  await page.waitForURL("**/matches");
});

test("misère with a limit is played by touch on a phone, and bad heaps are refused", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
  const page = await (await openVenue(t, browser, phone)).open("/nim");
  await newGame(page, { heaps: "31 31 31 31 31 31 31 16" });
  await reaches(page, "your_turn");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.ok(await page.locator(".tree").evaluate((tree) => tree.scrollWidth <= tree.clientWidth));
  for (const heaps of ["", "3 x", "32", "-1", "1 1 1 1 1 1 1 1 1"]) {
    await newGame(page, { heaps });
    assert.match(await page.locator(".problem:visible").textContent(), /1 to 8 heaps/);
  }
  await newGame(page, { heaps: "６，", limit: "2", ending: "misere", first: "circuit" });
  await sees(page, "#detail", "The circuit took 2 from heap A");
  await reaches(page, "your_turn");
  await checkTree(page, [4 % 3]);
  assert.ok(await stone(page, 3, "A").isDisabled());
  await stone(page, 2, "A").tap();
  await stone(page, 2, "A").tap();
  await sees(page, "#detail", "The circuit took 1 from heap A");
  await stone(page, 1, "A").tap();
  await page.locator("#take").tap();
  await reaches(page, "it_wins");
  await page.locator("#language").tap();
  await sees(page, "#turn", "电路获胜");
});

test("the page shows only what the circuit says, and waits while it says nothing", async (t) => {
  const { context, open } = await openVenue(t, browser);
  let reply = { status: 503, json: { code: "link_down" } };
  await context.route("**/api/nim", (route) => route.fulfill(reply));
  const page = await open("/nim");
  await sees(page, "#detail", "The link to the board is down");
  await reaches(page, "unreachable");
  await sees(page, "#nim_sum .decimal", "?");
  assert.equal(await page.locator(".stone:enabled, #hint:enabled").count(), 0);

  // No true tree has these values, so the page cannot have worked them out.
  const [gates, move] = [[1, 2, 3, 4, 5, 6, 7], { heap: 2, take: 5 }];
  reply = { json: { winner: "first", winning_moves: [move], machine_move: move, gates } };
  await page.locator("#hint").click();
  await sees(page, "#take", "Take 5 from C");
  assert.deepEqual((await numbers(page, ".tree .decimal")).slice(8), gates);
});

for (const [held, width, height] of [
  ["upright", 360, 740],
  ["sideways", 740, 360],
]) {
  test(`a phone held ${held} shows a hint's words, its stones and the buttons`, async (t) => {
    const phone = { viewport: { width, height }, hasTouch: true };
    const page = await (await openVenue(t, browser, phone)).open("/nim");
    await newGame(page, { heaps: "9 9 9 9 9 9 15 31" });
    await reaches(page, "your_turn");
    await page.locator("#hint").tap();
    await sees(page, "#detail", "heap H");
    await picture(page, `nim-${held}`);
    for (const part of ["#turn", "#detail", "#take", '.stone[aria-pressed="true"]']) {
      const box = await page.locator(part).last().boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height, part);
    }
  });
}

let lastTap = 0;

/**
 * Taps twice in one place, with the times of a double tap however slow the machine is. The second
 * waits for `then`, so that it lands on whatever the first has brought.
 */
async function doubleTap(target, then) {
  const page = target.page();
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const screen = await page.context().newCDPSession(page);
  // Each is well after the one before.
  const began = (lastTap = Math.max(Date.now() / 1000, lastTap) + 1);
  async function tap(timestamp) {
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await touch("touchStart", [finger]);
    await touch("touchEnd", []);
  }
  await tap(began);
  await then();
  await tap(began + 0.2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test("a double tap makes one step on any button, and on a stone marks and takes", async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
  const page = await (await openVenue(t, browser, phone)).open("/nim");
  const [take, stepping] = [page.locator("#take"), page.locator("#stepping")];
  await doubleTap(stepping, () => page.locator("#stepping:checked").waitFor());
  assert.ok(await stepping.isChecked());

  await doubleTap(stone(page, 1, "A"), () => sees(page, "#take", "Take 1 from A"));
  await reaches(page, "its_turn");
  await doubleTap(take, () => reaches(page, "your_turn"));
  const before = await heapsOn(page);
  await page.keyboard.press("ArrowDown");
  await doubleTap(take, () => reaches(page, "its_turn"));
  assert.deepEqual(await heapsOn(page), before.with(0, before[0] - 1));

  await doubleTap(page.locator("#undo"), () => reaches(page, "your_turn"));
  assert.deepEqual(await heapsOn(page), before);

  // These scroll the page, which brings something else under the finger.
  await page.evaluate(() => {
    window.clicks = [];
    document.addEventListener("click", ({ target }) => window.clicks.push(target));
  });
  for (const button of ["#deal", "#new-game", "#hint"]) {
    await doubleTap(page.locator(button), () => reaches(page, "your_turn"));
    assert.equal(await page.evaluate(() => window.clicks.splice(0).length), 1, button);
  }
});

test("a double click on Take makes one step", async (t) => {
  const page = await (await openVenue(t, browser)).open("/nim");
  await page.locator("#stepping").check();
  await stone(page, 1, "A").click();
  await page.locator("#take").click();
  await reaches(page, "its_turn");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual(await heapsOn(page), [2, 4, 5]);
});

test("the smallest phone shows the whole nim-sum, and the status covers no control", async (t) => {
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true };
  const page = await (await openVenue(t, browser, phone)).open("/nim");
  await newGame(page, { heaps: "31 31 31 31 31 31 31 16" });
  await reaches(page, "your_turn");
  await picture(page, "nim-320");
  assert.ok(await page.locator(".tree").evaluate((tree) => tree.scrollWidth <= tree.clientWidth));
  for (const control of ["#stepping", "#take", "#hint", "#undo"]) {
    const isOnTop = await page.locator(control).evaluate((it) => {
      it.scrollIntoView({ block: "start" });
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isOnTop, control);
  }
});
