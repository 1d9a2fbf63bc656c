// The service worker. It serves the copy that page.js keeps.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long a server may hang before the copy is used. */
const PATIENCE_MS = 3000;

/**
 * The page comes from the server whenever that works, so that a new release is picked up. Other files
 * have their hash in their name, or are renewed by page.js.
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
  return Promise.race([working, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

/**
 * The bot's files have no hash in their names, and are kept once they have been needed.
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
  // page.js asks for the page itself in order to renew the copy.
  else if (request.method === "GET" && (request.mode === "navigate" || request.cache !== "no-cache")) {
    event.respondWith(respond(request));
  }
});
