// The page's part of `cargo xtask bench analysis`, which puts replays and TETR.IO's matches in FOLDER.

import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { keys, press, says, visitor } from "./browser.js";

const files = (ending) => fs.readdirSync(process.env.FOLDER).filter((name) => name.endsWith(ending)).map((name) => path.join(process.env.FOLDER, name));

/** Keeps the longest time for which the page would have kept a key waiting. */
const WATCH_STALLS = () => {
  let last = performance.now();
  window.stall = 0;
  setInterval(() => {
    window.stall = Math.max(window.stall, performance.now() - last);
    last = performance.now();
  }, 1);
};

async function fresh(t) {
  const { context, open } = await visitor(t);
  context.setDefaultTimeout(300_000);
  return open();
}

async function stopwatch(page) {
  await page.evaluate(WATCH_STALLS);
  const start = performance.now();
  return async (what) => {
    const seconds = ((performance.now() - start) / 1000).toFixed(2);
    console.log(`${what}, in the page: ${seconds}s, longest stall ${Math.round(await page.evaluate(() => window.stall))}ms`);
  };
}

for (const file of files(".ffr")) {
  test(`${path.basename(file)} is judged`, async (t) => {
    const page = await fresh(t);
    await page.locator("#picker").setInputFiles(file);
    await says(page, "Speed");
    await keys(page, "End");
    const report = await stopwatch(page);
    await keys(page, "c");
    await says(page, "Blunders");
    await says(page, "Thinking", false);
    await report(`${path.basename(file)}: worst`);
    await says(page, "…", false);
    await report(`${path.basename(file)}: all`);
  });
}

test("many matches are taken in", async (t) => {
  const page = await fresh(t);
  const report = await stopwatch(page);
  await page.locator("#picker").setInputFiles(files(".ttrm"));
  await press(page, "otter");
  await says(page, "games were added");
  await report(`Importing ${files(".ttrm").length} matches`);
});
