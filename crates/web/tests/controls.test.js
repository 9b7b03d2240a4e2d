// Keys that a browser would keep for itself, and gamepads that it does not know.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, STILL, control, game, hasFocus, inColumn, keys, says, tapControl, visitor } from "./browser.js";

const still = game("modern", STILL, "&look=text");

/** Whether the page kept a key's press from the browser. */
function isTaken(page, init) {
  return page.evaluate((own) => {
    const [down, up] = ["keydown", "keyup"].map((type) => new KeyboardEvent(type, { ...own, cancelable: true }));
    dispatchEvent(down);
    dispatchEvent(up);
    return down.defaultPrevented;
  }, init);
}

test("in play, C holds while Ctrl is down, and a slash starts no search", async (t) => {
  const page = await (await visitor(t)).open(still);
  await keys(page, "Enter ArrowLeft");
  await inColumn(page, 3);
  await keys(page, "Control+KeyC");
  await inColumn(page, 4);
  assert.equal(await isTaken(page, { code: "Slash", key: "/" }), true);
  await keys(page, "Escape");
  assert.equal(await isTaken(page, { code: "KeyC", key: "c", ctrlKey: true }), false);
});

test("a function key and the number pad are bound, and a remapped Caps Lock pauses", async (t) => {
  const page = await (await visitor(t)).open(still);
  await keys(page, "Enter Escape Tab Enter ArrowDown ArrowDown Enter F5 ArrowDown Enter NumpadSubtract Escape Escape Escape");
  await keys(page, "F5 F5");
  await inColumn(page, 2);
  await keys(page, "Minus NumpadSubtract");
  await inColumn(page, 3);
  await isTaken(page, { code: "CapsLock", key: "Escape" });
  await says(page, "PAUSED");
});

test("a pad with no standard mapping says so, and steers a menu by its axes", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.pad = { id: "Cheap", mapping: "", axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  });
  const page = await open();
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await says(page, "buttons are a guess");
  await page.evaluate(() => (window.pad.axes = [0, -1]));
  await hasFocus(page, "New here?");
});

test("TETR.IO's settings are taken when they are dropped", async (t) => {
  const page = await (await visitor(t)).open();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"handling": {"das": 7.5}}'], "config.ttc"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await says(page, "Handling taken: DAS 125 ms.");
});

test("on a phone a field is a real input, whose half-typed text outlasts a reload", async (t) => {
  const page = await (await visitor(t, PHONE)).open();
  await tapControl(page, "Online");
  await tapControl(page, "Join a room");
  await page.keyboard.insertText("KRT");
  assert.equal(await page.locator("input:focus").inputValue(), "KRT");
  await page.reload();
  assert.equal(await page.getByLabel("Join a room").inputValue(), "KRT");
});

test("a game's corner buttons have elements where they are drawn", async (t) => {
  const page = await (await visitor(t, PHONE)).open("?mode=practice");
  const [undo, menu] = [await control(page, "Undo").boundingBox(), await control(page, "Pause").boundingBox()];
  assert.ok(undo.x < 20 && undo.height >= 44 && menu.x > 300, JSON.stringify([undo, menu]));
  await tapControl(page, "Pause");
  await says(page, "Resume");
});
