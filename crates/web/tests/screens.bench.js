// The page's part of `cargo xtask bench screens`. WALK has the keys, each with what it shows if it is to
// be timed. FOLDER has the records to start with, and is given the times.

import fs from "node:fs";
import test from "node:test";

import { says, visitor } from "./browser.js";

const NAMES = { Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight", Esc: "Escape", O: "o" };

test("each tab and screen opens", async (t) => {
  const { context, open, origin } = await visitor(t, { reducedMotion: "reduce" });
  context.setDefaultTimeout(120_000);
  const [first, records] = [await open(), `${process.env.FOLDER}/records.jsonl`];
  if (fs.statSync(records).size > 0) {
    await first.locator("#picker").setInputFiles(records);
    await says(first, "Imported 100,000");
  }
  await first.close();

  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => 1000 * (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const settled = async () => {
    for (let last = await busy(); ; ) {
      await page.waitForTimeout(60);
      const now = await busy();
      if (now - last < 1) return now;
      last = now;
    }
  };
  await page.goto(origin);
  await says(page, "Marathon");
  let before = await settled();
  const times = [before];
  for (const [key, shows] of JSON.parse(process.env.WALK)) {
    await page.keyboard.press(NAMES[key] ?? key);
    const after = await settled();
    if (shows) times.push(after - before);
    before = after;
  }
  fs.writeFileSync(`${process.env.FOLDER}/times.json`, JSON.stringify(times));
});
