import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { buzz, command, picture, reachesPhase, sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const SCREENS = [
  [1920, 1080],
  [1024, 768],
  [390, 844],
  [844, 390],
];
const LONGEST = (last) => `Maximiliana Wolfeschlegelstein-Featherstonehaugh of Marlow ${last}`;
const numbered = (count, name) => Array.from({ length: count }, (_, place) => name(place + 1));
const SCHOOLS = [
  "北山实验附属中学一队",
  "北山实验附属中学二队",
  "Lakeside Science High School A",
  "Lakeside Science High School B",
];
const PEOPLE = [
  "Alexandria Montgomery",
  "欧阳娜娜",
  "Bo",
  "Christopher O'Donoghue",
  "Eve",
  "司马相如",
  "María José Fernández",
  "Hal",
];
const MATCHES = {
  short: [
    "two_teams",
    { teams: ["Owls", "Foxes"], players: ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"] },
  ],
  schools: ["four_teams", { teams: SCHOOLS, players: PEOPLE }],
  people: ["singles", { players: PEOPLE }],
  "longest-two": [
    "two_teams",
    {
      title: "Title ".repeat(20).trim(),
      teams: numbered(2, LONGEST),
      players: numbered(8, LONGEST),
    },
  ],
  "longest-four": [
    "four_teams",
    { teams: numbered(4, (last) => "校".repeat(59) + last), players: numbered(8, LONGEST) },
  ],
  "longest-eight": ["singles", { players: numbered(8, (last) => "W".repeat(59) + last) }],
};

/** Each name or score whose letters leave its card or the screen, or are too small to read. */
function unreadable() {
  const scrolls = document.body.classList.contains("overflows") && innerWidth + innerHeight < 1500;
  const texts = [...document.querySelectorAll("main :is(.name, .score, .seconds)")];
  return texts.flatMap((text) => {
    const letters = document.createRange();
    letters.selectNodeContents(text);
    const { left, right } = letters.getBoundingClientRect();
    const { top, bottom } = text.getBoundingClientRect();
    const card = text.closest(".side, .stage, .banner").getBoundingClientRect();
    const inCard =
      left >= card.left - 1 &&
      right <= card.right + 1 &&
      top >= card.top - 1 &&
      bottom <= card.bottom + 1;
    const onScreen = card.right <= innerWidth && (scrolls || card.bottom <= innerHeight);
    const large = parseFloat(getComputedStyle(text).fontSize) >= 11;
    return inCard && onScreen && large ? [] : [`${text.textContent}: ${[inCard, onScreen, large]}`];
  });
}

test("every name reads whole on a projector and on a phone", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  const [wall, host] = [await open("/audience"), await open("/")];
  for (const [name, [preset, names]] of Object.entries(MATCHES)) {
    await begin(preset, names);
    await api("action", { type: "adjust", side: 1, points: name === "short" ? 20 : -1_000_000 });
    await api("action", { type: "start" });
    await buzz(host, 1);
    await sees(wall, ".headline", names.players[0]);
    const shown = await wall.locator(".sides .name").allTextContents();
    assert.deepEqual(shown.toSorted(), [...(names.teams ?? []), ...names.players].toSorted());
    for (const [width, height] of SCREENS) {
      await wall.setViewportSize({ width, height });
      await wall.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
      await picture(wall, `${width}-${name}`);
      assert.deepEqual(await wall.evaluate(unreadable), [], `${name} at ${width} by ${height}`);
    }
  }
});

test("empty seats neither show nor win, and a draw names its sides", async (t) => {
  const { open, api, begin } = await openVenue(t, browser, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await begin("singles", { players: ["Ann", "Bo"] });
  const [wall, host] = [await open("/audience"), await open("/")];
  await command(host, "start");
  for (const seat of [1, 2]) {
    await buzz(host, seat);
    await command(host, "wrong");
  }
  await sees(wall, ".headline", "No one left");
  assert.equal(await wall.locator(".side").count(), 2);
  await api("action", { type: "finish" });
  await sees(wall, ".verdict", "A drawAnn and Bo");
  await api("action", { type: "reopen" });
  await api("action", { type: "adjust", side: 1, points: 5 });
  await api("action", { type: "finish" });
  await sees(wall, ".verdict", "BoWinner");

  await wall.locator(".sides").tap();
  const [menu, headline] = [
    await wall.locator(".stirred .bar").boundingBox(),
    await wall.locator(".banner").boundingBox(),
  ];
  assert.ok(menu.y + menu.height <= headline.y);
});

test("the buzzer's name stands out above a long toss-up and eight long names", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  const players = numbered(8, LONGEST);
  await begin("singles", { players, format: { wall_shows: true } });
  const question = "This long clue runs on and on, at length. ".repeat(19).slice(0, 760);
  await api("packet", { tossups: [{ question, answer: "patience" }] });
  const [wall, host] = [await open("/audience"), await open("/")];
  await command(host, "start");
  await buzz(host, 1);
  await sees(wall, "#shown", "long clue");
  await sees(wall, ".headline", players[0]);
  for (const [width, height] of [SCREENS[0], [1280, 720], SCREENS[1]]) {
    await wall.setViewportSize({ width, height });
    await wall.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    await picture(wall, `${width}-long-toss-up`);
    const [name, ...others] = await wall.evaluate(() =>
      [".headline", "#shown", ".sides .name"].map((part) =>
        parseFloat(getComputedStyle(document.querySelector(part)).fontSize),
      ),
    );
    assert.ok(
      others.every((size) => size >= 14 && name >= 1.5 * size),
      `${[width, name, others]}`,
    );
    assert.deepEqual(await wall.evaluate(unreadable), []);
  }
});

test("an answer keeps its name through a substitution, and half time is said once", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  await begin("two_teams", {
    players: ["Bo"],
    bench: [{ name: "Di", side: 0 }],
    format: { half_time: 1 },
  });
  const [wall, host] = [await open("/audience"), await open("/")];
  await command(host, "start");
  await buzz(host, 1);
  await command(host, "right");
  await sees(wall, ".detail", "Right");
  await api("action", { type: "substitute", seat: 0, person: 8 });
  await api("action", { type: "adjust", side: 1, points: 77 });
  await sees(wall, ".score", "77");
  await sees(wall, ".headline", "Bo");
  await command(host, "clear");
  await sees(wall, ".headline", "Half time");
  await picture(wall, "half-time");
  assert.equal((await wall.locator("main").innerText()).match(/Half time/g).length, 1);
  assert.ok(await wall.locator(".clock").isHidden());
});

test("a player's key counts once, on the wall or under a dialog, unless it is typed", async (t) => {
  const { open, api, begin } = await openVenue(t, browser);
  await begin("singles");
  const [board, wall] = [await open("/board"), await open("/audience")];
  await board.locator("#buzzer-1").waitFor();
  const host = await open("/");
  await host.locator("#buzzer-1").waitFor();
  async function wins(page, seat, press = (key) => page.keyboard.press(key)) {
    await api("action", { type: "start" });
    await reachesPhase(wall, "open");
    await press(`Digit${seat}`);
    await sees(wall, ".headline", `Player ${seat}`);
    return (await api("action", { type: "clear" })).match.players.map(({ presses }) => presses);
  }
  assert.equal((await wins(wall, 1))[0], 1);
  // The wall takes a moment to find that the page which took its keys is gone.
  await board.close();
  await wins(wall, 2, async (key) => {
    for (let tries = 0; tries < 600 && (await wall.locator(".buzzed").isHidden()); tries++)
      await wall.keyboard.press(key, { delay: 100 });
  });
  await command(host, "adjust");
  await host.locator("dialog input[type=number]").press("Digit4");
  await host.locator("dialog select").focus();
  assert.deepEqual((await wins(host, 3)).slice(2, 4), [1, 0]);
});

test("a simulated circuit that falls behind is not blamed on a cable", async (t) => {
  const { context, open } = await openVenue(t, browser);
  await context.routeWebSocket(/api\/live/, (page) =>
    page.connectToServer().onMessage((text) => {
      page.send(JSON.stringify({ ...JSON.parse(text), link: "down", link_reason: "behind" }));
    }),
  );
  await sees(await open("/"), ".notices", /^The simulated circuit is not keeping up/);
  await sees(await open("/?lang=zh"), ".notices", /^电脑太忙/);
});
