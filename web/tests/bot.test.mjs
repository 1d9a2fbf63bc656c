// The bot in its worker: the desktop's moves, and a bot that plays on whatever becomes of the worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { promptWorker } from "./clock.mjs";
import { blank, desktop, needs, site, visit } from "./harness.mjs";
import { recordWorker } from "./record-worker.mjs";

const query = "?demo&mode=marathon&seed=5";

test("a worker judges the same boards as the desktop does", async (t) => {
  const tab = await visit(t, query, {}, recordWorker, ...promptWorker);
  await tab.until((state) => state.lines >= 4, 90_000);
  const replies = await tab.page.evaluate(() => globalThis.workerReplies);
  const { results } = JSON.parse(desktop(["bot", "--mode", "marathon", "--seed", "5", "--max-lines", "3", "--json"]));
  assert.ok(results[0].boards > 100_000);
  assert.ok(replies.some(({ boards }) => boards === results[0].boards), JSON.stringify([results, replies]));
});

test("the bot plays on when the worker cannot be loaded", needs("network control"), async (t) => {
  const tab = await blank(t, { serviceWorkers: "block" }, recordWorker);
  await tab.page.context().route("**/worker_bg.wasm", (route) => route.abort());
  await tab.open(site.url + query);
  await tab.until((state) => state.pieces >= 5, 90_000);
  assert.deepEqual(await tab.page.evaluate(() => globalThis.workerReplies), []);
});
