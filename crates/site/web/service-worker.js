// Keeps one whole build of the site for offline use. The builder puts BUILD above this line.
//
// A new build waits until every tab of the old one has closed. Those tabs may yet load a script or start a
// worker, and must not get files that do not match the ones they have.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Caches belong to the origin, which other sites and other copies of this one may share.
const OURS = `ninefold ${ROOT} `;
const CACHE = OURS + BUILD.version;

/**
 * The address that a file is kept under. Some hosts redirect `index.html` to its folder.
 * @param {string} address
 */
function keyOf(address) {
  const { origin, pathname } = new URL(address, ROOT);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

async function install() {
  const requests = Object.entries(BUILD.files).map(([name, hash]) => {
    // The hash refuses a stale file or a half-done upload. HTML goes unchecked, as some hosts rewrite it.
    const integrity = name.endsWith(".html") ? "" : hash;
    return new Request(keyOf(name), { cache: "no-cache", integrity });
  });
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  return (await caches.match(keyOf(request.url), { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

const KEYS = new Set(Object.keys(BUILD.files).map(keyOf));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && KEYS.has(keyOf(request.url))) event.respondWith(respond(request));
});
