// Pages and a desktop client in one room, on a real server that also serves the site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Tab, blank, host, needs, phone, run, site } from "./harness.mjs";

async function follow(t, link, name, options = { viewport: { width: 800, height: 500 } }) {
  const tab = await (await blank(t, options)).open(link);
  await tab.page.keyboard.type(name);
  await tab.press("Enter");
  await tab.until((state) => state.online);
  return tab;
}

/** Until its own game has run for this long. */
const runs = (tab, ms) => tab.until(`(state) => (state.players ?? [state, state.opponent])[state.online?.seat]?.elapsed_ms > ${ms}`);

async function own(tab) {
  const state = await tab.state();
  return (state.players ?? [state, state.opponent])[state.online.seat];
}

test("a laptop, a phone and a desktop client finish a match by link, through a reload, with one replay", needs("touch"), async (t) => {
  const link = `${(await host(t)).url}/?room=club`;
  const bot = run(t, "join", link, ..."--name Bot --bot normal --mode marathon --players 3 --record m.ron --json".split(" "));
  const laptop = await follow(t, link, "Ada");
  const mobile = await follow(t, link, "<i>Bo</i>", phone);
  assert.deepEqual((await mobile.state()).online.members, ["Bot", "Ada", "<i>Bo</i>"]);
  await mobile.picture("phone-room");
  await laptop.activate("Ready");
  await mobile.stroke([56, 816]);
  await runs(mobile, 0);
  await mobile.stroke([195, 400], [195, 520], [195, 700]);
  await laptop.press("ArrowLeft", "Space");
  await laptop.until((state) => state.players.every((player) => player.pieces > 1));
  await mobile.until((state) => state.players.every((player) => player.pieces > 1));
  await mobile.picture("phone-match");

  const before = await own(laptop);
  await laptop.open(laptop.page.url());
  await runs(laptop, before.elapsed_ms);
  const after = await own(laptop);
  // On a slow machine, gravity locks another piece meanwhile.
  if (after.pieces <= before.pieces) {
    assert.deepEqual([after.pieces, after.board], [before.pieces, before.board]);
  }

  for (const tab of [laptop, mobile]) {
    while (!(await own(tab)).ending) {
      await tab.press("Space");
    }
  }
  const { standings } = JSON.parse(await bot.line);
  assert.deepEqual(standings, ["Bot", "<i>Bo</i>", "Ada"]);
  for (const tab of [laptop, mobile]) {
    await tab.until((state) => state.online.places);
    await tab.frames();
    assert.deepEqual(await tab.stored(/replays\//), [readFileSync(join(bot.folder, "m.ron"), "utf8")]);
  }
  await mobile.picture("phone-result");
});

test("a page plays a desktop bot to the end, through a reload, and both keep the same replay", async (t) => {
  const link = `${(await host(t)).url}/?room=club`;
  const bot = run(t, "join", link, ..."--name Bot --bot normal --mode marathon --players 2 --record m.ron --json".split(" "));
  const tab = await follow(t, link, "Ada");
  await tab.until((state) => state.online.members.length === 2);
  await tab.activate("Ready");
  await runs(tab, 0);
  await tab.press("ArrowLeft", "Space");
  await tab.until((state) => state.pieces > 1 && state.opponent.pieces > 1);
  await tab.picture("match");
  const { elapsed_ms } = await own(tab);
  await tab.open(link);
  await runs(tab, elapsed_ms);
  while (!(await own(tab)).ending) {
    await tab.press("Space");
  }
  assert.deepEqual(JSON.parse(await bot.line).standings, ["Bot", "Ada"]);
  await tab.until((state) => state.online.places);
  await tab.frames();
  assert.deepEqual(await tab.stored(/replays\//), [readFileSync(join(bot.folder, "m.ron"), "utf8")]);
});

test("a hidden tab, with no frames or timers, plays on under gravity and keeps its seat", async (t) => {
  const link = `${(await host(t)).url}/?room=club`;
  const [hidden, other] = [await follow(t, link, "Ada"), await follow(t, link, "Bo")];
  await hidden.activate("Ready");
  await other.activate("Ready");
  await runs(hidden, 0);
  await hidden.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    globalThis.requestAnimationFrame = globalThis.setTimeout = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const { elapsed_ms } = await other.state();
  await other.until(`(state) => state.elapsed_ms > ${elapsed_ms + 7000}`);
});

test("a page from a static host joins the server that its link names, and forgets the link on leaving", async (t) => {
  const { url } = await host(t);
  const tab = await follow(t, `${site.url}?room=club&server=${encodeURIComponent(url)}`, "Ada");
  await tab.activate("Leave room");
  await tab.page.waitForURL((address) => !address.searchParams.has("room") && address.searchParams.has("server"));
  await tab.activate("Leave server");
  await tab.page.waitForURL(site.url);
});

test("closing the tab asks once a piece is placed, and the link then leads back to the seat", async (t) => {
  const link = `${(await host(t)).url}/?room=club`;
  const [first, other] = [await follow(t, link, "Ada"), await follow(t, link, "Bo")];
  await first.activate("Ready");
  await other.activate("Ready");
  await runs(first, 0);
  const asks = () => first.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asks(), false);
  await first.press("Space");
  await other.until((state) => state.pieces > 1);
  assert.equal(await asks(), true);
  const context = first.page.context();
  await first.page.close();
  await other.page.waitForTimeout(1000);
  await other.picture("opponent-away");
  const second = await new Tab(await context.newPage()).open(link);
  await second.until((state) => state.online?.seat === 0);
  assert.deepEqual((await second.state()).online.members, ["Ada", "Bo"]);
});

test("a hidden tab with no timers comes back to a server that has crashed, and opens no sockets meanwhile", needs("socket events"), async (t) => {
  const server = await host(t);
  const tab = await follow(t, `${server.url}/?room=club`, "Ada");
  let sockets = 0;
  tab.page.on("websocket", () => (sockets += 1));
  await tab.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    globalThis.requestAnimationFrame = globalThis.setTimeout = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  server.child.kill("SIGKILL");
  await new Promise((resolve) => setTimeout(resolve, 4000));
  assert.equal(sockets, 1);
  const entered = new Promise((resolve) =>
    tab.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => payload.includes("entered") && resolve(true))),
  );
  await run(t, "serve", "--listen", new URL(server.url).host).line;
  assert.ok(await Promise.race([entered, new Promise((resolve) => setTimeout(resolve, 20_000, false).unref())]));
});
