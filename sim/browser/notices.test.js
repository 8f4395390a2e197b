// States that a simulated board on loopback never reaches, staged between console and page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { sees } from "./host.js";
import { openVenue } from "./venue.js";

const browser = await launchChromium();
after(() => browser.close());

test("a board that cannot be reached is announced, and has no virtual stand-in", async (t) => {
  const { server, context, open } = await openVenue(t, browser);
  // The console's own snapshots, with the link reported down.
  await context.routeWebSocket(
    `${server.origin.replace("http", "ws")}/api/live?control&beat`,
    (page) => {
      page.connectToServer().onMessage((message) => {
        const snapshot = JSON.parse(message);
        if (snapshot.type === "desk")
          page.send(JSON.stringify({ ...snapshot, link: "down", simulated: false }));
        if (snapshot.type === "beat") page.send(message);
      });
    },
  );
  const host = await open("/");
  await sees(host, ".notice", "check the USB cable");
  assert.ok(await host.locator("#start").isDisabled());
  assert.ok(await host.locator(".clock").isHidden());
  assert.ok(await host.locator(".board").isHidden());
});

test("a secret leaves the address bar, and a wrong one is asked for again", async (t) => {
  const { context, open } = await openVenue(t, browser);
  let unlocked = false;
  await context.route("**/api/unlock", (route) => {
    unlocked = route.request().postDataJSON().secret === "sesame";
    return route.fulfill(
      unlocked ? { status: 204 } : { status: 401, json: { code: "wrong_secret" } },
    );
  });
  await context.route("**/api/matches", (route) =>
    unlocked ? route.continue() : route.fulfill({ status: 401, json: { code: "locked" } }),
  );
  const host = await open("/#secret=stale");
  await sees(host, ".problem", "not the secret");
  assert.equal(new URL(host.url()).hash, "");
  await host.getByLabel("Secret").pressSequentially("sesame\n");
  await sees(host, ".headline", "Get ready");
});

test("every page says so when the console freezes, and recovers when it thaws", async (t) => {
  const { server, open } = await openVenue(t, browser);
  const pages = [];
  for (const path of ["/", "/audience", "/board", "/matches", "/nim", "/gomoku"]) {
    pages.push(await open(path));
    await pages.at(-1).locator("main *:visible").first().waitFor();
  }
  server.signal("SIGSTOP");
  for (const page of pages) await sees(page, ".notice", "No connection");
  server.signal("SIGCONT");
  for (const page of pages) await page.locator("body:not(.stale)").waitFor();
});
