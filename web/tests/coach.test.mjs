import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { blank, needs, serve, visit } from "./harness.mjs";
import { poll } from "./poll.mjs";

/** A TETR.IO replay in which eight pieces are dropped where they appear. */
function careless(seed) {
  const drop = (_, index) => ({ frame: 20 * (index + 1), type: "keydown", data: { key: "hardDrop", subframe: 0 } });
  const stats = { piecesplaced: 8, lines: 0, garbage: { attack: 0, cleared: 0 } };
  const events = Array.from({ length: 8 }, drop);
  const replay = { frames: 200, options: { version: 19, seed }, results: { gameoverreason: "forfeit", stats }, events };
  return JSON.stringify({ users: [{ username: "ada" }], replay });
}

function reviewed(tab, games) {
  return poll(async () => (await tab.stored(/coach\.ron/))[0]?.match(/accuracy/g)?.length === games, `${games} reviews`);
}

test("a TETR.IO replay is imported and reviewed in the worker, and after a reload it is drilled", async (t) => {
  const tab = await visit(t);
  await tab.drop("game.ttr", careless(7));
  await reviewed(tab, 1);
  assert.equal((await tab.stored(/imported\//)).length, 1);
  await tab.open(tab.page.url());
  await tab.activate("Coach");
  await tab.picture("coach");
  await tab.activate("Drills");
  await tab.activate("Digging · Level 1");
  await tab.until((state) => state.board.at(-1).includes("#"));
  await tab.picture("drill");
});

test("a dropped folder is imported with the folders in it", needs("dropped folders"), async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "polyfall-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "older"));
  writeFileSync(join(folder, "a.ttr"), careless(1));
  writeFileSync(join(folder, "notes.txt"), "not a replay");
  writeFileSync(join(folder, "older", "b.TTR"), careless(2));
  const tab = await visit(t);
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } });
  }
  await reviewed(tab, 2);
});

test("a worker that does not load is named, and the next file tries again", async (t) => {
  const own = await serve();
  t.after(() => own.close());
  own.rewrite = (name, bytes) => (name === "worker_bg.wasm" ? "" : bytes);
  const tab = await (await blank(t)).open(own.url);
  await tab.drop("game.ttr", careless(7));
  await tab.warned("The coach could not start");
  own.rewrite = (name, bytes) => bytes;
  await tab.drop("game.ttr", careless(7));
  await reviewed(tab, 1);
});
