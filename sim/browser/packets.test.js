import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { command, picture, sees, submitDialog } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

test("a packet is shown before it is loaded, and the host says what cannot be told", async (t) => {
  const { begin, open } = await openVenue(t, browser);
  await begin("singles", { players: ["Ann"] });
  const host = await open("/");
  await sees(host, ".side", "Ann");
  await command(host, "packet");
  const choose = (text) =>
    host
      .locator('dialog [type="file"]')
      .setInputFiles({ name: "bank.csv", mimeType: "text/plain", buffer: Buffer.from(text) });

  await choose("题目,A,B,答案\n最大的行星是？,火星,木星,B");
  await sees(host, "#packet-report", "Answer: B. 木星");

  await choose("value\tanswer\tquestion\n400\tIt passes Cairo\tthe Nile");
  await sees(host, "#packet-report", "Line 1: The “answer” may be the clue");
  await host.locator('[name="question"]').selectOption({ label: "2. answer" });
  await host.locator('[name="answer"]').selectOption({ label: "3. question" });
  await sees(host, "#packet-report", /It passes Cairo.*Answer: the Nile.*Not read: value/);
  await picture(host, "packet-preview");
  await submitDialog(host, {});
  await sees(host, "#script", /It passes Cairo.*the Nile/);
});
