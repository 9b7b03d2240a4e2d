// Keeps the site for playing offline. The build puts a digest of the site in VERSION, so a new
// version is a new worker, which checks every file with the server before it takes over.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{{version}}";
// Other copies of the game may be served from other folders of this origin.
const FAMILY = `fourfall ${worker.registration.scope} `;
const FILES = ["./", "fourfall.js", "fourfall.wasm", "{{later}}", "icon.svg", "manifest.json"];

async function fill() {
  const cache = await caches.open(FAMILY + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, { cacheName: FAMILY + VERSION, ignoreSearch: true });
  // A browser will not open a page from an answer that came by a redirect.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  // The page's probes of its server go straight out, so that it can cancel them.
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
