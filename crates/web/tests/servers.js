// The game's programs, and a link to them that can fail, all on loopback.

import { spawn } from "node:child_process";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

export const PROGRAMS = process.env.PROGRAMS ?? fileURLToPath(new URL("../../../target/debug", import.meta.url));

/** Runs a program until the test ends, in a home of its own. */
export function start(test, program, words) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "fourfall-"));
  const env = { ...process.env, FOURFALL_HOME: home, TERM: "xterm-256color", LANG: "C.UTF-8" };
  const child = spawn(program, words, { env, cwd: home, stdio: ["pipe", "pipe", "ignore"] });
  test.after(() => {
    child.kill("SIGKILL");
    // A game whose terminal has gone still writes its last files.
    return fs.promises.rm(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, home, line: async () => (await lines.next()).value };
}

export async function server(test) {
  return (await start(test, path.join(PROGRAMS, "fourfall-server"), ["--listen", "127.0.0.1:0"]).line()).match(/http:\S+/)[0];
}

/** The ways in which a link can be lost. Each is given a connection, and the first bytes on it. */
export const FAULTS = {
  reset: (socket) => socket.destroy(),
  silence: () => {},
  gateway: (socket) => socket.end("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"),
  "WebSockets alone": (socket, request) =>
    request.includes("websocket") ? socket.destroy() : socket.end("HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n"),
};

/** A way to `origin` with a round trip of 200 ms, whose connections can be cut. While its `fault` is
 * set, new ones meet that, and are counted in `turnedAway`. */
export async function slowly(test, origin) {
  const sockets = new Set();
  const link = { fault: undefined, turnedAway: 0, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const proxy = net.createServer((near) => {
    sockets.add(near.on("error", () => {}));
    near.once("data", (request) => {
      if (link.fault) {
        link.turnedAway++;
        return link.fault(near, request);
      }
      const far = net.connect(new URL(origin).port, "127.0.0.1").on("error", () => {});
      setTimeout(() => far.write(request), 100);
      for (const [from, to] of [[near, far], [far, near]]) {
        sockets.add(from.setNoDelay());
        from.on("data", (bytes) => setTimeout(() => to.write(bytes), 100));
        from.on("close", () => setTimeout(() => to.end(), 100));
      }
    });
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  test.after(() => link.cut() ?? proxy.close());
  return Object.assign(link, { origin: `http://127.0.0.1:${proxy.address().port}/` });
}

/** Resolves when the page hears from its server on a WebSocket that it has yet to make. */
export function nextWelcome(page) {
  return new Promise((heard) => page.on("websocket", (socket) => socket.once("framereceived", heard)));
}
