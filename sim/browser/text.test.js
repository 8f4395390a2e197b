import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { chinese, english } from "../../src/web/pages/phrases/all.js";
import { launchChromium } from "./chromium.js";
import { command, players, reachesPhase, sees, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

const MARKUP = "<b id=markup>Al</b><img src=x>";
const NAMES = [
  MARKUP,
  "欧阳娜娜",
  "مريم",
  "=1+1",
  "{number} $& &amp;",
  "W".repeat(60),
  "🦉 Zoë",
  "さくら",
];

test("each Chinese phrase has the gaps of the English one", () => {
  const gaps = (dictionary) =>
    Object.entries(dictionary).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  assert.deepEqual(gaps(chinese), gaps(english));
});

test("any name stays text, and fits a phone, in every view", async (t) => {
  const { open } = await openVenue(t, browser, { viewport: { width: 360, height: 740 } });
  const host = await open("/");
  await command(host, "new_match");
  await submitDialog(host, { title: MARKUP, ...players(...NAMES), clock_buzz: 99 });
  await command(host, "start");
  await reachesPhase(host, "open");
  await host.keyboard.press("Digit1");
  await host.keyboard.press("Digit6");
  await command(host, "right");
  await sees(host, "#sheet", MARKUP);
  for (const page of [host, await open("/audience"), await open("/matches")]) {
    for (const name of NAMES) await sees(page, "main .name", name);
    assert.equal(await page.locator("#markup, img[src=x]").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, page.url());
  }
});

test("names are typed without firing shortcuts, pasted, or read from a file", async (t) => {
  const { open } = await openVenue(t, browser, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const host = await open("/");
  await command(host, "new_match");
  await host.locator('[name="preset"]').selectOption("two_teams");
  await host.locator('[name="title"]').pressSequentially("n c 1 x");
  const buffer = Buffer.from("\ufeffname,team\r\n李雷,红队\r\nEve,Foxes\r\n", "utf16le");
  await host
    .locator('dialog [type="file"]')
    .setInputFiles({ name: "names.csv", mimeType: "text/csv", buffer });
  await host.waitForFunction(() => document.querySelector('[name="player_5"]').value === "Eve");
  await host.evaluate(() => navigator.clipboard.writeText("Flo\nGus\n"));
  await host.locator('[name="player_6"]').press("ControlOrMeta+v");
  await host.waitForFunction(() => document.querySelector('[name="player_7"]').value === "Gus");
  await submitDialog(host, {});
  await sees(host, "h1", /^n c 1 x$/);
  await sees(host, '.side[data-side="0"]', /红队.*1李雷/);
  await sees(host, '.side[data-side="1"]', /Foxes.*5Eve6Flo7Gus/);
  await reachesPhase(host, "cleared");
});

test("a Chinese browser gets Chinese, errors too, and the choice of language is kept", async (t) => {
  const host = await (await openVenue(t, browser, { locale: "zh-CN" })).open("/");
  await command(host, "start");
  await sees(host, ".headline", "开始抢答");
  await command(host, "adjust");
  await host.locator('[name="points"]').fill("2000000");
  await host.keyboard.press("Enter");
  await sees(host, "dialog .field .problem", chinese.error_bad_points);
  await host.keyboard.press("Escape");
  await host.locator("#language").click();
  await sees(host, ".side", "Player 1");
  await host.reload();
  await sees(host, "nav", "Audience");
});

test("a language in the address is kept, and its button reaches the wall and the export", async (t) => {
  const { open, begin } = await openVenue(t, browser);
  await begin("two_teams");
  const host = await open("/?lang=zh");
  const wall = await open("/audience");
  await sees(wall, ".side", "1 队");
  await host.getByRole("link", { name: chinese.page_matches }).click();
  const [csv] = await Promise.all([
    host.waitForEvent("download"),
    host.getByText(chinese.export_csv).click(),
  ]);
  assert.match(await readFile(await csv.path(), "utf8"), /座位,选手.*\r\n1,,1 队,/);
  await host.locator("#language").click();
  await sees(wall, ".side", "Team 1");
});
