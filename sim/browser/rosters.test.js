import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { command, sees, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

async function openSetup(t) {
  const venue = await openVenue(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await venue.begin("singles", { players: [..."abcdefgh"] });
  const host = await venue.open("/");
  await sees(host, ".side", "h");
  await command(host, "new_match");
  const paste = async (field, text) => {
    await host.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await host.locator(`[name="${field}"]`).press("ControlOrMeta+v");
  };
  const read = (buffer) =>
    host
      .locator('dialog [type="file"]')
      .setInputFiles({ name: "roster", mimeType: "text/plain", buffer });
  /** Waits until the form's names, in the order shown, are these. */
  const lists = (names) =>
    host.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll(".roster input")].map(({ value }) => value).join() === wanted,
      names,
    );
  return { ...venue, host, paste, read, lists };
}

test("a pasted roster replaces the last, and brings its teams wherever it is pasted", async (t) => {
  const { host, paste, lists } = await openSetup(t);
  await paste("player_1", "Ann, Bo, Cy");
  await lists("Ann,Bo,Cy,,,,,");
  await paste("player_1", "张三、李四、王五");
  await lists("张三,李四,王五,,,,,");
  await paste("player_1", "Ann\tRed\nBo\tRed\nCy\tBlue\nDi\tBlue");
  await lists("Red,Ann,Bo,,,Blue,Cy,Di,,");
  await host.locator('[name="preset"]').selectOption("four_teams");
  await lists("Red,Ann,Bo,Blue,Cy,Di,,,,,,");
  await host.locator('[name="preset"]').selectOption("quiz_bowl");
  await paste("team_2", "North: Al, Bea\nSouth: Cal");
  await lists("North,Al,Bea,,,South,Cal,,,");
  await paste("team_2", "Name,Team\nP,West\nQ,West\nR,West\nS,West\nT,West");
  await lists("North,Al,Bea,,,West,P,Q,R,S,T");
});

test("the host picks two teams of a tournament, moves players, and picks an encoding", async (t) => {
  const { host, api, read, lists } = await openSetup(t);
  // These bytes are UTF-8 too.
  await read(Buffer.from("d6a3ceb00ad2b6c7bf", "hex"));
  await host.locator('[name="encoding"]').selectOption("GBK");
  await lists("郑伟,叶强,,,,,,");

  const team = (name, players) => ({ name, players: [...players].map((one) => ({ name: one })) });
  const teams = [team("North", "ab"), team("South", "cd"), team("West", "efghi")];
  await read(Buffer.from(JSON.stringify([{ name: "School", teams }])));
  await sees(host, "#roster-report", "Not in this match: West (e, f, g, h, i)");
  await host.locator('[name="pick_1"]').selectOption({ label: "West" });
  await lists("West,e,f,g,h,i,South,c,d,,");
  await host.locator('[name="move_bench_1"]').selectOption("seat_1");
  await host.locator('[name="move_player_6"]').selectOption("bench_2");
  await submitDialog(host, {});
  const { setup } = await api("matches/2");
  assert.deepEqual(
    [setup.players.join(), setup.bench.map(({ name, side }) => name + side)],
    ["i,f,g,h,c,,,", ["e0", "d1"]],
  );
});
