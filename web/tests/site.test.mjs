import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { briefKeys } from "./clock.mjs";
import { blank, desktop, needs, phone, serve, site, visit } from "./harness.mjs";

/** A server of its own, which notes the files that it is asked for. */
async function watched(t) {
  const [own, asked] = [await serve(), new Map()];
  t.after(own.close);
  own.rewrite = (name, bytes) => asked.set(name, bytes).get(name);
  return [own, asked];
}

test("a first visit, in the longest language and with Super started, is under 2.2 MB gzipped", needs("locales"), async (t) => {
  const [own, asked] = await watched(t);
  const tab = await (await blank(t, { locale: "ru-RU" })).open(own.url);
  await tab.page.waitForSelector("body[data-offline=ready]", { state: "attached" });
  await tab.press("Space", "Space");
  assert.equal((await tab.state()).pieces, 2);
  const bytes = [...asked.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 2_200_000, `${bytes} bytes`);
  assert.deepEqual([...asked.keys()].filter((name) => name.endsWith(".ftl")), ["languages/ru.ftl"]);
});

test("it speaks the browser's language, offline too", needs("locales"), async (t) => {
  const [own] = await watched(t);
  const tab = await (await blank(t, { locale: "ja" })).open(own.url);
  await tab.page.waitForSelector("body[data-offline=ready]", { state: "attached" });
  await tab.picture("japanese");
  own.close();
  await tab.open(own.url);
  await tab.activate("設定");
  assert.equal(await tab.page.getAttribute("html", "lang"), "ja");
});

test("the browser finds it installable as an app", needs("installability checks"), async (t) => {
  const tab = await visit(t, "", phone);
  const session = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("keys play without a click, and never scroll the page", async (t) => {
  const tab = await visit(t, "?seed=42", {}, ...briefKeys);
  await tab.picture("start");
  const start = await tab.column();
  await tab.press("Space", "ArrowLeft", "ArrowLeft");
  assert.equal(await tab.column(), start - 2);
  await tab.press("ArrowDown", "PageDown", "End", "Space");
  assert.equal((await tab.state()).pieces, 2);
  assert.equal(await tab.page.evaluate(() => scrollY + document.body.scrollTop), 0);
});

test("keys build the same board as the desktop's commands do", async (t) => {
  const tab = await visit(t, "?mode=practice&seed=42", {}, ...briefKeys);
  const keys = { left: "ArrowLeft", right: "ArrowRight", cw: "ArrowUp", ccw: "z", hold: "c", drop: "Space" };
  const commands = "left left left drop cw right right right drop hold ccw left drop right drop";
  await tab.press("Space");
  await tab.until((state) => state.elapsed_ms > 0);
  await tab.press(...commands.split(" ").map((command) => keys[command]));
  const expected = JSON.parse(desktop(["run", "--mode", "practice", "--seed", "42", "--commands", "-", "--json"], commands));
  assert.deepEqual({ ...(await tab.state()), elapsed_ms: 0 }, expected);
  await tab.picture("play");
});

test("a rebound key and an unfinished game are kept through a reload", async (t) => {
  const tab = await visit(t, "?seed=42", {}, ...briefKeys);
  await tab.menu("Configure keys");
  await tab.activate("Move left");
  await tab.press("q");
  await tab.picture("keys");
  await tab.activate("Save");
  await tab.open(`${site.url}?seed=42`);
  const start = await tab.column();
  await tab.press("Space", "ArrowLeft", "q");
  assert.equal(await tab.column(), start - 1);

  await tab.press("Space", "p");
  const left = await tab.state();
  await tab.open(site.url);
  await tab.activate("Resume game");
  assert.deepEqual(await tab.state(), left);
});

test("a piece file opens through the picker, and a bad one that is dropped names its line", needs("file dialogs"), async (t) => {
  const tab = await visit(t);
  await tab.activate("Play");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.activate("Open a file");
  await (await chooser).setFiles({ name: "pieces.txt", mimeType: "text/plain", buffer: Buffer.from("T\r\nI\r\n") });
  await tab.until((state) => state.next[0] === "1111000000000000");
  await tab.drop("bad.txt", "T\n1001\n");
  await tab.warned("bad.txt, line 2: the piece is in two or more parts");
  await tab.picture("warning");
});

test("the demo clears a line", async (t) => {
  const tab = await visit(t, "?demo&seed=1");
  await tab.until((state) => state.lines > 0, 90_000);
  await tab.picture("demo");
});

test("a link picks the mode and the seed, and a bad value gets a message", async (t) => {
  const tab = await visit(t, "?mode=sprint&seed=42");
  const expected = desktop(["run", "--mode", "sprint", "--seed", "42", "--commands", "-", "--json"], "");
  assert.deepEqual(await tab.state(), JSON.parse(expected));
  await tab.open(`${site.url}?mode=sprnt`);
  await tab.warned("did you mean `sprint`?");
});

test("eight play in one tab", async (t) => {
  const tab = await visit(t, `?mode=marathon&seed=1&versus=${Array(7).fill("easy")}`);
  await tab.press("Space");
  await tab.until((state) => state.players.length === 8 && state.players.slice(1).every(({ pieces }) => pieces > 2));
  await tab.picture("eight");
});

test("a game that the desktop build recorded replays to the same end", async (t) => {
  const tab = await visit(t);
  const scratch = mkdtempSync(join(tmpdir(), "polyfall-"));
  t.after(() => rmSync(scratch, { recursive: true }));
  const file = join(scratch, "game.ron");
  desktop(["bot", "--mode", "ascent", "--seed", "7", "--nodes", "300", "--max-lines", "70", "--record", file]);
  await tab.drop("game.ron", readFileSync(file, "utf8"));
  await tab.until((state) => state.board.length === 24);
  await tab.press("End");
  assert.deepEqual(await tab.state(), JSON.parse(desktop(["replay", file, "--json"])));
  await tab.picture("replay");
  await t.test("and it can be saved out", needs("file dialogs"), async () => {
    assert.equal((await tab.download("Save")).toString(), readFileSync(file, "utf8"));
  });
});

test("touch drags, turns, holds and drops on a phone", needs("touch"), async (t) => {
  const tab = await visit(t, "?mode=practice&seed=3", phone);
  await tab.picture("phone-start");
  await tab.stroke([195, 760]);
  const start = await tab.column();
  await tab.stroke([200, 600], [180, 601], [150, 600], [120, 602]);
  assert.equal(await tab.column(), start - 2);
  await tab.stroke([200, 600], [200, 560], [201, 480]);
  assert.notEqual((await tab.state()).hold, null);
  const { piece } = await tab.state();
  await tab.stroke([300, 500]);
  assert.notDeepEqual((await tab.state()).piece, piece);
  await tab.stroke([200, 300], [202, 340], [203, 420]);
  assert.ok((await tab.state()).board.at(-1).includes("#"));
  await tab.picture("phone-play");
  await tab.open(`${site.url}?demo&seed=1`);
  await tab.until((state) => state.pieces > 5);
  await tab.picture("phone-super");
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.frames(5);
  await tab.picture("phone-sideways");
});

test("a hidden tab pauses", async (t) => {
  const tab = await visit(t);
  await tab.press("Space");
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.until((state) => state.paused);
});

test("a gamepad plugged in later plays, and sounds are made", async (t) => {
  const tab = await visit(t, "?seed=42", {}, () => {
    globalThis.pads = [null];
    navigator.getGamepads = () => globalThis.pads;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...this.buffer.getChannelData(0));
      start.call(this);
    };
  });
  const start = await tab.column();
  await tab.press("Space", "ArrowLeft", "ArrowRight");
  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 15 }));
    globalThis.pads = [{ mapping: "standard", axes: [0, 0], buttons }];
  });
  await tab.until(`(state) => state.piece.every(([column]) => column > ${start + 2})`);
  await tab.page.waitForFunction(() => globalThis.loudest > 0.01);
});

for (const [trouble, script] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${trouble}, it says so and plays on`, async (t) => {
    const tab = await visit(t, "", {}, script);
    await tab.press("Space");
    await tab.warned("storage is blocked or full");
    await tab.press("Space");
    assert.equal((await tab.state()).pieces, 2);
  });
}

test("the page says when it is loading, when it cannot load, and when WebGL is missing or lost", needs("network control"), async (t) => {
  const { page } = await blank(t, { serviceWorkers: "block" });
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.route("**/*.js", (route) => route.continue());
  await page.goto(site.url, { waitUntil: "commit" });
  await page.getByText("Loading…").waitFor();
  await page.route("**/*.wasm", (route) => route.abort());
  await (await asked).abort();
  await page.getByText("could not be loaded").waitFor();

  const without = await blank(t, {}, () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await without.page.goto(site.url);
  await without.page.getByText("needs WebGL").waitFor();
  await without.picture("no-webgl");

  const lost = await visit(t);
  await lost.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await lost.page.getByText("has crashed").waitFor();
});

test("after one visit it works offline, and a new release replaces the copy", async (t) => {
  const [own, tab] = [await serve(), await blank(t)];
  t.after(own.close);
  const stored = () => tab.page.waitForSelector("body[data-offline=ready]", { state: "attached" });
  await tab.open(own.url);
  await stored();
  own.rewrite = (name, bytes) => (name === "index.html" ? bytes.toString().replace("<title>Polyfall", "<title>Newer") : bytes);
  await tab.open(own.url);
  await stored();
  own.close();
  await tab.open(`${own.url}?mode=sprint`);
  assert.equal(await tab.page.title(), "Newer");
  assert.equal((await tab.state()).next.length, 5);
});

test("the offline copy is used when the host answers 503 or hangs", async (t) => {
  const [own, tab] = [await serve(), await blank(t)];
  t.after(own.close);
  await tab.open(own.url);
  await tab.page.waitForSelector("body[data-offline=ready]", { state: "attached" });
  for (own.fail of [(response) => response.writeHead(503).end(), () => {}]) {
    await tab.open(`${own.url}?mode=sprint`);
    assert.equal((await tab.state()).next.length, 5);
  }
});
