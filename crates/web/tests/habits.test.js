import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { GOLDEN, QUICK, STILL, download, drop, exportAll, game, inColumn, keys, press, says, topOut, visitor } from "./browser.js";

test("losing focus, a hidden tab or Command pauses, and no key stays down", async (t) => {
  const page = await (await visitor(t)).open(game("modern", STILL, "&look=text"));
  await keys(page, "Enter");
  const leaves = [
    () => dispatchEvent(new Event("blur")),
    () => document.dispatchEvent(new Event("visibilitychange")),
    () => dispatchEvent(new KeyboardEvent("keydown", { code: "MetaLeft", metaKey: true })),
  ];
  for (const [index, leave] of leaves.entries()) {
    await page.evaluate(`dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" })); (${leave})()`);
    await says(page, "PAUSED");
    await keys(page, "Enter");
    await page.waitForTimeout(300);
    await inColumn(page, 3 - index);
  }
});

test("a reload comes back to the game, paused", async (t) => {
  const page = await (await visitor(t)).open(QUICK);
  await keys(page, "Enter");
  await page.waitForTimeout(20);
  await keys(page, "Space");
  await page.reload();
  await says(page, "PAUSED");
  await says(page, "Score 38");
});

test("after one visit the game loads and plays with no network, and can be installed", async (t) => {
  const { context, open, unplug } = await visitor(t);
  const first = await open();
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(first)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
  unplug();
  const page = await open(QUICK);
  await keys(page, "Enter");
  await topOut(page);
});

test("a new version is picked up", async (t) => {
  const { open, site } = await visitor(t);
  await (await open()).waitForFunction(() => navigator.serviceWorker.controller);
  const page = await open();
  const edits = { "worker.js": ['VERSION = "', 'VERSION = "next '], "index.html": ["<html", "<html data-next"] };
  site.edit = (name, body) => (edits[name] ? body.toString().replace(...edits[name]) : body);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await says(page, "A new version is ready");
  assert.equal(await (await open()).locator("html[data-next]").count(), 1);
});

test("a copied link opens the same game, and a bad address says why", async (t) => {
  const { open } = await visitor(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await open(game("retro", ["well.width = 14", "deal.previews = 3"]));
  const opening = await page.locator("pre").textContent();
  await keys(page, "KeyY");
  await says(page, "has been copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await (await open(link)).locator("pre").textContent(), opening);
  await says(await open("?mode=sprnit"), "the address: unknown mode “sprnit”; did you mean “sprint”?");
  await says(await open("?mode=together&players=9"), "must be from 2 to 4");
});

test("replays and modes download, and open by drop or picker", async (t) => {
  const page = await (await visitor(t)).open();
  await keys(page, "KeyO");
  const [modeName, mode] = await download(page, "KeyG");
  await drop(page, modeName, mode.toString().replace('start = "countdown"', 'start = "key"'));
  await says(page, "READY");
  await keys(page, "Enter");
  await topOut(page);
  const [replayName, replay] = await download(page, "KeyG");
  // Listening takes a moment to reach the browser, so it begins well before the picker opens.
  const choosing = page.waitForEvent("filechooser");
  await keys(page, "Backspace Escape >Settings");
  await press(page, "Import");
  const picker = await choosing;
  await picker.setFiles({ name: replayName, mimeType: "application/octet-stream", buffer: replay });
  await says(page, "GAME OVER");
  await drop(page, "typo.toml", "\nwell.wdith = 4");
  await says(page, "typo.toml, line 2: unknown key");
});

test("an export from the terminal imports, and the page exports it again", async (t) => {
  const page = await (await visitor(t)).open();
  await drop(page, "all.json", fs.readFileSync(`${GOLDEN}/export.json`));
  await says(page, "Imported 3 new records");
  const exported = await exportAll(page);
  assert.deepEqual(JSON.parse(exported), JSON.parse(fs.readFileSync(`${GOLDEN}/export.json`)));
});

test("names from files and addresses stay text", async (t) => {
  const markup = "<img src=x onerror=fail()>";
  const { open } = await visitor(t);
  await says(await open(`?mode=${encodeURIComponent(markup)}`), markup);
  const page = await open("?look=text");
  await drop(page, "a.toml", `name = "${markup}"\nplayers.count = 2`);
  await page.waitForFunction((name) => document.querySelector("pre").textContent.includes(name), markup);
  assert.equal(await page.locator("img").count(), 0);
});
