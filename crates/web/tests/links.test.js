// A game in a link, from one player's page to another's.

import assert from "node:assert/strict";
import test from "node:test";

import { PHONE, QUICK, keys, says, tapControl, topOut, visitor } from "./browser.js";

/** A phone's share sheet, which keeps what it is given. */
const SHEET = () => {
  navigator.share = async ({ text }) => {
    window.sent = text;
  };
};

test("a finger shares a game, and a friend's first visit races it with no server", async (t) => {
  const { context, open, origin } = await visitor(t, PHONE);
  await context.addInitScript(SHEET);
  const page = await open(QUICK);
  await keys(page, "Enter");
  await topOut(page);
  await page.touchscreen.tap(200, 90);
  await tapControl(page, "Share");
  const link = await (await page.waitForFunction(() => window.sent)).jsonValue();
  assert.ok(link.startsWith(`${origin}#game=`), link);

  const friend = await visitor(t, {}, origin);
  const other = await friend.open(link);
  await says(other, "challenges you");
  await other.reload();
  await says(other, "Race it");
  await keys(other, "Enter");
  await says(other, "challenges you", false);

  // A tab that is open already changes only its fragment.
  const third = await friend.open();
  await third.goto(link);
  await says(third, "challenges you");
  await says(await friend.open(link.slice(0, -40)), "cut short");
});
