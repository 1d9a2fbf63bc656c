// A club's evening: a host, players in browsers of their own, one on a phone, and a projector.
// EVENING_PLAYERS sets how many play, and EVENING_FORMAT names the format's button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blank, host, needs, phone } from "./harness.mjs";
import { poll } from "./poll.mjs";

const NAMES = ["Ada", "<i>Bo</i>", "Cy", "Dagmar-Wilhelmina", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lou"];
const count = Number(process.env.EVENING_PLAYERS ?? 3);
const format = process.env.EVENING_FORMAT ?? "Single elimination";

/** Software WebGL cannot draw a dozen pages at full speed, so the smallest ones draw less often. */
function fewFrames() {
  globalThis.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 400);
}

async function follow(t, link, name, options, ...scripts) {
  const tab = await (await blank(t, options, ...scripts)).open(link);
  await tab.page.keyboard.type(name);
  await tab.press("Enter");
  await tab.until((state) => state.online);
  return tab;
}

/** Whether its own game is running. */
async function isPlaying(tab) {
  const state = await tab.state();
  const own = (state.players ?? [state, state.opponent])[state.online?.seat];
  return own?.elapsed_ms > 0 && !own.ending && !state.online.places;
}

/** The alpha of a screenshot's top left pixel. */
async function cornerAlpha(tab, reader) {
  const png = await tab.page.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 2, height: 2 } });
  return reader.page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(2, 2).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return context.getImageData(0, 0, 1, 1).data[3];
  }, [...png]);
}

test("an evening runs from one link to a podium, a CSV and a page of replays", needs("touch"), async (t) => {
  const { url } = await host(t);
  const link = `${url}/?room=club`;
  const wall = await (await blank(t, { viewport: { width: 960, height: 540 } })).open(`${link}&view=projector`);
  const organiser = await follow(t, link, NAMES[0], { viewport: { width: 1120, height: 600 } });
  await organiser.activate("Run a tournament");
  await organiser.until((state) => state.online.tournament);
  await organiser.activate(format);
  await organiser.activate("Final, first to 1");
  const mobile = await follow(t, link, NAMES[1], phone);
  const tabs = [organiser, mobile];
  for (const name of NAMES.slice(2, count)) {
    tabs.push(await follow(t, link, name, { viewport: { width: 400, height: 300 } }, fewFrames));
  }
  const { tournament } = (await organiser.state()).online;
  const results = async () => (await fetch(`${url}/api/tournaments/${tournament}`)).json();
  await wall.until((state) => state.online?.tournament);
  const pictures = (moment) =>
    Promise.all(Object.entries({ wall, organiser, mobile }).map(([name, tab]) => tab.picture(`evening-${name}-${moment}`)));
  await pictures("entry");

  await organiser.activate("Start");
  await poll(async () => (await results()).phase === "playing", "the draw");
  await pictures("drawn");
  await tabs[2].open(link);
  let [wallHasWatched, shown] = [false, 0];
  for (let now = await results(); now.phase !== "finished"; now = await results()) {
    for (const [index, tab] of tabs.entries()) {
      // Ada alone never drops a piece, so she outlasts everybody.
      if (index > 0 && (await isPlaying(tab))) {
        for (let piece = 0; piece < 3; piece += 1) {
          await (tab === mobile ? tab.stroke([195, 400], [195, 520], [195, 700]) : tab.page.keyboard.press("Space"));
        }
      }
    }
    const watched = await wall.state();
    if (watched.pieces > 3 || watched.opponent?.pieces > 3) {
      wallHasWatched = true;
    }
    if (process.env.EVENING_PLAYERS && Date.now() > shown + 12_000) {
      shown = Date.now();
      await pictures(`at-${Math.round(performance.now() / 1000)}`);
    }
    await wall.page.waitForTimeout(200);
  }
  await wall.page.waitForTimeout(6000);
  await pictures("podium");
  assert.ok(wallHasWatched);

  const { players, matches, games } = await results();
  assert.deepEqual(players.map(({ name }) => name).sort(), NAMES.slice(0, count).sort());
  assert.deepEqual(matches.filter(({ status }) => status !== "played" && status !== "bye"), []);
  const csv = (await organiser.download("Save standings as CSV")).toString();
  assert.equal(csv.split("\r\n")[1].split(",")[1], players.find(({ place }) => place === 1).name);
  assert.ok(csv.includes(",'<i>Bo</i>,"));

  await mobile.page.goto(`${url}/tournaments/${tournament}`);
  await mobile.picture("evening-results");
  assert.ok((await mobile.page.textContent("table")).includes("<i>Bo</i>"));
  assert.equal(await mobile.page.locator("a[href*=replay]").count(), games.length);
  await mobile.page.locator("a[href*=replay]").last().click();
  await mobile.page.waitForSelector("body[data-state=running]", { state: "attached" });
  await mobile.until((state) => state.opponent && state.elapsed_ms > 0);

  assert.equal(await cornerAlpha(wall, organiser), 255);
  await wall.open(`${link}&view=stream`);
  await wall.until((state) => state.online?.tournament);
  assert.equal(await cornerAlpha(wall, organiser), 0);
});
