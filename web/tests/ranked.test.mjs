// Leaderboards from a page, on a real server at another origin.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blank, host, needs, site } from "./harness.mjs";

const small = { viewport: { width: 800, height: 500 } };

test("a ranked game that ends offline is sent after a reload, and its link opens for anybody", needs("network control"), async (t) => {
  const { url } = await host(t);
  const tab = await (await blank(t, small)).open(`${site.url}?server=${url}`);
  const about = tab.page.waitForResponse("**/api/server");
  await tab.page.keyboard.type("Ada");
  await tab.press("Enter");
  await about;
  const ticket = tab.page.waitForResponse((response) => response.url().endsWith("/api/games") && response.request().method() === "POST");
  await tab.activate("Leaderboards");
  await tab.activate("Play ranked");
  await ticket;
  await tab.page.waitForFunction(() => location.search === "");

  await tab.page.context().setOffline(true);
  await tab.press("Space");
  await tab.until((state) => state.elapsed_ms > 200);
  await tab.lose();
  const { board, score } = await tab.state();
  await tab.picture("ranked-offline");
  assert.equal((await tab.stored("unsent/")).length, 1);

  await tab.page.goto("about:blank");
  await tab.page.context().setOffline(false);
  await tab.open(site.url);
  await tab.warned("Your rank: 1 of 1");
  assert.deepEqual(await tab.stored("unsent/"), []);
  const { entries } = await (await fetch(`${url}/api/leaderboard/super`)).json();
  assert.deepEqual(entries.map(({ name, value }) => [name, value]), [["Ada", score]]);

  const stranger = await (await blank(t, small)).open(`${url}/?replay=${entries[0].replay.split("/").pop()}`);
  await stranger.until((state) => state.ending);
  assert.deepEqual((await stranger.state()).board, board);
});
