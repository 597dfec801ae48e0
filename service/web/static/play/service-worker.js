// @ts-check
// Holds one release of the play page, so that it opens with no network. It never touches the API or a game.

/** The server fills this in, so the browser sees a new script whenever a file changes. */
const RELEASE = { name: "", files: /** @type {Record<string, string>} */ ({}), page: "", headers: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `solitaire-${RELEASE.name}`;
const pathOf = (/** @type {string} */ url) => new URL(url, worker.registration.scope).pathname;
const PATHS = new Set([".", ...Object.keys(RELEASE.files)].map(pathOf));

async function install() {
  // Each file is checked, since replicas serve two releases at once during an upgrade.
  const requests = Object.entries(RELEASE.files).map(([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await cache.put(".", new Response(RELEASE.page, { headers: { ...RELEASE.headers, "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith("solitaire-") && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer({ request, clientId }) {
  // The admin pages share some files, and must get those of the server's release.
  const page = request.mode === "navigate" ? request : await worker.clients.get(clientId);
  const isForPlayPage = !page || pathOf(page.url) === pathOf(".");
  const held = isForPlayPage && (await caches.match(pathOf(request.url), { cacheName: CACHE, ignoreVary: true }));
  return held || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && PATHS.has(pathOf(event.request.url))) event.respondWith(answer(event));
});
