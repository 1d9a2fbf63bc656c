// The service worker. It serves the offline copy of the site that page.js stores.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long to wait for the server before using the offline copy. */
const TIMEOUT_MS = 3000;

/**
 * Loads the page from the server if possible, so that a new release is picked up. Other files come from
 * the cache first, which is safe because they have a hash in their name or page.js refreshes them.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { scope } = worker.registration;
  const cacheName = `polyfall ${scope}`;
  if (request.mode !== "navigate") {
    return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
  }
  const fresh = fetch(request, { cache: "no-cache" });
  const copy = await caches.match(scope, { cacheName, ignoreVary: true });
  if (!copy) {
    return fresh;
  }
  const working = fresh.then(
    (response) => (response.status >= 500 ? copy : response),
    () => copy,
  );
  return Promise.race([working, new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, copy))]);
}

/**
 * Fetches one of the bot's files and caches it for offline use. These files have no hash in their
 * names, so the cached copy is used only if the fetch fails.
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function freshOrKept(url) {
  const cache = await caches.open("polyfall extras");
  const fresh = await fetch(url, { cache: "no-cache" }).catch(() => Response.error());
  if (!fresh.ok) {
    return (await cache.match(url)) ?? fresh;
  }
  await cache.put(url, fresh.clone()).catch(() => undefined);
  return fresh;
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (/\/(bot\.js|worker\.js|worker_bg\.wasm)$/.test(request.url)) {
    event.respondWith(freshOrKept(request.url));
  }
  // page.js refreshes the offline copy with "no-cache" requests, which must reach the server.
  else if (request.method === "GET" && (request.mode === "navigate" || request.cache !== "no-cache")) {
    event.respondWith(respond(request));
  }
});
