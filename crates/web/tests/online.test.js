// Real matches between pages and a terminal, on a server that each test starts on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PHONE, control, download, keys, press, says, tapControl, visitor } from "./browser.js";
import { FAULTS, PROGRAMS, nextWelcome, server, slowly, start } from "./servers.js";

async function until(isDone) {
  for (let tries = 0; !isDone(); tries++) {
    assert.ok(tries < 600, "it never happened");
    await new Promise((later) => setTimeout(later, 50));
  }
}

test("two pages and a terminal play one match over a slow link, through a cut and a reload", async (test) => {
  const { origin, cut } = await slowly(test, await server(test));
  const host = await (await visitor(test, {}, origin)).open();
  await keys(host, ">Online");
  await press(host, "Open a room");
  await says(host, "Waiting for 1 more player");
  await host.waitForURL(/room=/);
  await press(host, "First to 2");
  await says(host, "First to 3");
  await keys(host, "ArrowLeft ArrowLeft");
  await says(host, "First to 1");

  const phone = await visitor(test, PHONE, origin);
  const guest = await phone.open(host.url());
  await tapControl(guest, "Chat");
  await control(guest, "Chat").fill("<img src=x onerror=alert(1)>");
  await keys(guest, "Enter");
  await says(host, ": <img src=x onerror=alert(1)>");
  const command = `stty cols 80 rows 24; exec '${PROGRAMS}/fourfall' join '${host.url()}' --terminal --name Tess`;
  const terminal = start(test, "script", ["--quiet", "--command", command]);
  await says(host, "Tess");
  await tapControl(guest, "Ready");
  await press(host, "Ready");
  await says(host, "without those not ready");
  terminal.child.stdin.write("\r");

  await says(host, "Lines 0");
  await host.waitForTimeout(3500);
  await keys(host, "Space");
  cut();
  await guest.reload();
  await says(guest, "Lines 0");
  for (let piece = 0; piece < 16; piece++) {
    terminal.child.stdin.write(" ");
    await keys(guest, "ArrowDown Space");
    await guest.waitForTimeout(200);
  }
  await says(host, "You win");
  await says(guest, " wins");

  const replays = path.join(terminal.home, "replays");
  await until(() => fs.existsSync(replays) && fs.readdirSync(replays).some((name) => name.endsWith(".ffr")));
  const own = path.join(replays, fs.readdirSync(replays).find((name) => name.endsWith(".ffr")));
  const all = [(await download(host, "KeyG"))[1], (await download(guest, "KeyG"))[1], fs.readFileSync(own)];
  const check = (bytes) => host.evaluate((own) => [wasm_bindgen.verify(new Uint8Array(own)), wasm_bindgen.checksum(new Uint8Array(own))], [...bytes]);
  const [first, ...others] = await Promise.all(all.map(check));
  assert.deepEqual([first[0], ...others], [true, first, first]);
  assert.equal(JSON.parse(execFileSync(path.join(PROGRAMS, "fourfall"), ["verify", own])).won, false);
});

test("a page that has lost its link makes few WebSockets, which Chromium would delay, and returns", async (test) => {
  const link = await slowly(test, await server(test));
  const page = await (await visitor(test, {}, link.origin)).open();
  await keys(page, ">Online");
  await press(page, "Open a room");
  await says(page, "Waiting for 1 more player");
  let made = 0;
  page.on("websocket", () => made++);
  const welcome = nextWelcome(page);
  link.fault = FAULTS.gateway;
  link.cut();
  await until(() => link.turnedAway >= 16);
  assert.ok(made <= 4, `it made ${made}`);
  link.fault = undefined;
  await welcome;
});

test("a phone joins a room in the program, through the page that the program serves", async (test) => {
  const words = "host sprint --listen 127.0.0.1:0 --headless --computer 6 --name Bot --set goal.lines=2".split(" ");
  const program = start(test, path.join(PROGRAMS, "fourfall"), words);
  const { link } = JSON.parse(await program.line());
  const phone = await visitor(test, PHONE, new URL("/", link).href);
  const page = await phone.open(link);
  await tapControl(page, "Ready");
  await says(page, "FINISHED");
  await keys(page, "ArrowDown Space ".repeat(16).trim());
  await says(page, "Bot wins");
  assert.equal(JSON.parse(await program.line()).winner, "Bot");
});

test("a phone's chat keeps a line that is too long, and a page that is closed in a match keeps its record", async (test) => {
  const words = "host versus --listen 127.0.0.1:0 --headless --computer 1 --name Bot".split(" ");
  const program = start(test, path.join(PROGRAMS, "fourfall"), words);
  const { link } = JSON.parse(await program.line());
  const phone = await visitor(test, PHONE, new URL("/", link).href);
  const page = await phone.open(link);
  await tapControl(page, "Chat");
  await control(page, "Chat").fill("x".repeat(201));
  await keys(page, "Enter");
  await says(page, "1 to 200 characters");
  assert.equal(await control(page, "Chat").inputValue(), "x".repeat(201));
  await keys(page, "Backspace Enter");
  await says(page, ": xxx");

  await keys(page, "Escape KeyR");
  await says(page, "Lines 0");
  await page.waitForTimeout(3500);
  await keys(page, "Space");
  await page.goto("about:blank");
  const again = await phone.open("");
  await keys(again, ">Records");
  await says(again, "Versus Online");
});

test("the static site says that no server answers, and goes on working", async (test) => {
  const page = await (await visitor(test)).open("?room=KRTBW");
  await says(page, "No Fourfall server answers there");
  await keys(page, "Escape Escape Enter");
  await says(page, "Lines 0");
});
