import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { buzz, command, reachesPhase, rows, sees, showsScores, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const BOWL = { teams: ["Owls", "Foxes"], players: ["Ada", "Ben", "", "", "Eve", "Flo"] };

test("verdicts, a clear, a finish and a new match are each named, undone and redone", async (t) => {
  const { server, open, begin } = await openVenue(t, browser);
  await begin("quiz_bowl", BOWL);
  const [wall, host] = [await open("/audience"), await open("/")];
  await buzz(host, 1);
  await command(host, "wrong");
  await sees(wall, ".detail", "Ada: Wrong −5");
  await sees(host, "#undoes", "Ada: Wrong −5");
  await command(host, "undo");
  await sees(host, "#redoes", "Ada: Wrong −5");
  await host.locator("#lamp-1.lit").waitFor();
  await command(host, "redo");
  await sees(wall, '.side[data-side="0"]', "Locked out");
  await command(host, "undo");

  await host.locator("#right:enabled").dblclick({ delay: 60 });
  await sees(wall, ".detail", "part 1 of 3");
  await host.locator("#right:enabled").waitFor();
  await showsScores(wall, [10, 0]);
  await command(host, "right");
  await sees(wall, ".detail", "part 2 of 3");

  await server.kill();
  await sees(wall, ".notice", "No connection");
  await server.start();
  await host.locator("body:not(.stale) #lamp-1.lit").waitFor();

  await command(host, "clear");
  await sees(host, "#undoes", "Clearing question 1");
  await command(host, "undo");
  await sees(wall, ".detail", "part 2 of 3");

  await command(host, "finish");
  await submitDialog(host, {});
  await sees(wall, ".verdict", /Owls.*Winner/);
  await host.keyboard.press("Space");
  await sees(host, "#undoes", "Finishing");
  await command(host, "undo");
  await sees(wall, ".detail", "part 2 of 3");

  await host.keyboard.press("KeyN");
  await host.keyboard.press("KeyN");
  await submitDialog(host, {});
  await sees(host, "#undoes", "The new match");
  await command(host, "undo");
  await sees(wall, ".detail", "part 2 of 3");
  await showsScores(wall, [20, 0]);
});

test("an earlier question is judged late, edited and thrown out, and a substitute scores", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  await begin("quiz_bowl", { ...BOWL, bench: [{ name: "Zoe", side: 1 }] });
  const host = await open("/");
  await buzz(host, 1);
  await command(host, "clear");
  await host.locator("#unjudged").getByText("Power").click();
  await showsScores(host, [15, 0]);
  await sees(host, "#subject", "question 1, bonus part 1");
  await command(host, "clear");

  await host.getByLabel("Edit question 1").click();
  await host.locator('[name="judgement_1"]').selectOption("wrong");
  await host.getByText("Add an answer").click();
  await submitDialog(host, { who_2: "5", part_1: "true", part_3: "true" });
  await showsScores(host, [-5, 30]);
  assert.deepEqual(await host.locator("#sheet s").allTextContents(), ["Ada", "Power", "+15"]);

  await command(host, "substitute");
  await submitDialog(host, { seat: "5" });
  await buzz(host, 6);
  await sees(host, ".headline", "Zoe");
  await command(host, "right");
  await command(host, "finish");
  await submitDialog(host, {});

  await host.getByRole("link", { name: "Matches" }).click();
  await sees(host, ".match-link", /Owls −5 · Foxes 40.*Won by Foxes/);
  const lines = (await rows(host, "#statistics")).map((cells) => cells.slice(0, 3));
  assert.deepEqual(lines.slice(3), [
    ["FloFoxes", "10", "1"],
    ["6ZoeFoxes", "10", "1"],
  ]);
  await host.getByLabel("Edit question 1").first().click();
  await host.locator('[name="thrown_out"]').check();
  await submitDialog(host, {});
  await sees(host, ".match-link", "Owls 0 · Foxes 10");
  assert.equal((await api("matches/1")).questions, 1);
});

test("a clue keeps its value, and a bad number is explained at its field", async (t) => {
  const { open, begin } = await openVenue(t, browser);
  await begin("jeopardy");
  const host = await open("/");
  const clue = host.locator("#clue");
  for (const bad of ["-400", "2.5"]) {
    await clue.fill(bad);
    await sees(host, "label:has(#clue) .problem", "whole number from 0 to 1,000,000");
  }
  await clue.fill("");
  await clue.pressSequentially("1000 ");
  await buzz(host, 1);
  await command(host, "clear");
  await host.locator("#unjudged").getByText("Right").click();
  await showsScores(host, [1000]);
  assert.equal(await clue.inputValue(), "");

  await clue.pressSequentially("800 ");
  await buzz(host, 2);
  await command(host, "right");
  await showsScores(host, [1000, 800]);
  await command(host, "clear");
  await sees(host, "#question", "Question 3");
  await clue.pressSequentially("600\n");
  await sees(host, "#undoes", "Right +800");
  await command(host, "undo");
  await command(host, "wrong");
  await showsScores(host, [1000, -800]);

  await host.getByLabel("Edit question 1").click();
  await submitDialog(host, { value: 400 });
  await showsScores(host, [400, -800]);
  await command(host, "adjust");
  await host.locator('[name="points"]').pressSequentially("99999999999\n");
  await sees(host, "dialog .field .problem", "up to a million");
});

test("a button check, a waived foul and a refused change leave no mark", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  await begin("knowledge", { players: ["Ada", "Ben"] });
  const host = await open("/");
  await command(host, "button_check");
  await sees(host, ".notice", "nothing counts");
  for (let seat = 1; seat <= 8; seat++) await host.keyboard.press(`Digit${seat}`);
  await host.locator("#check .works").nth(7).waitFor();
  await command(host, "button_check");
  await host.locator("#check").waitFor({ state: "hidden" });
  await command(host, "clear");
  const { questions, players } = await api("matches/1");
  assert.deepEqual([questions, players.filter(({ presses }) => presses)], [0, []]);

  await buzz(host, 2);
  await command(host, "clear");
  await reachesPhase(host, "reading");
  assert.equal(await host.locator("#unjudged").textContent(), "");

  await api("action", { type: "adjust", side: 0, points: 5 });
  await showsScores(host, [5]);
  await command(host, "settings");
  await host.locator('[name="player_1"]').fill("Adele");
  await host.locator("dialog summary").click();
  await host.locator('[name="teams"]').selectOption("two_of_four");
  await host.locator("dialog button.primary").click();
  await sees(host, "dialog .problem", "cannot change");
  assert.equal((await api("matches/1")).setup.players[0], "Ada");
});

test("the sheet has every recent entry, and the list of matches follows and comes back after a failure", async (t) => {
  const { server, open, api, begin } = await openVenue(t, browser);
  await begin("two_teams");
  for (let points = 1; points <= 35; points++)
    await api("action", { type: "adjust", side: 0, points });
  const host = await open("/");
  await sees(host, "#sheet", "+35");
  assert.equal((await rows(host, "#sheet")).length, 35);

  const list = await open("/matches");
  await sees(list, ".match-link", /Not finished.*Team 1 630/);
  await begin("classic", { title: "Later" });
  await sees(list, "#match-1", "Won by Team 1");
  await sees(list, ".report h1", "Later");

  await server.kill();
  await list.getByText("Export CSV").click();
  await sees(list, "#complaint", "did not answer");
  await list.locator("#match-1").click();
  await sees(list, "#failure", "did not answer");
  await server.start();
  await sees(list, "#outcome", "Won by Team 1");
});
