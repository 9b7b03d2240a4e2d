#!/usr/bin/env python3
"""Measure any falling-block web page in headless Chromium and print one JSON object.

Serves FOLDER on loopback, refuses every other request, presses --start keys, then
measures script time per key, key-to-draw delay and CPU when idle.
Needs `pip install playwright` and a `chromium` on PATH.
"""

import argparse
import contextlib
import functools
import http.server
import json
import random
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import CDPSession, Page, sync_playwright

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# A "draw" is the first DOM change or 2D-canvas paint call after the key went down.
WATCH_DRAWS = """
window.__delays = [];
let pressed = null;
const drew = () => {
  if (pressed !== null) window.__delays.push(performance.now() - pressed);
  pressed = null;
};
addEventListener('keydown', event => { pressed = event.timeStamp; }, true);
new MutationObserver(drew).observe(document,
  {subtree: true, childList: true, attributes: true, characterData: true});
const canvas = CanvasRenderingContext2D.prototype;
for (const name of ['fill', 'fillRect', 'drawImage', 'putImageData']) {
  const paint = canvas[name];
  canvas[name] = function (...args) { drew(); return paint.apply(this, args); };
}
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextlib.contextmanager
def open_page(folder: Path, suffix: str = "", **context: Any) -> Iterator[tuple[Page, dict]]:
    """Yield the loaded page, and a log of the requests refused and the errors raised."""
    handler = functools.partial(QuietHandler, directory=str(folder))
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin = f"http://127.0.0.1:{server.server_port}/"
    log: dict = {"refused": set(), "errors": []}

    def gate(route) -> None:
        url = route.request.url
        if url.startswith(origin):
            route.continue_()
        else:
            log["refused"].add(url)
            route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_context(**context).new_page()
        page.context.route("**/*", gate)
        page.on("pageerror", lambda error: log["errors"].append(str(error)))
        page.add_init_script(WATCH_DRAWS)
        page.goto(origin + suffix)
        try:
            yield page, log
        finally:
            browser.close()
            server.shutdown()


def busy_seconds(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def cpu_percent(page: Page, devtools: CDPSession, seconds: float = 3) -> float:
    before = busy_seconds(devtools)
    page.wait_for_timeout(seconds * 1000)
    return round(100 * (busy_seconds(devtools) - before) / seconds, 2)


def measure(folder: Path, suffix: str, start: list[str], pause: str | None, presses: int) -> dict:
    with open_page(folder, suffix) as (page, log):
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.wait_for_timeout(1000)
        for key in start:
            page.keyboard.press(key)
        page.wait_for_timeout(3500)
        result: dict = {"cpu_playing_percent": cpu_percent(page, devtools)}

        page.evaluate("window.__delays.length = 0")
        before = busy_seconds(devtools)
        for press in range(presses):
            page.keyboard.press(("ArrowLeft", "ArrowRight")[press % 2], delay=25)
            page.wait_for_timeout(random.uniform(30, 60))
        result["cpu_ms_per_key"] = round(1000 * (busy_seconds(devtools) - before) / presses, 2)
        delays = sorted(page.evaluate("window.__delays"))
        result["keys_drawn"] = len(delays)
        if delays:
            result["key_to_draw_ms_p50"] = round(delays[len(delays) // 2], 2)
            result["key_to_draw_ms_p95"] = round(delays[len(delays) * 95 // 100], 2)

        if pause:
            page.keyboard.press(pause)
            page.wait_for_timeout(1000)
            result["cpu_paused_percent"] = cpu_percent(page, devtools)

        result["outside_requests"] = len(log["refused"])
        result["errors"] = log["errors"]
        return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="folder that holds index.html")
    parser.add_argument("--suffix", default="", help="added to the address, e.g. '?mode=marathon'")
    parser.add_argument("--start", nargs="*", default=[], help="keys that start a game")
    parser.add_argument("--pause", help="the key that pauses")
    parser.add_argument("--presses", type=int, default=60)
    args = parser.parse_args()
    result = measure(args.folder, args.suffix, args.start, args.pause, args.presses)
    print(json.dumps(result))


if __name__ == "__main__":
    main()
