// Reloads, second tabs, lost focus and full storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { briefKeys } from "./clock.mjs";
import { blank, needs, phone, root, site, visit } from "./harness.mjs";

const sample = (name) => readFileSync(join(root, "tests/samples", name), "utf8");
const unfinished = (tab) => tab.stored(/resume[-0-9]*\.ron$/);
const records = async (tab) => (await tab.stored(/records\.ron$/)).join();

test("a reload in mid-play loses no piece, even by Ctrl+R", async (t) => {
  const tab = await visit(t, "?seed=42");
  await tab.press("Space", "Space", "Space", "Control+r", "Space");
  const { board } = await tab.state();
  await tab.open(`${site.url}?seed=42`);
  await tab.activate("Resume game");
  assert.deepEqual([(await tab.state()).pieces, (await tab.state()).board], [4, board]);
});

test("two tabs keep a game each, and neither is offered the other's", async (t) => {
  const first = await visit(t, "?seed=1");
  await first.press("Space", "Space", "p");
  const second = await first.twin("?seed=1");
  await second.press("Space", "Space", "Space", "Space", "p");
  assert.equal((await second.state()).pieces, 4);
  await first.page.close();
  const third = await second.twin();
  await third.activate("Resume game");
  assert.equal((await third.state()).pieces, 2);
  await second.open(site.url);
  await second.activate("Start afresh");
  await third.open(site.url);
  await third.activate("Resume game");
  assert.equal((await third.state()).pieces, 2);
});

test("a link's game is played first, and the unfinished one waits", async (t) => {
  const tab = await visit(t, "?seed=1");
  await tab.press("Space", "Space");
  await tab.open(`${site.url}?mode=sprint&seed=42`);
  await tab.picture("link-or-resume");
  await tab.press("Enter");
  assert.equal((await tab.state()).next.length, 5);
  assert.equal((await unfinished(tab)).length, 1);
});

test("when another window takes the focus, the game pauses and a held key is let go", async (t) => {
  const tab = await visit(t, "?seed=42");
  await tab.press("Space");
  await tab.page.keyboard.down("ArrowRight");
  // The page's window really loses the focus to a frame's, which a headless browser also allows.
  await tab.page.evaluate(() => document.body.appendChild(document.createElement("iframe")).contentWindow.focus());
  await tab.until((state) => state.paused);
  await tab.page.keyboard.up("ArrowRight");
  await tab.page.evaluate(() => document.querySelector("iframe").remove());
  await tab.page.focus("canvas");
  await tab.press("p", "Space");
  const column = await tab.column();
  await tab.page.waitForTimeout(500);
  assert.deepEqual([(await tab.state()).paused, await tab.column()], [false, column]);
});

test("on a phone, the tap that closes a dialog does not start the game", needs("touch"), async (t) => {
  const tab = await visit(t, "?seed=1", phone);
  await tab.stroke([195, 760]);
  await tab.press("Space");
  await tab.open(`${site.url}?seed=1`);
  await tab.picture("phone-resume");
  const notNow = [56, 463];
  await tab.stroke(notNow);
  await tab.page.waitForTimeout(300);
  assert.equal((await tab.state()).elapsed_ms, 0);
  await tab.stroke([195, 760]);
  await tab.until((state) => state.elapsed_ms > 0 && state.pieces === 1);
});

test("the numpad's digits are keys of their own", async (t) => {
  const tab = await visit(t, "", {}, ...briefKeys);
  await tab.page.evaluate((keys) => (localStorage["polyfall/keys.ron"] = keys), sample("keys-2.ron"));
  await tab.open(`${site.url}?seed=42`);
  const start = await tab.column();
  await tab.press("Space", "Numpad4", "Numpad4", "Digit4");
  assert.equal(await tab.column(), start - 1);
});

test("an opened mode is kept, and exported data fills another browser", needs("file dialogs"), async (t) => {
  const tab = await visit(t, "", {}, () => (navigator.storage.persist = async () => (globalThis.wasAsked = true)));
  await tab.drop("mode.ron", sample("mode-1.ron"));
  await tab.until((state) => state.board[0].length === 12);
  await tab.lose();
  assert.ok(await tab.page.evaluate(() => globalThis.wasAsked));
  await tab.open(site.url);
  await tab.activate("Settings");
  const data = await tab.download("Export data");
  const other = await visit(t);
  await other.drop("data.ron", data.toString());
  await other.warned("Your data is imported");
  await other.open(`${site.url}?mode=pentominoes`);
  assert.equal((await other.state()).board[0].length, 12);
  assert.match(await records(other), /pentominoes.*has_replay: true/);
  assert.deepEqual(await other.stored(/replays/), await tab.stored(/replays/));
});

const storeReplays = (tab, count) =>
  tab.page.evaluate(
    ([replay, count]) => {
      for (let id = 0; id < count; id += 1) {
        localStorage[`polyfall/replays/${String(id).padStart(16, "0")}.ron`] = replay;
      }
    },
    [sample("replay-1.ron"), count],
  );

const fillStorage = (tab) =>
  tab.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count += 1) {
      try {
        localStorage[count] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });

test("with storage full, even the last replays make room for a code and an unsent game", async (t) => {
  const tab = await visit(t);
  await storeReplays(tab, 2);
  await tab.page.evaluate(() => Object.keys(localStorage).forEach((name) => name.includes("replays/") && (localStorage[name] += " ".repeat(5000))));
  await tab.open(site.url);
  await fillStorage(tab);
  const files = { "identity.ron": sample("identity-1.ron"), "unsent/1.ron": sample("unsent-1.ron") };
  await tab.drop("data.ron", `(version: 1, files: ${JSON.stringify(files)})`);
  await tab.warned("Your data is imported");
  assert.deepEqual([(await tab.stored(/identity/)).length, (await tab.stored(/unsent/)).length], [1, 1]);
});

test("a friend's mode of the same name is kept beside one's own", async (t) => {
  const mode = (width) => `(version: 2, base: "marathon", name: "My mode 1", board: (width: ${width}))`;
  const tab = await visit(t);
  for (const width of [8, 12, 12]) {
    await tab.drop("mode.ron", mode(width));
    await tab.until(`(state) => state.board[0].length === ${width}`);
  }
  for (const [name, width] of [["My mode 1", 8], ["My mode 1 (2)", 12]]) {
    await tab.open(`${site.url}?mode=${encodeURIComponent(name)}`);
    assert.deepEqual([(await tab.state()).board[0].length, await tab.page.textContent("#warning")], [width, ""]);
  }
  assert.equal((await tab.stored(/modes\//)).length, 2);
});

test("a language that did not load is loaded once it can be, and a network that did not is no error", needs("locales", "network control"), async (t) => {
  const tab = await blank(t, { locale: "de-DE", serviceWorkers: "block" });
  await tab.page.route(/languages|bots/, (route) => route.abort());
  await tab.open(site.url);
  await tab.warned("has not loaded yet");
  assert.doesNotMatch(await tab.page.textContent("#warning"), /bots/);
  await tab.page.unroute(/languages|bots/);
  await tab.page.waitForFunction(() => document.getElementById("warning").textContent === "");
  await tab.activate("Einstellungen");
});

test("with storage full, old replays make room for the new one", async (t) => {
  const tab = await visit(t);
  await storeReplays(tab, 20);
  await tab.open(`${site.url}?mode=marathon&seed=1`);
  await fillStorage(tab);
  await tab.lose();
  assert.match(await records(tab), /counts: true.*has_replay: true/);
  assert.ok((await tab.stored(/replays/)).length < 20);
});
