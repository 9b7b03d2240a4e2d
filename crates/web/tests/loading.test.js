// The site comes in two parts: what a first game needs, and the rest.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import test from "node:test";
import zlib from "node:zlib";

import { DIST, PHONE, drop, keys, says, topOut, visitor } from "./browser.js";
import { server } from "./servers.js";

const LATER = /fourfall-later-/;
const STUBS = fs.readFileSync(`${DIST}/../target/wasm32-unknown-unknown/web/stubs.txt`, "utf8").split("\n");

/** A visitor whose later part does not come until `release` is called. The page notes the first stub that needs it. */
async function waiting(t, options = {}) {
  const own = await visitor(t, { serviceWorkers: "block", ...options });
  let isHeld = true;
  own.site.edit = (name, body, address) => {
    if (name === "index.html") return body.toString().replace("function loadLaterNow() {", "$& window.stub ??= arguments[0];");
    return LATER.test(name) && isHeld && !address.endsWith("?now") ? body.subarray(0, 1000) : body;
  };
  return { open: (address) => own.open(address, false), release: () => (isHeld = false) };
}

async function needsNoStub(page) {
  assert.equal(STUBS[await page.evaluate(() => window.stub)], undefined, "add this function to FIRST in xtask/site/src/plan.rs");
}

for (const [device, options, address] of [["a desktop", {}, ""], ["a phone", PHONE, ""], ["a link", {}, "?mode=sprint&seed=7&utm_source=club"]]) {
  test(`from ${device}, a first game is played, played again and left with only the first part`, async (t) => {
    const page = await (await waiting(t, options)).open(address);
    if (!address) await keys(page, "Enter");
    await page.waitForTimeout(1600);
    await keys(page, "ArrowLeft ArrowUp c Space");
    await topOut(page);
    await keys(page, "Enter");
    await page.waitForTimeout(1600);
    await keys(page, "Space Escape q");
    await says(page, "Continue");
    await needsNoStub(page);
  });
}

test("other screens say that they are loading, and open when the later part has come", async (t) => {
  const choices = [["", "Tab", "Puzzles"], ["", "Home Enter", "Drop"], ["", "o", "Marathon"], ["?mode=versus", "", "Player 2"]];
  await Promise.all(choices.map(async ([address, presses, shown]) => {
    const { open, release } = await waiting(t);
    const page = await open(address);
    if (presses) await keys(page, presses);
    await page.locator("#waiting").waitFor();
    release();
    await page.locator("#waiting").waitFor({ state: "hidden" });
    await says(page, shown);
    await needsNoStub(page);
  }));
});

test("after a long loss of the connection, a wait asks for the later part at once", async (t) => {
  const { context, open, site } = await visitor(t, { serviceWorkers: "block" });
  site.edit = (name, body) => (LATER.test(name) ? body.subarray(0, 1000) : body);
  await context.clock.install();
  const page = await open("", false);
  let tries = 0;
  page.on("requestfinished", (request) => (tries += LATER.test(request.url())));
  // By then it rests for half a minute.
  while (tries < 6) await context.clock.fastForward(1000);
  site.edit = (_name, body) => body;
  await keys(page, "Tab");
  await says(page, "Puzzles");
});

test("Back ends a wait, and stays on the site", async (t) => {
  const page = await (await waiting(t)).open();
  await keys(page, "Tab");
  await page.locator("#waiting").waitFor();
  assert.match(await page.locator("#waiting").textContent(), /^Loading Learn…/);
  await page.evaluate(() => history.back());
  await page.locator("#waiting").waitFor({ state: "hidden" });
  await says(page, "Marathon");
});

test("a reload during a wait keeps the link, and a click on the notice starts nothing under it", async (t) => {
  const { open, release } = await waiting(t, PHONE);
  const page = await open("?mode=versus");
  await page.locator("#waiting").waitFor();
  await page.reload();
  await page.locator("#waiting").tap({ position: { x: 20, y: 20 } });
  assert.ok(await page.locator("#waiting").isVisible());
  release();
  await page.locator("#waiting").waitFor({ state: "hidden" });
  await says(page, "Versus");
  await says(page, "Marathon", false);
});

test("a file that is dropped before the later part has come loads it at once", async (t) => {
  const page = await (await waiting(t)).open();
  await drop(page, "early.toml", 'name = "Early bird"\nextends = "modern"\n');
  await says(page, "Early bird");
  assert.match(STUBS[await page.evaluate(() => window.stub)], /fourfall_/);
});

test("if that fails, the player is asked whether to try again", async (t) => {
  const { open, site } = await visitor(t, { serviceWorkers: "block" });
  site.edit = (name, body) => (LATER.test(name) ? body.subarray(0, 1000) : body);
  const page = await open("", false);
  page.once("dialog", async (dialog) => {
    assert.match(dialog.message(), /did not load.*tries again/);
    site.edit = (_name, body) => body;
    await dialog.accept();
  });
  await drop(page, "early.toml", 'name = "Early bird"\nextends = "modern"\n');
  await says(page, "Early bird");
});

test("a link to a puzzle of a pack opens it at a first visit", async (t) => {
  const page = await (await visitor(t)).open("?puzzle=quads/1");
  await says(page, "Quad");
});

test("the first screen's outline shows while the game is on its way", async (t) => {
  const { context, origin, site } = await visitor(t);
  site.edit = (name, body) => (name === "fourfall.wasm" ? undefined : body);
  const page = await context.newPage();
  await page.goto(origin, { waitUntil: "domcontentloaded" });
  assert.equal(await page.locator("#loading i:visible").count(), 8);
  assert.ok(await page.locator("#loading h1").isVisible());
});

test("a download that breaks off says what to do", async (t) => {
  const { context, origin, site, unplug } = await visitor(t);
  site.edit = (name, body) => (name === "fourfall.wasm" ? undefined : body);
  const page = await context.newPage();
  await page.goto(origin, { waitUntil: "domcontentloaded" });
  unplug();
  await page.getByText("broke off. Check your connection, and reload").waitFor();
});

test("the server sends the best coding that is accepted, and each gives the same file", async (t) => {
  const address = new URL("fourfall.wasm", await server(t));
  const plain = fs.readFileSync(`${DIST}/fourfall.wasm`);
  const codings = [["gzip, br", "br", zlib.brotliDecompressSync], ["gzip", "gzip", zlib.gunzipSync], ["", undefined, Buffer.from]];
  for (const [accepted, coding, unpack] of codings) {
    const answer = await new Promise((answered) => http.get(address, { headers: { "Accept-Encoding": accepted } }, answered));
    assert.equal(answer.headers["content-encoding"], coding);
    assert.ok(unpack(Buffer.concat(await answer.toArray())).equals(plain));
  }
});

test("a mode opens in UTF-16 of either order or with a mark, and one in Latin-1 is told of", async (t) => {
  const text = (name) => `name = "${name}"\nextends = "modern"\n`;
  const little = (name) => Buffer.from(`\ufeff${text(name)}`, "utf16le");
  const files = [
    ["Crème 1", little("Crème 1")],
    ["Crème 2", little("Crème 2").swap16()],
    ["Crème 3", Buffer.from(`\ufeff${text("Crème 3")}`)],
    ["not UTF-8", Buffer.from(text("Crème 4"), "latin1")],
  ];
  const { open } = await visitor(t);
  for (const [index, [shown, bytes]] of files.entries()) {
    const page = await open();
    await drop(page, `mode${index}.toml`, bytes);
    await says(page, shown);
    await page.close();
  }
});
