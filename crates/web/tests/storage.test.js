import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { DIST, GOLDEN, QUICK, drop, exportAll, hasFocus, keys, says, topOut, visitor } from "./browser.js";

const FIRST_RELEASE = JSON.parse(fs.readFileSync(`${GOLDEN}/../release-3063c31/local-storage.json`));
const SECOND_RELEASE = `${GOLDEN}/../release-f6c267a`;

/** What the page exports, as bytes by file name. It starts and ends on the first menu. */
async function exported(page) {
  const bytes = await exportAll(page);
  await keys(page, "Backspace");
  return JSON.parse(bytes).files;
}

/** The files that those localStorage entries make up, in base64. */
function filesOf(entries) {
  const files = {};
  for (const key of Object.keys(entries).sort()) {
    const name = key.replace("fourfall/", "").replace(/(?<=^records\.jsonl)#.*/, "");
    files[name] = Buffer.concat([Buffer.from(files[name] ?? "", "base64"), Buffer.from(entries[key], "base64")]).toString("base64");
  }
  return files;
}

/** Puts the first release's entries in localStorage, from a page of the site that is not the game. */
async function leaveFirstRelease(context, origin) {
  const page = await context.newPage();
  await page.goto(`${origin}manifest.json`);
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, FIRST_RELEASE);
  await page.close();
}

const isMoved = () => localStorage.length === 0;

test("what the first release left in localStorage moves over whole, and moving it again adds nothing", async (t) => {
  const { context, open, origin } = await visitor(t);
  for (let round = 0; round < 2; round++) {
    await leaveFirstRelease(context, origin);
    const page = await open();
    await page.waitForFunction(isMoved);
    await page.reload();
    await says(page, "Continue");
    assert.deepEqual(await exported(page), filesOf(FIRST_RELEASE));
    await page.close();
  }
});

test("a move that the database breaks off leaves localStorage as it was, and shows it all", async (t) => {
  const { context, open, origin } = await visitor(t);
  await leaveFirstRelease(context, origin);
  const broken = await context.newPage();
  await broken.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      this.transaction.abort();
      return request;
    };
  });
  await broken.goto(origin);
  await says(broken, "Not kept");
  assert.deepEqual(await exported(broken), filesOf(FIRST_RELEASE));
  await broken.close();
  const page = await open();
  await page.waitForFunction(isMoved);
  assert.deepEqual(await exported(page), filesOf(FIRST_RELEASE));
});

test("tabs keep each other's records, and show them without a key being pressed", async (t) => {
  const { open } = await visitor(t);
  const watching = await open();
  await keys(watching, ">Records");
  await says(watching, "Nothing yet");
  const tabs = [await open(QUICK), await open(QUICK)];
  await Promise.all(tabs.map((tab) => keys(tab, "Enter").then(() => topOut(tab))));
  await says(watching, "\nGames 2\n");
  await keys(watching, "Enter Enter");
  await says(watching, "Watch");
  await keys(watching, "KeyV");
  await says(watching, "Space: ");
});

test("where storage is blocked the game plays, says what is not kept, and exports it", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
    }
  });
  const page = await open(QUICK);
  await says(page, "blocks storage");
  await keys(page, "Enter");
  await topOut(page);
  await says(page, "Not kept: 1 game");
  await keys(page, "Backspace");
  assert.equal(Object.keys(await exported(page)).filter((name) => name.startsWith("replays/")).length, 1);
});

test("full storage refuses a whole import, and keeps a waiting game once there is room", async (t) => {
  const { context, open, origin } = await visitor(t);
  const blank = await context.newPage();
  const tools = await context.newCDPSession(blank);
  const quota = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin: origin.slice(0, -1), quotaSize });
  await quota(1);
  const page = await open(QUICK);
  await keys(page, "Enter");
  await topOut(page);
  await says(page, "storage is full");
  await says(page, "Not kept: 1 game");
  await drop(page, "all.json", fs.readFileSync(`${GOLDEN}/export.json`));
  await says(page, "nothing was imported");
  await quota(undefined);
  await says(page, "Not kept", false);
  const next = await open();
  await keys(next, ">Records");
  await says(next, "\nGames 1\n");
});

test("a game that ends just as the page closes is kept", async (t) => {
  const { open } = await visitor(t);
  const page = await open(QUICK);
  await keys(page, "Enter");
  await page.evaluate(() => void (IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); }));
  await topOut(page);
  await page.goto("about:blank");
  const next = await open();
  await keys(next, ">Records");
  await says(next, "\nGames 1\n");
  await next.waitForFunction(isMoved);
});

test("persistent storage is asked for once there is a record, and a refusal is told", async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.asked = 0;
    if (isSecureContext) StorageManager.prototype.persist = async () => ++window.asked < 0;
  });
  const page = await open(QUICK);
  assert.equal(await page.evaluate("asked"), 0);
  await keys(page, "Enter");
  await topOut(page);
  await keys(page, "Backspace");
  await says(page, "may erase");
  assert.equal(await page.evaluate("asked"), 1);
});

test("the single file, opened from disk, keeps its records", async (t) => {
  const { open } = await visitor(t);
  const address = pathToFileURL(`${DIST}/fourfall.html`).href;
  const page = await open(address + QUICK);
  await keys(page, "Enter");
  await topOut(page);
  await says(page, "Not kept", false);
  const next = await open(address);
  await keys(next, ">Records");
  await says(next, "\nGames 1\n");
});

/** Makes the database and the localStorage that the second release left, and gives the database's rows. */
async function leaveSecondRelease(context, origin) {
  const [database, local] = ["indexed-db", "local-storage"].map((name) => JSON.parse(fs.readFileSync(`${SECOND_RELEASE}/${name}.json`)));
  const page = await context.newPage();
  await page.goto(`${origin}manifest.json`);
  await page.evaluate(async ([{ name, version, stores }, entries]) => {
    Object.assign(localStorage, entries);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of rows) {
          store.put(typeof value === "string" ? Uint8Array.from(atob(value), (c) => c.charCodeAt(0)) : value, key);
        }
      }
    };
    await new Promise((done) => (request.onsuccess = done));
  }, [database, local]);
  await page.close();
  return { files: database.stores.files.map(([[name], value]) => [name, value]), replays: database.stores.replays, local };
}

test("what the second release left in its database and in localStorage opens whole", async (t) => {
  const { context, open, origin } = await visitor(t);
  const { files, replays, local } = await leaveSecondRelease(context, origin);
  const page = await open();
  await page.waitForFunction(isMoved);
  await says(page, "Continue");
  const stored = Object.fromEntries([...files, ...replays].map(([name, value]) => [`fourfall/${name}`, value]));
  const { "player-keys.txt": playerKeys, ...expected } = filesOf({ ...stored, ...local });
  delete expected["ledger.txt"];
  assert.deepEqual(await exported(page), expected);
  const kept = await page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open("fourfall"));
    return btoa(String.fromCharCode(...(await answer(database.transaction("files").objectStore("files").get(["player-keys.txt", 0])))));
  });
  assert.equal(kept, playerKeys);
  const next = await open();
  await keys(next, ">Records");
  await says(next, "Hooks é");
});

test("a database that the browser closes is opened again, and an export names the replay that it cannot read", async (t) => {
  const { context, open, origin } = await visitor(t);
  const { replays } = await leaveSecondRelease(context, origin);
  const [unreadable] = replays[0];
  await context.addInitScript((name) => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const request = get.call(this, key);
      if (this.name === "replays" && key === name) this.transaction.abort();
      return request;
    };
  }, unreadable);
  const page = await open(QUICK);
  await page.waitForFunction(isMoved);
  await page.evaluate("connection.close()");
  await keys(page, "Enter");
  await topOut(page);
  const other = await open();
  await keys(other, ">Records");
  await says(other, " 3 games");
  await says(other, "\nGames 5\n");
  await page.evaluate("connection.close()");
  await keys(page, "Backspace");
  const bytes = await exportAll(page);
  await says(page, "It lacks 1 file that could not be read: Your hooks é game of 2027-01-01, 06:23 UTC");
  assert.equal(Object.keys(JSON.parse(bytes).files).filter((name) => name.startsWith("replays/")).length, 4);
});

test("a record that is deleted while writes are refused goes with its replay at the next load", async (t) => {
  const { open } = await visitor(t);
  const page = await open(QUICK);
  await keys(page, "Enter");
  await topOut(page);
  await keys(page, "Backspace >Records");
  await page.evaluate(() => void (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }));
  await keys(page, "Enter Enter KeyD");
  await says(page, "Delete the Modern game");
  await keys(page, "ArrowDown");
  await hasFocus(page, "Delete the record and its replay");
  await keys(page, "Enter");
  await says(page, "Not kept");
  await page.goto("about:blank");
  const next = await open();
  await next.waitForFunction(isMoved);
  const files = await exported(next);
  assert.deepEqual([files["records.jsonl"], Object.keys(files).filter((name) => name.startsWith("replays/"))], ["", []]);
});
