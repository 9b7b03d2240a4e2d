// Times a long history in the page. `cargo xtask bench history` makes the export that EXPORT names.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { QUICK, exportAll, keys, says, topOut, visitor } from "./browser.js";

async function timed(what, work) {
  const start = performance.now();
  const answer = await work();
  console.log(`${what}, in the page: ${((performance.now() - start) / 1000).toFixed(1)}s`);
  return answer;
}

test("a long history imports, opens and exports", async (t) => {
  const { context, open } = await visitor(t);
  context.setDefaultTimeout(180_000);
  const first = await open();
  await timed("Import", async () => {
    await first.locator("#picker").setInputFiles(process.env.EXPORT);
    await says(first, "Storing");
    await says(first, "Imported 20,000 new records");
  });
  console.log(`Room taken: ${Math.round((await first.evaluate(() => navigator.storage.estimate())).usage / 1e6)} MB`);
  await first.close();
  const page = await timed("Opening", () => open(QUICK));
  await keys(page, "Enter");
  await topOut(page);
  await keys(page, "Backspace");
  const bytes = await timed("Export", () => exportAll(page));
  const [before, after] = [fs.readFileSync(process.env.EXPORT), bytes].map((text) => JSON.parse(text).files);
  assert.ok(Object.keys(before).every((name) => name === "records.jsonl" || after[name] === before[name]));
  assert.equal(Object.keys(after).filter((name) => name.startsWith("replays/")).length, 20_001);
});
