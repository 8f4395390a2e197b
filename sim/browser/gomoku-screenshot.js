// Renews docs/images/gomoku.png, by having the real engine answer an opening and give a hint.

import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.js";
import { ConsoleProcess } from "./console-process.js";
import { choose, hasStones, loadMoves } from "./gomoku-player.js";

const PICTURE = fileURLToPath(new URL("../../docs/images/gomoku.png", import.meta.url));

const server = new ConsoleProcess();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await page.goto(`${await server.start()}/gomoku`);
  await choose(page, { white: "full", milliseconds: "3000" });
  await loadMoves(page, "h8h7i7g9h6g5g7i6g8f8f6e5f5");
  await hasStones(page, 14);
  await page.keyboard.press("KeyH");
  await page.locator(".hinted").waitFor();
  await page.screenshot({ path: PICTURE, animations: "disabled" });
} finally {
  await browser.close();
  await server.dispose();
}
