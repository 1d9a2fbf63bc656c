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

/**
 * Lists the TETR.IO replays in a folder and in those within it.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function replaysIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return /\.ttrm?$/i.test(file.name) ? [await new Promise((resolve, reject) => file.file(resolve, reject))] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader gives a folder's entries in batches.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) {
      return files;
    }
    files.push(...(await Promise.all(batch.map(replaysIn))).flat());
  }
}

/**
 * The game reads only files, so a dropped folder is dropped again as the replays in it.
 * @param {DragEvent} event
 */
async function dropFolders(event) {
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!event.isTrusted || !entries.some((entry) => entry.isDirectory)) {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  const [folder, dataTransfer] = [event.dataTransfer?.files[0], new DataTransfer()];
  const files = (await Promise.all(entries.map(replaysIn)).catch(() => [])).flat();
  // Without any, the game gets the folder itself, and says that it cannot read it.
  (files.length === 0 && folder ? [folder] : files).forEach((file) => dataTransfer.items.add(file));
  event.target?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

function focusGame() {
  document.getElementById("polyfall")?.focus();
}

addEventListener("error", fail, true);
addEventListener("unhandledrejection", fail);
addEventListener("focus", focusGame);
addEventListener("drop", (event) => void dropFolders(event), true);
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
