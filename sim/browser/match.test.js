import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { command, players, reachesPhase, rows, sees, showsScores, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

/** No clock may run out just because the machine is busy. */
const SLOW_CLOCKS = { clock_buzz: 99, clock_answer: 99, clock_rebound: 99, clock_bonus: 99 };

test("a two-team match is played to its end, and then exported", async (t) => {
  const { server, open } = await openVenue(t, browser);
  const audience = await open("/audience");
  const host = await open("/");
  await command(host, "new_match");
  await submitDialog(host, {
    title: "Spring final",
    preset: "quiz_bowl",
    team_1: "Owls",
    team_2: "Foxes",
    ...players("Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"),
    ...SLOW_CLOCKS,
    points_bonus_parts: 2,
  });

  // An interruption, with a runner-up.
  await command(host, "read_on");
  await reachesPhase(host, "reading");
  await host.keyboard.press("Digit2");
  await sees(audience, ".headline", "Ben");
  await sees(audience, ".detail", "Interruption");
  await host.keyboard.press("Digit7");
  await sees(host, "#presses", "Gus");
  const [first, second] = await rows(host, "#presses");
  assert.deepEqual(
    [first.slice(0, 2), second.slice(0, 2)],
    [
      ["2Ben", "Won"],
      ["7Gus", "Later"],
    ],
  );
  const [amount, unit] = second[2].split(" ");
  const cycles = amount * { ns: 0.1, µs: 100, ms: 1e5, s: 1e8 }[unit];
  assert.ok(Math.abs(cycles / second[3].replaceAll(",", "") - 1) < 0.01, second.join(" "));

  // It is wrong, so the question rebounds to the other team alone.
  await command(host, "wrong");
  await showsScores(audience, [-5, 0]);
  await sees(audience, '.side[data-side="0"]', "Locked out");
  await host.keyboard.press("Digit1");
  await sees(host, "#presses tr", /Ada.*Locked out/);
  await host.keyboard.press("Digit5");
  await sees(audience, ".headline", "Eve");

  // The host slips, and takes it back.
  await command(host, "power");
  await showsScores(host, [-5, 15]);
  await command(host, "undo");
  await showsScores(audience, [-5, 0]);
  await sees(host, "#subject", "Eve, question 1");
  await command(host, "right");
  await sees(audience, ".detail", "Bonus, part 1 of 2");

  // A reload in mid-bonus loses nothing.
  await host.reload();
  await showsScores(host, [-5, 10]);
  await sees(host, ".clock", "Paused");
  await command(host, "start");
  await sees(host, ".clock", "seconds");
  await command(host, "pause");
  await sees(host, ".clock", "Paused");
  await command(host, "right");
  await sees(host, "#subject", "bonus part 2");
  await command(host, "wrong");
  await sees(host, "#subject", "No answer");
  await command(host, "clear");
  await sees(audience, ".banner", "Question 2");

  // Nobody knows the next one.
  await command(host, "settings");
  await submitDialog(host, { clock_buzz: 1 });
  await sees(host, ".seconds", /^1$/);
  await command(host, "start");
  await sees(audience, ".headline", "Time's up");
  await host.keyboard.press("Digit3");
  await sees(host, "#presses tr", /Cy.*Too late/);

  await command(host, "adjust");
  await submitDialog(host, { side: "0", points: 3 });
  await showsScores(audience, [-2, 20]);

  // Both pages say when the console dies, and pick the match up when it is back.
  await server.kill();
  for (const page of [host, audience]) await sees(page, ".notice", "No connection");
  await server.start();
  for (const page of [host, audience]) await page.locator("body:not(.stale)").waitFor();
  await command(host, "finish");
  await submitDialog(host, {});
  await sees(audience, ".verdict", /Foxes.*Winner/);
  await showsScores(audience, [-2, 20]);

  await host.getByRole("link", { name: "Matches" }).click();
  await sees(host, ".report h1", "Spring final");
  const statistics = await rows(host, "#statistics");
  assert.deepEqual(statistics[1], ["2BenOwls", "−5", "2", "1", "0", "0", "1", "1", "0", "0", "1"]);
  assert.deepEqual(statistics[4].slice(0, 6), ["5EveFoxes", "10", "2", "1", "1", "0"]);
  const [csv] = await Promise.all([
    host.waitForEvent("download"),
    host.getByText("Export CSV").click(),
  ]);
  assert.match(await readFile(await csv.path(), "utf8"), /Eve/);
});

test("a foul takes its penalty, and a clue is worth what the host typed", async (t) => {
  const host = await (await openVenue(t, browser)).open("/");
  await command(host, "new_match");
  await submitDialog(host, { preset: "knowledge" });
  await command(host, "read_on");
  await reachesPhase(host, "reading");
  await host.keyboard.press("Digit2");
  await sees(host, ".verdict", /Player 2.*Foul/);
  await command(host, "penalty");
  await showsScores(host, [0, -10]);

  await command(host, "new_match");
  await submitDialog(host, { preset: "jeopardy", ...SLOW_CLOCKS });
  await host.locator("#clue").pressSequentially("600\n");
  await command(host, "start");
  await reachesPhase(host, "open");
  await host.keyboard.press("Digit1");
  await command(host, "right");
  await showsScores(host, [600, 0]);
  assert.deepEqual(
    (await rows(host, "#presses")).map(([who]) => who),
    ["1Player 1"],
  );
});
