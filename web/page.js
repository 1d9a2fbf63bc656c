// What the page does around the game: says when it failed, hands it the keyboard, and keeps a copy
// for offline use. The game reports how it is doing in <body data-state>.
"use strict";

/** Notes a failure that the game could not report itself. */
function fail() {
  const { dataset } = document.body;
  if (dataset.state === "loading") {
    dataset.state = "not-loaded";
  }
}

/**
 * Stores the release that the server has now. The page goes in last and the old files go out after
 * it, so that the copy is always one whole release.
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
    // The manifest and its icon have no hash in their names.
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
    // Without storage or a secure origin there is no offline copy, and the game plays all the same.
    keepForOffline().catch(() => undefined);
  }
}).observe(document.documentElement, { subtree: true, attributeFilter: ["data-state"] });
