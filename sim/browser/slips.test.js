// Double clicks and quick keys, while a rival taps.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { buzz, command, picture, reachesPhase, sees, showsScores, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const BOWL = {
  teams: ["Owls", "Foxes"],
  players: ["Ada", "W".repeat(60), "", "", "Eve"],
  bench: [{ name: "Zoe", side: 1 }],
};
const PACKET = JSON.stringify({
  tossups: [..."abcdefgh"].map((answer) => ({ question: "One two (*) three four", answer })),
  bonuses: [..."abcd"].map(() => ({ parts: [..."pqr"], answers: [..."stu"] })),
});

/** A host's page that lists what it sends, with a rival who taps on a socket of their own. */
async function watchedHost(venue) {
  const host = await venue.open("/");
  const sent = [];
  host.on("request", (request) => {
    if (request.method() !== "POST") return;
    const path = new URL(request.url()).pathname;
    sent.push(path.endsWith("/action") ? request.postDataJSON().type : path);
  });
  await host.locator("#buzzer-1").waitFor();
  await host.evaluate(async () => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live?control`);
    await new Promise((opened) => (socket.onopen = opened));
    setInterval(() => {
      if (window.rival === undefined) return;
      for (const closed of [true, false])
        socket.send(JSON.stringify({ contact: { seat: window.rival }, closed }));
    }, 60);
  });
  const rivalTaps = (seat) => host.evaluate((it) => (window.rival = it), seat && seat - 1);

  /** The second click waits for `then`, so that it lands on whatever the first has brought. */
  async function doubleClick(selector, expected, then) {
    sent.length = 0;
    await host.locator(selector).first().click();
    await then();
    await host.mouse.down({ clickCount: 2 });
    await host.mouse.up({ clickCount: 2 });
    // Whatever that click sent has gone out before this request is answered.
    await host.evaluate(() => fetch("/api/presets"));
    assert.equal(await host.locator("dialog").count(), 0, selector);
    assert.deepEqual(sent, [expected], selector);
  }
  return { host, rivalTaps, doubleClick };
}

test("a double click on Wrong fines one player, and the rival holds the question", async (t) => {
  const venue = await openVenue(t, browser);
  await venue.begin("jeopardy", { players: ["Ann", "Bo", "Cy"] });
  const { host, rivalTaps, doubleClick } = await watchedHost(venue);
  await command(host, "start");
  await buzz(host, 1);
  await rivalTaps(2);
  await doubleClick("#wrong", "wrong", async () => {
    await sees(host, "#subject", "Bo");
    await host.locator("#wrong:enabled").waitFor();
  });
  await showsScores(host, [-200, 0, 0]);

  await rivalTaps(3);
  await host.keyboard.press("KeyX");
  await host.keyboard.press("KeyX");
  await sees(host, "#subject", "Cy");
  await doubleClick("#right", "right", () => showsScores(host, [-200, -200, 200]));
  await doubleClick("#undo", "take_back", () => sees(host, "#undoes", "Bo: Wrong"));
  await command(host, "undo");
  await sees(host, "#redoes", "Bo: Wrong");
  await doubleClick("#redo", "redo", () => sees(host, "#undoes", "Bo: Wrong"));
  await showsScores(host, [-200, -200, 0]);
});

test("a double click on any other button that changes a match counts once", async (t) => {
  const venue = await openVenue(t, browser);
  await venue.begin("quiz_bowl", { ...BOWL, onBreak: true });
  await venue.context.request.post(`${venue.server.origin}/api/packet`, { data: PACKET });
  const { host, rivalTaps, doubleClick } = await watchedHost(venue);
  const shows = (selector, text) => () => sees(host, selector, text);
  const closes = () => host.locator("dialog").waitFor({ state: "detached" });
  const confirm = (expected) => doubleClick("dialog button.primary", expected, closes);

  await rivalTaps(5);
  await doubleClick("#read_on", "read_on", shows("#subject", "Eve, question 1"));
  await doubleClick("#replace_tossup", "replace_tossup", shows("#script", "Toss-up 2"));
  await doubleClick("#throw_out", "throw_out", shows("#script", "Toss-up 3"));
  await sees(host, "#subject", "Eve");
  await doubleClick(".markable", "mark", shows(".marked", "One"));
  await doubleClick("#power", "right", shows("#subject", "bonus part 1"));
  await doubleClick("#replace_bonus", "replace_bonus", shows("#script", "Bonus 2"));
  await doubleClick("#start", "start", () => host.locator("#pause:enabled").waitFor());
  await doubleClick("#pause", "pause", shows(".clock", "Paused"));
  await doubleClick("#right", "bonus", async () => {
    await sees(host, "#subject", "bonus part 2");
    await host.locator("#right:enabled").waitFor();
  });
  await doubleClick("#clear", "clear", shows("#subject", "Eve, question 2"));
  await command(host, "clear");
  await sees(host, "#subject", "Eve, question 3");
  await rivalTaps(undefined);
  await command(host, "clear");
  await sees(host, "#unjudged", /question 1, bonus part 2.*question 2.*question 3/);
  await picture(host, "host-unjudged");
  const row = (text, button) => `#unjudged .row:has-text("${text}") button:text("${button}")`;
  await doubleClick(row("question 1", "Right"), "bonus", shows("#unjudged", "bonus part 3"));
  await doubleClick(row("question 2", "Wrong"), "wrong", () => showsScores(host, [0, 30]));
  await doubleClick(row("question 1", "Read it now"), "recall_bonus", shows("#subject", "part 3"));
  await command(host, "clear");

  await command(host, "substitute");
  await confirm("substitute");
  await rivalTaps(1);
  await command(host, "adjust");
  await host.locator('[name="points"]').fill("7");
  await confirm("adjust");
  await host.getByLabel("Edit question 2").click();
  await host.locator('[name="thrown_out"]').check();
  await confirm("throw_out");
  await doubleClick("#button_check", "practice", shows(".notice", "nothing counts"));
  await doubleClick("#button_check", "practice", shows("#subject", "Ada"));
  await command(host, "settings");
  await confirm("revise");
  await command(host, "finish");
  await confirm("finish");
  await showsScores(host, [7, 35]);
  await command(host, "new_match");
  await confirm("/api/match");

  await venue.begin("knowledge");
  await sees(host, ".verdict", "Foul");
  await doubleClick("#penalty", "foul", () => showsScores(host, [-10]));
});

test("different keys all count, however quickly they come", async (t) => {
  const { open, begin, api } = await openVenue(t, browser);
  await begin("quiz_bowl", BOWL);
  const host = await open("/");
  await buzz(host, 1);
  await sees(host, "#subject", "Ada");
  for (const key of ["KeyB", "Space", "KeyV", "KeyX", "KeyV", "KeyC"])
    await host.keyboard.press(key);
  await sees(host, "#question", "Question 2");
  assert.deepEqual((await api("matches/1")).sheet[0].record.bonus, [true, false, true]);
  await showsScores(host, [35, 0]);
});

for (const width of [1366, 390]) {
  test(`no button moves as a question is played, ${width} px wide`, async (t) => {
    const { server, context, open, begin } = await openVenue(t, browser, {
      viewport: { width, height: 768 },
    });
    await begin("quiz_bowl", BOWL);
    await context.request.post(`${server.origin}/api/packet`, { data: PACKET });
    const host = await open("/");
    await sees(host, "#script", "Toss-up 1");
    const places = () =>
      host
        .locator(":is([aria-keyshortcuts], .side button):visible")
        .evaluateAll((all) =>
          all.map((one) => [
            one.id,
            one.getBoundingClientRect().x,
            one.getBoundingClientRect().y + scrollY,
          ]),
        );
    const before = await places();
    const steps = [
      () => buzz(host, 2).then(() => sees(host, "#subject", "WWW")),
      () => command(host, "wrong").then(() => sees(host, ".side", "Locked out")),
      () => buzz(host, 5).then(() => picture(host, `host-${width}`)),
      () => command(host, "right").then(() => reachesPhase(host, "bonus")),
      () => command(host, "undo").then(() => sees(host, "#redoes", "Eve")),
      () => command(host, "button_check").then(() => sees(host, ".notice", "nothing counts")),
    ];
    for (const step of steps) {
      await step();
      assert.deepEqual(await places(), before, String(step));
    }
  });
}

test("an edit asks whose the bonus is, a question comes back, and the round is kept", async (t) => {
  const { open, begin, api } = await openVenue(t, browser);
  await begin("quiz_bowl", BOWL);
  const host = await open("/");
  await buzz(host, 1);
  await command(host, "wrong");
  await buzz(host, 5);
  await command(host, "right");
  await sees(host, "#subject", "part 1");
  await command(host, "right");
  await command(host, "clear");
  await showsScores(host, [-5, 20]);

  const list = await open("/matches");
  const edit = () => list.getByLabel("Edit question 1").first().click();
  for (const bad of ["-1", "0", "1.5"]) {
    await list.locator("#round").fill(bad);
    await list.getByText("Export QBJ").click();
    await sees(list, ".report .problem", "whole number from 1");
  }
  await list.locator("#round").fill("3");
  for (const [thrown_out, scores] of [
    [true, [0, 0]],
    [false, [-5, 20]],
  ]) {
    await edit();
    await submitDialog(list, { thrown_out });
    await showsScores(host, scores);
    await sees(list, ".results", new RegExp(`Foxes${scores[1]}$`));
  }
  assert.equal(await list.locator("#round").inputValue(), "3");

  await edit();
  await list.locator('[name="judgement_1"]').selectOption("right");
  await list.locator("dialog button.primary").click();
  await sees(list, "dialog", /Foxes played this bonus.*Say whose/);
  await picture(list, "whose-bonus");
  await list.getByText("strike it out").click();
  await submitDialog(list, {});
  await showsScores(host, [10, 0]);
  assert.deepEqual((await api("matches/1")).sheet[0].record.bonus, []);
});
