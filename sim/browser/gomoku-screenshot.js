// Renews docs/images/gomoku.png, by having the real engine review a game.

import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.js";
import { ConsoleProcess } from "./console-process.js";
import { hasStones, loadMoves, tryMoves } from "./gomoku-player.js";

const PICTURE = fileURLToPath(new URL("../../docs/images/gomoku.png", import.meta.url));

const server = new ConsoleProcess();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await page.goto(`${await server.start()}/gomoku`);
  await loadMoves(page, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12e7");
  await hasStones(page, 20);
  await page.keyboard.press("KeyR");
  await page.getByText("Pick a move").waitFor();
  await tryMoves(page, 14, "h10");
  await page.locator('#findings [data-verdict="losing"]').click();
  await page.locator(".mistake").waitFor();
  await page.screenshot({ path: PICTURE, animations: "disabled" });
} finally {
  await browser.close();
  await server.dispose();
}
