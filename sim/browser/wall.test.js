import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { buzz, command, picture, sees } from "./host.js";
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
