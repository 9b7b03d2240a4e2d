import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { GOLDEN, PHONE, STILL, WATCH_TEXT, game, hasFocus, inColumn, keys, placeOf, says, tap, topOut, visitor } from "./browser.js";

const still = (more = []) => game("modern", [...STILL, ...more], "&look=text");

/** No banner stands between the title and the score once the countdown is over. */
const countedDown = (page, title) => says(page, `${title}\nScore 0`);

test("a whole game, from the menu to its result, record and replay", async (t) => {
  const page = await (await visitor(t)).open();
  await hasFocus(page, "Marathon");
  await keys(page, "Enter");
  await countedDown(page, "Marathon");
  await topOut(page);
  await keys(page, "KeyV End");
  await says(page, "GAME OVER");
  await keys(page, "Escape Backspace >Records");
  await says(page, "\nGames 1\n");
});

test("every golden replay gives its recorded result and checksum in WebAssembly", async (t) => {
  const page = await (await visitor(t)).open();
  const lines = fs.readFileSync(`${GOLDEN}/../checksums.txt`, "utf8").trim().split("\n");
  assert.ok(lines.length > 16);
  for (const [name, checksum] of lines.map((line) => line.split(" "))) {
    const verdicts = await page.evaluate((all) => {
      const bytes = new Uint8Array(all);
      return [wasm_bindgen.verify(bytes), wasm_bindgen.verify(bytes.slice(1)), wasm_bindgen.checksum(bytes)];
    }, [...fs.readFileSync(`${GOLDEN}/../${name}`)]);
    assert.deepEqual(verdicts, [true, false, checksum], name);
  }
});

test("two players hold keys at once and clear a row together", async (t) => {
  const rules = ["well.width = 12", "gravity.on = false", 'piece = [{ art = "XXXXXX" }]', 'spawn.column = "centre"'];
  const page = await (await visitor(t)).open(game("together", rules, "&players=2"));
  await keys(page, "KeyP");
  await page.keyboard.down("KeyS");
  await page.keyboard.down("ArrowDown");
  await says(page, "Score 100, Lines 1");
});

test("retro opens as real text, and any mode can have either look", async (t) => {
  const { open } = await visitor(t);
  const cases = [["retro", true], ["retro&look=graphic", false], ["marathon", false], ["marathon&look=text", true]];
  for (const [address, text] of cases) {
    const page = await open(`?mode=${address}`);
    assert.equal(await page.locator("pre").isVisible(), text, address);
    assert.equal(await page.locator("canvas").isVisible(), !text, address);
    if (text) assert.match(await page.locator("pre").textContent(), /SCORE +0[^]*\| \. \. \./);
  }
});

test("the canvas has one pixel for each of the device's", async (t) => {
  const page = await (await visitor(t, { deviceScaleFactor: 1.5 })).open();
  await page.setViewportSize({ width: 1000, height: 600 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 1500);
  assert.equal((await page.locator("canvas").boundingBox()).width, 1000);
});

test("two dark wells that differ only in unlit cells give the same pixels", async (t) => {
  const { open } = await visitor(t);
  const pictures = [];
  for (const way of ["ArrowLeft", "ArrowRight"]) {
    const page = await open(game("dark", STILL));
    await keys(page, `Enter ${way} ${way} Space`);
    await page.waitForTimeout(600);
    const middle = () => document.querySelector("canvas").getContext("2d").getImageData(490, 0, 300, 660).data.join();
    pictures.push(await page.evaluate(middle));
  }
  assert.ok(pictures[0] === pictures[1] && new Set(pictures[0].split(",")).size > 100, "and the light is smooth");
});

test("menus work by mouse", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(WATCH_TEXT);
  const page = await open();
  const steps = [["Settings", "Keys", hasFocus], ["Look", "Theme Dark, light, high contrast, and two for colour blindness. midnight"], [], ["Play", "Marathon", hasFocus], ["Sprint", "Lines 0 / 40"], ["pause", "PAUSED"]];
  for (const [text, then, shows = says] of steps) {
    if (!text) {
      await page.goBack();
      continue;
    }
    await page.mouse.click(...(await placeOf(page, text)));
    await shows(page, then);
  }
});

test("a phone plays a game by touch alone, upright and sideways", async (t) => {
  for (const viewport of [PHONE.viewport, { width: 780, height: 360 }]) {
    const { context, open } = await visitor(t, { ...PHONE, viewport });
    await context.addInitScript(WATCH_TEXT);
    const page = await open();
    await tap(page, "Marathon");
    await countedDown(page, "Marathon");
    await tap(page, "Drop");
    await says(page, "Score 0,", false);
    await page.touchscreen.tap(viewport.width - 28, 28);
    await tap(page, "Menu");
    await hasFocus(page, "Continue Marathon");
  }
});

test("two fingers both act, a cancelled touch releases, and nothing zooms or scrolls", async (t) => {
  const { context, open } = await visitor(t, PHONE);
  await context.addInitScript(WATCH_TEXT);
  const page = await open(game("modern", STILL));
  await tap(page, "Start");
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [x, y] = await placeOf(page, "Drop");
  const [left, hard] = [{ x: 50, y: y - 80, id: 1 }, { x, y, id: 2 }];
  await page.waitForTimeout(450);
  await touch("touchStart", left);
  // A square scores 38 on the floor, and 34 on another. The finger that is down keeps them at the wall.
  for (const score of [38, 72]) {
    await page.waitForTimeout(500);
    await touch("touchStart", left, hard);
    await says(page, `Score ${score}`);
    await touch("touchEnd", hard);
  }
  await touch("touchCancel");
  await tap(page, "Drop");
  await tap(page, "Drop");
  // The third had reached the wall already, and the fourth stays in the middle.
  await says(page, "Score 140");
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test("each gamepad plays for its own player, and a stick at rest moves nothing", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    const pad = () => ({ axes: [0.3, 0.4], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) });
    window.pads = [pad(), null, pad()];
    navigator.getGamepads = () => {
      window.polled = true;
      return window.pads;
    };
  });
  const page = await open(game("together", ["well.width = 8", 'piece = [{ art = "XXXX" }]']));
  const press = async (pad, button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(([p, b, down]) => ([window.pads[p].buttons[b].pressed, window.polled] = [down, false]), [pad, button, pressed]);
      await page.waitForFunction(() => window.polled);
    }
  };
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await press(0, 9);
  await countedDown(page, "Together");
  await press(0, 12);
  await press(2, 12);
  await says(page, "P1 Rows 0\nP2 Rows 1");
});

test("keys act by their place, whatever the layout or input method", async (t) => {
  const page = await (await visitor(t)).open(still());
  await keys(page, "Enter");
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "ArrowLeft", key: "Process", isComposing: true }));
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyZ", key: "w" }));
  });
  await inColumn(page, 3);
  await says(page, "W: turn left");
});

test("a key acts at its own time, however late it is handled", async (t) => {
  const page = await (await visitor(t)).open(still());
  await keys(page, "Enter");
  await page.evaluate(() => {
    const [down, up] = ["keydown", "keyup"].map((type) => new KeyboardEvent(type, { code: "ArrowLeft" }));
    dispatchEvent(down);
    for (const start = performance.now(); performance.now() < start + 400; );
    dispatchEvent(up);
  });
  await inColumn(page, 3);
});

test("bound keys never scroll the page, and the browser keeps its shortcuts", async (t) => {
  const page = await (await visitor(t)).open(still());
  await keys(page, "Enter");
  const taken = (event) => page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), event);
  for (const event of [{ code: "ArrowDown" }, { code: "ArrowDown", repeat: true }, { code: "Space" }, { code: "ArrowLeft", ctrlKey: true }]) {
    assert.equal(await taken(event), true, event.code);
  }
  for (const event of [{ code: "KeyL", ctrlKey: true }, { code: "F5" }, { code: "KeyC", metaKey: true }, { code: "Tab" }]) {
    assert.equal(await taken(event), false, event.code);
  }
});

test("after a click and many restarts, Space only drops and a tap moves one cell", async (t) => {
  const page = await (await visitor(t)).open(still());
  await page.mouse.click(5, 5);
  await keys(page, `Enter ${"KeyR ".repeat(20)}Space ArrowLeft`);
  await says(page, "Score 38");
  await inColumn(page, 3);
});

test("sound begins with the first key, and each coming piece can have its own", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    if (location.protocol === "http:") localStorage.setItem("fourfall/settings.toml", btoa("sound.pieces = true"));
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.heard.push({ channels: this.buffer.numberOfChannels, print: this.buffer.getChannelData(0).slice(300, 303).join() });
      start.apply(this, when);
    };
  });
  const page = await open(game("modern", ['start = "key"'], "&seed=1"));
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  await keys(page, "Enter");
  await page.waitForFunction(() => window.heard.length);
  await keys(page, "ArrowDown Space ".repeat(7).trim());
  // Effects have one channel and the music has two. Six of the seven pieces are from one bag.
  await page.waitForFunction(() => new Set(window.heard.filter((sound) => sound.channels === 1).map((sound) => sound.print)).size >= 7);
  await page.waitForFunction(() => window.heard.some((sound) => sound.channels === 2));

  await keys(page, "Escape KeyM");
  await says(page, "\nUnmute\n");
  const before = await page.evaluate(() => window.heard.length);
  await keys(page, "Enter ArrowLeft Space Escape");
  await says(page, "\nUnmute\n");
  assert.equal(await page.evaluate(() => window.heard.length), before, "mute");
});

test("the computer wins a round against nobody, and the coach reviews the game", async (t) => {
  const page = await (await visitor(t)).open(game("versus", ["players.rounds = 1"], "&computer=6"));
  await says(page, "Computer ");
  await page.waitForFunction(() => /Computer .*Sent [1-9]/.test(document.querySelector("#mirror").textContent));
  await topOut(page, "Rematch");
  await says(page, "The computer wins");
  await keys(page, "KeyC");
  await says(page, "Better: ");
});

test("a pasted fumen starts practice, with hints, and its position copies out", async (t) => {
  const { open, context } = await visitor(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open();
  await page.evaluate(() => navigator.clipboard.writeText("https://fumen.zui.jp/?v115@WhBtIeBtLeAgH"));
  await keys(page, "Control+KeyV");
  await countedDown(page, "Practice");
  await keys(page, "KeyT");
  await says(page, "on the stars");
  await keys(page, "Escape KeyF");
  await says(page, "A fumen has been copied");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^v115@WhBtIeBtLe/);
});

test("the text look's menus can be clicked", async (t) => {
  const page = await (await visitor(t)).open("?look=text");
  const place = await page.locator("#text span span", { hasText: "Records" }).first().evaluate((span) => {
    const word = new Range();
    word.setStart(span.firstChild, span.textContent.indexOf("Records"));
    word.setEnd(span.firstChild, word.startOffset + 7);
    const { x, y, width, height } = word.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  await page.mouse.click(...place);
  await says(page, "Nothing yet");
});

test("a swipe scrolls the cards, and chooses none", async (t) => {
  const { context, open } = await visitor(t, PHONE);
  await context.addInitScript(WATCH_TEXT);
  const page = await open();
  const [, before] = await placeOf(page, "Marathon");
  const spoken = await page.locator("#focus").textContent();
  for (const [type, clientY] of [["pointerdown", 400], ["pointermove", 350], ["pointermove", 300], ["pointerup", 300]]) {
    await page.dispatchEvent("#canvas", type, { pointerType: "touch", clientX: 100, clientY });
  }
  assert.ok((await placeOf(page, "Marathon"))[1] < before - 60);
  await says(page, "Daily sprint");
  assert.equal(await page.locator("#focus").textContent(), spoken);
});

test("on a phone, practice has buttons for a hint and for undo", async (t) => {
  const { context, open } = await visitor(t, PHONE);
  await context.addInitScript(WATCH_TEXT);
  const page = await open("?mode=practice");
  await countedDown(page, "Practice");
  await tap(page, "Hint");
  await says(page, "on the stars");
  await tap(page, "Drop");
  await says(page, "Score 0", false);
  await tap(page, "Undo");
  await says(page, "Score 0");
});

test("the address names the lesson in play, once, and loses it on the way back", async (t) => {
  const page = await (await visitor(t)).open("?puzzle=first-steps/drop");
  await says(page, "1 of 6");
  await keys(page, "Space");
  await says(page, "SOLVED");
  await keys(page, "Enter");
  await says(page, "2 of 6");
  await page.reload();
  await says(page, "2 of 6");
  assert.equal(new URL(page.url()).searchParams.getAll("puzzle").length, 1);
  await keys(page, "Escape KeyQ");
  await page.waitForURL((url) => !url.searchParams.has("puzzle"));
});
