// The page as a page: its history, how it loads, and what a browser may take from it.

import assert from "node:assert/strict";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, QUICK, keys, says, visitor } from "./browser.js";

const query = (page) => new URL(page.url()).search;

/** A page with one piece dropped, and an entry in its history for each Back. */
async function gameUnderWay(t) {
  const page = await (await visitor(t)).open(QUICK);
  await keys(page, "Enter Space");
  await page.waitForFunction(() => history.state === 2);
  return page;
}

test("Back pauses a game and then goes up a screen, and the address follows", async (t) => {
  const page = await (await visitor(t)).open();
  await keys(page, "ArrowRight Enter");
  await says(page, "Sprint\nLines 0 / 40");
  await keys(page, "Space");
  assert.equal(query(page), "?mode=sprint");
  await page.goBack();
  await says(page, "PAUSED");
  await page.goBack();
  await says(page, "Continue Sprint");
  assert.equal(query(page), "");
  await page.goForward();
  await page.waitForFunction(() => history.state === 0);
  await says(page, "Continue Sprint");
});

test("a reload stays on the site whatever its entry says, and Back from the first screen then leaves", async (t) => {
  const { open } = await visitor(t);
  for (const [address, depth, shown] of [["", 0, "Marathon"], [QUICK, 2, "PAUSED"]]) {
    const page = await open(address);
    if (address) await keys(page, "Enter Space");
    await page.waitForFunction((wanted) => history.state === wanted, depth);
    // What Chromium leaves when a reload overtakes a new entry: this entry, with the next one's number.
    await page.evaluate(() => history.replaceState(history.state + 1, ""));
    await page.reload();
    await says(page, shown);
    if (address) {
      await page.waitForURL((url) => url.searchParams.has("mode"));
      await page.goBack();
      await says(page, "Continue Modern");
    }
    await page.waitForURL((url) => url.search === "");
    await page.goBack();
    await page.waitForURL("about:blank");
  }
});

test("after a reload in a game, Back goes up to the first screen and then leaves", async (t) => {
  const page = await gameUnderWay(t);
  await page.reload();
  await says(page, "PAUSED");
  await page.waitForURL((url) => url.searchParams.has("mode"));
  await page.goBack();
  await says(page, "Continue Modern");
  assert.equal(query(page), "");
  await page.goBack();
  await page.waitForURL("about:blank");
});

test("Back from another page comes back to the unfinished game, and starts no new one", async (t) => {
  const page = await gameUnderWay(t);
  await page.goto("about:blank");
  await page.goBack();
  await says(page, "PAUSED");
  await says(page, "Score 38");
});

test("a host that redirects index.html is visited twice", async (t) => {
  const { open, site } = await visitor(t);
  site.redirects = true;
  await (await open()).waitForFunction(() => navigator.serviceWorker.controller);
  await says(await open(), "Marathon");
});

test("a lost canvas is drawn again, and one without roundRect shows the well", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => delete CanvasRenderingContext2D.prototype.roundRect);
  const page = await open(QUICK);
  await page.waitForTimeout(300);
  const [before, lost, after] = await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const colours = () => new Set(new Uint32Array(canvas.getContext("2d").getImageData(500, 0, 280, 720).data.buffer)).size;
    const seen = [colours()];
    canvas.getContext("2d").reset();
    seen.push(colours());
    canvas.dispatchEvent(new Event("contextrestored"));
    return [...seen, colours()];
  });
  assert.ok(before > 300 && lost === 1 && after > 300, `${before}, ${lost}, ${after}`);
});

test("sound that a call has interrupted comes back with the next key", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.resumed = 0;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.state ?? "running" });
    AudioContext.prototype.resume = async () => void window.resumed++;
  });
  const page = await open(QUICK);
  await keys(page, "Enter ArrowLeft");
  assert.equal(await page.evaluate(() => ((window.state = "interrupted"), window.resumed)), 0);
  await keys(page, "ArrowLeft");
  await page.waitForFunction(() => window.resumed > 0);
});

test("index.html, opened from disk, points to the single file", async (t) => {
  const page = await (await visitor(t)).context.newPage();
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await page.getByText("open fourfall.html").waitFor();
});
