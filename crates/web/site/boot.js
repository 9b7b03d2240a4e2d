// Fetches the game, showing how far that has come, or says why it cannot start. The build puts this
// in the page, and calls `boot`.

/** @param {number} size The game's bytes. */
async function fetchGame(size) {
  if (location.protocol === "file:") {
    throw new Error("this page needs a web server. To play from disk, open fourfall.html, which is beside it.");
  }
  const response = await fetch("fourfall.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}.`);
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const counter = new WritableStream({ write: (/** @type {Uint8Array} */ chunk) => void (bar.value += chunk.length / size) });
  // Counting and drawing would slow a quick load, so they wait to see that it is a slow one.
  const copy = response.clone();
  setTimeout(() => copy.body?.pipeTo(counter).catch(() => {}), 1000);
  return response;
}

/** The part of the game that a first game does not need, while it is on its way.
 * @type {{ name: string, imports: WebAssembly.Imports, fetching: AbortController }} */
let later;

/** If this fails, `loadLaterNow` tries again when the part is needed. */
async function fetchLater() {
  const { signal } = later.fetching;
  const module = await WebAssembly.compile(await (await fetch(later.name, { signal })).arrayBuffer());
  if (!signal.aborted) await WebAssembly.instantiate(module, later.imports);
}

/** The game calls this if it needs that part before it has come. It cannot wait for a promise. */
// eslint-disable-next-line no-unused-vars
function loadLaterNow() {
  later.fetching.abort();
  do {
    try {
      const request = new XMLHttpRequest();
      // With the same address, it would wait in the browser's cache for the request that it replaces.
      request.open("GET", `${later.name}?now`, false);
      // A request that blocks gives only text, in which this keeps each byte as a character.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      const bytes = Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0));
      return new WebAssembly.Instance(new WebAssembly.Module(bytes), later.imports);
    } catch {
      // The player decides what comes next.
    }
  } while (confirm("The rest of Fourfall did not load. Check your connection, and try again?"));
  fail("The rest of Fourfall did not load. Reload the page to go on.");
  throw new Error("the rest of the game did not load");
}

/** Puts `text` in place of the game. @param {string} text */
function fail(text) {
  document.body.className = "failed";
  /** @type {Element} */ (document.querySelector("#loading")).textContent = text;
}

/**
 * @param {{ size: number, later: string } | string} game What to fetch, or all of it in base 64.
 * @param {() => ((options: object) => Promise<WebAssembly.Exports>) & { start: (offline: boolean) => Promise<void> }} glue
 */
// eslint-disable-next-line no-unused-vars
async function boot(game, glue) {
  try {
    const isSite = typeof game !== "string";
    const module = isSite ? await fetchGame(game.size) : Uint8Array.from(atob(game), (byte) => byte.charCodeAt(0));
    // The glue is fetched beside the game, and has run once the page has loaded.
    if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
    const first = await glue()({ module_or_path: module });
    if (isSite) later = { name: game.later, imports: { first }, fetching: new AbortController() };
    // A site that is kept for offline use has that part at hand.
    const isKept = isSite && Boolean(navigator.serviceWorker?.controller);
    if (isKept) await fetchLater();
    await glue().start(isSite);
    if (isSite && !isKept) fetchLater().catch(() => {});
  } catch (error) {
    fail(`Fourfall could not start: ${error instanceof Error ? error.message : error}`);
  }
}
