// Serves the picker and the modes when the network cannot. It only reads: offline.js decides
// what is stored, so no API reply or signed-in page is ever cached.

const NETWORK_WAIT_MS = 4000;
const worker = /** @type {any} */ (globalThis);

/** @param {string} path */
const stored = (path) => caches.match(path, { ignoreVary: true });

/**
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const fresh = fetch(request).catch(() => null);
  const copy = await stored(path);
  if (copy) {
    const late = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS));
    const response = await Promise.race([fresh, late]);
    return response && response.status < 500 ? response : copy;
  }
  const hasPicker = await stored("/modes");
  return (await fresh) ?? (hasPicker ? Response.redirect("/modes#not-offline") : Response.error());
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  // These addresses carry the version, so a stored copy is never stale.
  else if (/^\/(static|i18n|site)\//.test(pathname)) {
    event.respondWith(stored(pathname).then((copy) => copy ?? fetch(request)));
  }
});
