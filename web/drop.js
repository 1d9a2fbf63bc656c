// Lets a folder of TETR.IO replays be dropped on the page.
"use strict";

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

addEventListener("drop", (event) => void dropFolders(event), true);
