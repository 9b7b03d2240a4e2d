// Chromium, and the built site served to it on loopback. Tests wait for what the page shows.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
export const GOLDEN = fileURLToPath(new URL("../../app/tests/golden/format-1", import.meta.url));
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const TABS = ["Play", "Learn", "Online", "Records", "Settings"];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

function findChromium() {
  // The shell is the same engine with no window around it, and takes a third less work. Benchmarks time the whole browser.
  const shell = process.argv[1].endsWith(".test.js") ? ["chromium-headless-shell"] : [];
  const names = [...shell, "chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const places = names.flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find((place) => fs.existsSync(place));
  if (found) return found;
  console.error("The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set CHROMIUM to its path.");
  process.exit(1);
}

const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const browser = await chromium.launch({ executablePath: findChromium(), args });
after(() => browser.close());

/** A fresh profile and a server of its own. `edit` may change a file's text as it is served, or
 * give nothing so that it never comes. With `elsewhere`, the page comes from that origin instead. */
export async function visitor(test, options = {}, elsewhere = undefined) {
  const site = { edit: (_name, body) => body, redirects: false };
  const server = http.createServer((request, response) => {
    if (site.redirects && request.url === "/index.html") return response.writeHead(308, { Location: "/" }).end();
    const name = path.basename(new URL(request.url, "http://127.0.0.1").pathname) || "index.html";
    if (!fs.existsSync(path.join(DIST, name))) return response.writeHead(404).end();
    const body = site.edit(name, fs.readFileSync(path.join(DIST, name)), request.url);
    if (body !== undefined) response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/json" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = elsewhere ?? `http://127.0.0.1:${server.address().port}/`;
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 15_000));
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (![origin, "file:", "data:", "blob:"].some((own) => request.url().startsWith(own))) faults.push(request.url());
  });
  const unplug = () => server.close().closeAllConnections();
  test.after(async () => {
    await context.close();
    unplug();
    assert.deepEqual(faults, [], "no script error, and no request that leaves the site");
  });
  const open = async (address = "", isWhole = true) => {
    const page = await context.newPage();
    await page.goto(new URL(address, origin).href);
    await page.waitForFunction(() => document.querySelector("#mirror").textContent);
    if (isWhole) await page.waitForFunction(() => later.hasCome);
    return page;
  };
  return { context, open, origin, site, unplug };
}

/** Waits until the words for screen readers include `text`, or no longer do. */
export async function says(page, text, wanted = true) {
  const agrees = ([part, present]) =>
    [...document.querySelectorAll(".spoken")].map((words) => words.textContent).join("\n").includes(part) === present;
  try {
    await page.waitForFunction(agrees, [text, wanted], { polling: 20 });
  } catch {
    assert.fail(`${wanted ? "no" : "still"} "${text}" in:\n${(await page.locator(".spoken").allTextContents()).join("\n")}`);
  }
}

/** Waits until the control whose words begin with `name` has the focus. */
export async function hasFocus(page, name) {
  try {
    await page.waitForFunction((start) => `\n${document.querySelector("#focus").textContent}`.includes(`\n${start}`), name, { polling: 20 });
  } catch {
    assert.fail(`the focus is not on "${name}" in:\n${await page.locator("#focus").textContent()}`);
  }
}

/** The element that lies over the control of that name. */
export function control(page, name) {
  return page.locator("#elements :is(button, input)").and(page.getByLabel(name, { exact: true })).last();
}

/** Presses the control of that name, as a screen reader does. */
export function press(page, name) {
  return control(page, name).dispatchEvent("click", { detail: 0 });
}

/** `>Records` goes from the first tab to that one. */
export async function keys(page, names) {
  for (const name of names.split(" ")) {
    const presses = name.startsWith(">") ? Array(TABS.indexOf(name.slice(1))).fill("Tab") : [name];
    for (const key of presses) await page.keyboard.press(key);
  }
}

/** The address of a mode with some of its keys changed. */
export function game(mode, rules, more = "") {
  return `?mode=${mode}&rules=${encodeURIComponent(rules.join("\n"))}${more}`;
}

/** A square that does not fall, drawn with @ in the text look, and that waits to be started. */
export const STILL = ['start = "key"', "gravity.on = false", "deal.previews = 0", 'piece = [{ art = "XX/XX", char = "@" }]'];

/** Waits until the live piece's left edge is in that column of the well, in the text look. */
export function inColumn(page, column) {
  return page.waitForFunction((wanted) => {
    const lines = document.querySelector("#text").textContent.split("\n");
    const wall = lines.find((line) => line.includes("+-----") && line.includes("-".repeat(20))).indexOf("+");
    return (lines.find((line) => line.includes("@"))?.indexOf("@") - wall - 1) / 2 === wanted;
  }, column, { polling: 20 });
}

/** Drops pieces where they appear until the result shows, with `again` as its main button. */
export async function topOut(page, again = "Play again") {
  await keys(page, "ArrowDown Space ".repeat(16).trim());
  await says(page, again);
}

/** Where the canvas last wrote `text`, in CSS pixels. Needs `WATCH_TEXT` as an init script. */
export async function placeOf(page, text) {
  const [x, y] = await (await page.waitForFunction((wanted) => window.written[wanted], text)).jsonValue();
  const corner = await page.locator("#canvas").boundingBox();
  return [corner.x + x + 3, corner.y + y - 3];
}

export const WATCH_TEXT = () => {
  const write = CanvasRenderingContext2D.prototype.fillText;
  window.written = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    window.written[text] = [x / devicePixelRatio, y / devicePixelRatio];
    write.call(this, text, x, y);
  };
};

export const QUICK = game("modern", ['start = "key"']);

export function drop(page, name, bytes) {
  return page.evaluate(([fileName, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, [name, [...Buffer.from(bytes)]]);
}

/** The name and the bytes of the file that a key gives or, with `press` as `act`, a control. */
export async function download(page, name, act = keys) {
  const [file] = await Promise.all([page.waitForEvent("download"), act(page, name)]);
  return [file.suggestedFilename(), fs.readFileSync(await file.path())];
}

/** Goes from the first tab to Settings, and gives the bytes of an export. */
export async function exportAll(page) {
  await keys(page, ">Settings");
  return (await download(page, "Export", press))[1];
}

/** Taps the control of that name, where its element lies over the picture. */
export async function tapControl(page, name) {
  await page.waitForTimeout(450);
  const { x, y, width, height } = await control(page, name).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Taps those words, once a new screen has had time to be seen. */
export async function tap(page, text) {
  await page.waitForTimeout(450);
  await page.touchscreen.tap(...(await placeOf(page, text)));
}
