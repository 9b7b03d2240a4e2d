// Fetches the game, showing how far that has come, or says why it cannot start. The build puts this
// in the page, and calls `boot`.

/** @param {unknown} error A download that fails gives a TypeError, in words that differ with the browser.
 * @returns {never} */
function explain(error) {
  throw error instanceof TypeError ? new Error("its download broke off. Check your connection, and reload the page.") : error;
}

/** @param {number} size The game's bytes. */
async function fetchGame(size) {
  if (location.protocol === "file:") {
    throw new Error("this page needs a web server. To play from disk, open fourfall.html, which is beside it.");
  }
  const response = await fetch("fourfall.wasm").catch(explain);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}.`);
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const counter = new WritableStream({ write: (/** @type {Uint8Array} */ chunk) => void (bar.value += chunk.length / size) });
  // Counting and drawing would slow a quick load, so they wait to see that it is a slow one.
  const copy = response.clone();
  setTimeout(() => copy.body?.pipeTo(counter).catch(() => {}), 1000);
  return response;
}

/** The part of the game that a first game does not need.
 * @type {{ name: string, imports: WebAssembly.Imports, hasCome: boolean }} */
let later;

async function fetchLater() {
  const response = await fetch(later.name);
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  if (!later.hasCome) await WebAssembly.instantiate(module, later.imports);
  later.hasCome = true;
}

/** Tries until it has come: ever more rarely, but each second while the player waits for it. */
async function awaitLater() {
  for (let seconds = 1; !later.hasCome; seconds = Math.min(2 * seconds, 30)) {
    await fetchLater().catch(async () => {
      let left = seconds;
      do await new Promise((resume) => setTimeout(resume, 1000));
      while (--left > 0 && document.querySelector("#waiting[hidden]"));
    });
  }
}

/** Screens wait for that part by themselves. The game calls this if something else needs it before it
 * has come, such as a file that is dropped. It cannot wait for a promise. */
// eslint-disable-next-line no-unused-vars
function loadLaterNow() {
  while (!later.hasCome) {
    try {
      const request = new XMLHttpRequest();
      // With the same address, it would wait in the browser's cache for the request that is under way.
      request.open("GET", `${later.name}?now`, false);
      // A request that blocks gives only text, in which this keeps each byte as a character.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      const bytes = Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0));
      new WebAssembly.Instance(new WebAssembly.Module(bytes), later.imports);
      later.hasCome = true;
    } catch (error) {
      if (confirm("The rest of Fourfall did not load. Check your connection. OK tries again, and Cancel reloads the page.")) continue;
      location.reload();
      throw error;
    }
  }
}

/**
 * @param {{ size: number, later: string } | string} game What to fetch, or all of it in base 64.
 * @param {() => ((options: object) => Promise<WebAssembly.Exports>) &
 *   { start: (offline: boolean, isLoading: boolean) => Promise<void>, link_needs_all: () => boolean, loaded: () => void }} glue
 */
// eslint-disable-next-line no-unused-vars
async function boot(game, glue) {
  try {
    const isSite = typeof game !== "string";
    const module = isSite ? await fetchGame(game.size) : Uint8Array.from(atob(game), (byte) => byte.charCodeAt(0));
    // The glue is fetched beside the game, and has run once the page has loaded.
    if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
    const first = await glue()({ module_or_path: module }).catch(explain);
    later = { name: isSite ? game.later : "", imports: { first }, hasCome: !isSite };
    // A site that is kept for offline use has that part at hand.
    if (isSite && (navigator.serviceWorker?.controller || glue().link_needs_all())) {
      document.querySelector("#waiting")?.removeAttribute("hidden");
      await awaitLater();
    }
    await glue().start(isSite, !later.hasCome);
    awaitLater().then(glue().loaded);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    document.body.className = "failed";
    /** @type {Element} */ (document.querySelector("#loading")).textContent = `Fourfall could not start: ${cause}`;
  }
}
