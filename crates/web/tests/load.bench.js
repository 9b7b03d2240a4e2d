// A first visit to fourfall-server at 10 Mbit/s and a 40 ms round trip. `cargo xtask bench load` runs it.

import { test } from "node:test";
import { visitor } from "./browser.js";
import { server } from "./servers.js";

const VISITS = 7;
const LINK = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };

/** Notes when the first screen has been drawn, and has had its words set for screen readers. */
function watch() {
  new MutationObserver(() => {
    if (document.querySelector("#mirror")?.textContent) window.playable ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

function figures() {
  const [visit] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource");
  const kilobytes = (entries) => entries.reduce((sum, entry) => sum + entry.transferSize, visit.transferSize) / 1000;
  return {
    "The outline shows, ms": performance.getEntriesByName("first-contentful-paint")[0].startTime,
    "The game has come, ms": files.find((file) => file.name.endsWith("/fourfall.wasm")).responseEnd,
    "Playable, ms": window.playable,
    "On the wire until then, KB": kilobytes(files.filter((file) => file.responseEnd < window.playable)),
    "All of it has come, ms": Math.max(...files.map((file) => file.responseEnd)),
    "On the wire in all, KB": kilobytes(files),
  };
}

test("a first visit", async (t) => {
  const origin = process.env.ORIGIN ?? (await server(t));
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const { context } = await visitor(t, {}, origin);
    const page = await context.newPage();
    await page.addInitScript(watch);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINK);
    await page.goto(origin);
    await page.waitForTimeout(2000);
    await page.waitForFunction(() => performance.getEntriesByType("resource").some((file) => file.name.includes("-later-")));
    visits.push(await page.evaluate(figures));
    await page.close();
  }
  for (const name of Object.keys(visits[0])) {
    const values = visits.map((visit) => Math.round(visit[name])).sort((one, two) => one - two);
    console.log(`${name.padEnd(30)}${values[VISITS >> 1]} (${values[0]} to ${values.at(-1)})`);
  }
});
