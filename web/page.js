// The page's own script. It shows an error if the game fails, gives the game the keyboard focus, and
// stores a copy of the site for offline use. The game reports its status in <body data-state>.
"use strict";

/** Records an error during loading, when the game cannot yet report one itself. */
function fail() {
  const { dataset } = document.body;
  if (dataset.state === "loading") {
    dataset.state = "not-loaded";
  }
}

/**
 * Caches the server's current release. The page is stored last, and old files are deleted only after
 * that, so that the cache always holds one complete release.
 */
async function keepForOffline() {
  const { scope } = await navigator.serviceWorker.register("offline.js");
  const cache = await caches.open(`polyfall ${scope}`);
  const page = await fetch(location.pathname, { cache: "no-cache" });
  if (!page.ok) {
    return;
  }
  const parsed = new DOMParser().parseFromString(await page.clone().text(), "text/html");
  const links = [...parsed.querySelectorAll("link[href]")];
  const files = links.map((link) => new URL(link.getAttribute("href") ?? "", scope).href);
  for (const file of files) {
    // The manifest and its icon have no hash in their names, so always fetch them again.
    if (/\.(json|png)$/.test(file) || !(await cache.match(file))) {
      await cache.add(new Request(file, { cache: file.endsWith(".wasm") ? "default" : "no-cache" }));
    }
  }
  await cache.put(scope, page);
  for (const kept of await cache.keys()) {
    if (kept.url !== scope && !files.includes(kept.url)) {
      await cache.delete(kept);
    }
  }
  await navigator.serviceWorker.ready;
  document.body.dataset.offline = "ready";
}

function focusGame() {
  document.getElementById("polyfall")?.focus();
}

// A stream's software shows its own picture through the page.
if (/[?&]view=stream(&|$)/i.test(location.search)) {
  document.documentElement.classList.add("stream");
}

addEventListener("error", fail, true);
addEventListener("unhandledrejection", fail);
addEventListener("focus", focusGame);
addEventListener(
  "webglcontextlost",
  () => {
    document.body.dataset.state = "crashed";
  },
  true,
);

new MutationObserver(() => {
  if (document.body.dataset.state === "running") {
    focusGame();
    // This fails without storage or a secure origin. The game still works, but not offline.
    keepForOffline().catch(() => undefined);
  }
}).observe(document.documentElement, { subtree: true, attributeFilter: ["data-state"] });
