import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { command, picture, sees, showsScores, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const tossup = (question, answer) => ({ question, answer: `<b><u>${answer}</u></b>` });
const PACKET = {
  name: "Trial packet",
  tossups: [
    tossup(
      '<b>This element has the symbol W, from wolfram ("VOLF-ram"), and the highest (*)</b> melting point of any metal. For 10 points, name this stuff of lamp filaments. <img src=x>',
      "tungsten",
    ),
    tossup("A spoilt question.", "spoilt"),
    tossup("Name the longest river of Asia.", "Yangtze"),
    tossup("Name the planet nearest the Sun.", "Mercury"),
    tossup("Nobody will hear this one.", "unheard"),
  ],
  bonuses: [
    {
      leadin: "Two sums.",
      parts: ["Six sevens?", "Nine nines?"],
      answers: ["forty-two", "eighty-one"],
    },
    { leadin: "Two colours.", parts: ["Of grass?", "Of snow?"], answers: ["greenish", "whitish"] },
  ],
};

test("a match is played from a packet on phones, one of which drops out, and its export adds up", async (t) => {
  const { server, newDevice, open, begin } = await openVenue(t, browser);
  await begin("quiz_bowl", {
    teams: ["Larkspur", "Marlow"],
    players: ["Ada", "Bram", "", "", "Cy"],
    bench: [{ name: "Dinah", side: 1 }],
  });
  const host = await open("/");
  /** All that the wall and the phones have been sent. */
  let overheard = "";
  async function join(path, options) {
    const device = await newDevice(options);
    device.on("page", (page) =>
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => (overheard += payload)),
      ),
    );
    return open(path, device);
  }
  const shows = (phone, state) => phone.locator(`#buzzer[data-state="${state}"]`).waitFor();
  async function buzz(phone) {
    await shows(phone, "live");
    await phone.locator("#buzzer").tap();
    await shows(phone, "won");
  }
  const wall = await join("/audience", { viewport: { width: 1280, height: 720 } });
  const [ada, bram, cy] = [
    await join("/play", PHONE),
    await join("/play", PHONE),
    await join("/play", { ...PHONE, locale: "zh-CN" }),
  ];

  await sees(ada, ".notice", "not open");
  await command(host, "settings");
  await submitDialog(host, {
    questions: 2,
    half_time: 1,
    overtime: "acf",
    bouncebacks: true,
    wall_shows: true,
  });
  await command(host, "open_room");
  await sees(wall, "#invitation", `${server.origin.replace("http://", "")}/play`);
  await wall.waitForFunction(() => document.querySelector("#invitation img").naturalWidth > 0);
  await ada.getByRole("button", { name: "Ada" }).tap();
  await bram.locator("#seat-1:disabled").waitFor();
  await picture(wall, "room-wall");
  await picture(bram, "room-seats");
  await bram.locator("#seat-2").tap();
  await cy.locator("#seat-5").tap();
  for (const seat of [1, 2, 5]) await sees(host, `#phone-${seat}`, /\d+ ms/);

  await command(host, "packet");
  const load = (text) =>
    host
      .locator('dialog [type="file"]')
      .setInputFiles({ name: "packet.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await load(JSON.stringify({ tossups: [PACKET.tossups[0], { question: "No answer" }] }));
  await host.locator("dialog button.primary").click();
  await sees(host, "dialog .problem", "Toss-up 2: The answer is missing");
  await load(JSON.stringify(PACKET));
  await submitDialog(host, {});

  // Ada interrupts wrongly, and Cy has a power. One part of the bonus bounces back.
  await sees(host, "#script", /Toss-up 1 of 5.*VOLF-ram.*<img src=x>.*tungsten/);
  await picture(ada, "room-live");
  await buzz(ada);
  await bram.locator("#buzzer").tap();
  await sees(bram, "#buzzer", "Ada has it");
  await sees(host, "#presses", /Bram.*\+\d+ ± \d+ ms/);
  await sees(wall, ".detail", /\d+ ± \d+ ms ahead/);
  await picture(ada, "room-won");
  await command(host, "wrong");
  await shows(bram, "locked_out");
  await buzz(cy);
  await sees(cy, "#buzzer", "你抢到了");
  await host.locator(".markable", { hasText: "highest" }).click();
  await host.locator(".marked").waitFor();
  await picture(host, "room-host");
  assert.doesNotMatch(overheard, /wolfram|tungsten/);
  await command(host, "right");
  await sees(wall, "#shown", /from wolfram, and the highest melting.*tungsten/);
  await picture(wall, "room-answer");
  await sees(host, "#script", /Two sums.*Six sevens.*forty-two/);
  await command(host, "right");
  await sees(host, "#part", "Nine nines");
  await picture(host, "room-bonus");
  await command(host, "wrong");
  await sees(wall, ".verdict", /Larkspur.*Bounceback, part 2 of 2/);
  assert.doesNotMatch(overheard, /eighty-one/);
  await command(host, "right");
  await showsScores(wall, [5, 25]);
  await command(host, "clear");

  // At half time Dinah comes in with her own phone, Ada's drops out, and the console restarts.
  await sees(wall, ".headline", "Half time");
  await command(host, "substitute");
  await submitDialog(host, {});
  await shows(cy, "benched");
  const dinah = await join("/play", PHONE);
  await dinah.getByRole("button", { name: "Dinah" }).tap();
  await shows(dinah, "wait");
  await ada.goto("about:blank");
  await sees(host, "#phone-1", "Offline");
  await server.kill();
  await sees(bram, ".notice", "No connection");
  await server.start();
  await ada.goto(`${server.origin}/play`);
  for (const seat of [1, 2, 5]) await sees(host, `body:not(.stale) #phone-${seat}`, /\d+ ms/);

  await host.locator("#replace_tossup").click();
  await sees(host, "#script", "longest river");
  await command(host, "read_on");
  await buzz(ada);
  await command(host, "right");
  await sees(host, "#part", "Of grass");
  await command(host, "right");
  await sees(host, "#part", "Of snow");
  await command(host, "wrong");
  await sees(wall, ".verdict", "Bounceback");
  await command(host, "wrong");
  await showsScores(wall, [25, 25]);
  await command(host, "clear");

  await sees(wall, ".headline", "Overtime");
  await command(host, "read_on");
  await buzz(dinah);
  await command(host, "right");
  await sees(host, "#question", "Full time");
  await command(host, "finish");
  await submitDialog(host, {});
  await sees(wall, ".verdict", /Marlow.*Winner/);
  await shows(ada, "finished");
  assert.doesNotMatch(overheard, /spoilt|Nobody will|unheard/);

  await host.locator("#phone-2").getByText("Free").click();
  await bram.locator("#seat-2:enabled").waitFor();

  await host.getByRole("link", { name: "Matches" }).click();
  await host.locator('[name="round"]').fill("3");
  const [saved] = await Promise.all([
    host.waitForEvent("download"),
    host.getByText("Export QBJ").click(),
  ]);
  const file = JSON.parse(await readFile(await saved.path(), "utf8"));
  const total = ({ match_players, bonus_points, bonus_bounceback_points }) =>
    match_players
      .flatMap(({ answer_counts }) => answer_counts)
      .reduce(
        (sum, { answer_type, number }) => sum + answer_type.value * number,
        bonus_points + bonus_bounceback_points,
      );
  assert.deepEqual(file.match_teams.map(total), [25, 35]);
  assert.deepEqual([file._round, file.tossups_read, file.overtime_tossups_read], [3, 3, 1]);
  assert.deepEqual(
    file.match_teams[1].match_players.map(({ player, tossups_heard }) => [
      player.name,
      tossups_heard,
    ]),
    [
      ["Cy", 1],
      ["Dinah", 2],
    ],
  );
  assert.equal(file.match_questions[0].buzzes[1].buzz_position.word_index, 10);
  assert.equal(file.match_questions[1].replacement_tossup_question.question_number, 3);
});
