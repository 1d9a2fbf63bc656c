// A club's evening: a host, players in browsers of their own, one on a phone, and a projector.
// EVENING_PLAYERS makes it a whole evening of Super with that many players, and takes pictures.
// EVENING_FORMAT names the format's button.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blank, host, needs, phone, root } from "./harness.mjs";
import { poll } from "./poll.mjs";

const NAMES = ["Ada", "<i>Bo</i>", "Cy", "Dagmar-Wilhelmina", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lou"];
const isWhole = "EVENING_PLAYERS" in process.env;
const count = Number(process.env.EVENING_PLAYERS ?? 3);
const format = process.env.EVENING_FORMAT ?? "Single elimination";

/** Software WebGL cannot draw a dozen pages. Each runs ten frames a second, and draws only for a picture. */
function sparing() {
  globalThis.requestAnimationFrame = (frame) => setTimeout(() => frame(performance.now()), 100);
  for (const name of ["clear", "drawElements"]) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      return globalThis.isDrawn && real.apply(this, values);
    };
  }
}

async function drawn(tab, look) {
  await tab.page.evaluate(() => (globalThis.isDrawn = true));
  await tab.page.waitForTimeout(700);
  await tab.page.evaluate(() => (globalThis.isDrawn = false));
  return look();
}

async function follow(t, link, name, options) {
  const tab = await (await blank(t, options, sparing)).open(link);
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

function isNext({ status, players: ids }, players, name) {
  return status === "waiting" && !ids.includes(null) && ids.some((id) => players[id].name === name);
}

/** The alpha of a screenshot's top left pixel. */
async function cornerAlpha(tab, reader) {
  const png = await drawn(tab, () => tab.page.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 2, height: 2 } }));
  return reader.page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(2, 2).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return context.getImageData(0, 0, 1, 1).data[3];
  }, [...png]);
}

test("an evening runs from one link to a podium, a CSV and a page of replays", needs("touch"), async (t) => {
  const { url } = await host(t);
  const link = `${url}/?room=club`;
  const wall = await (await blank(t, { viewport: { width: 1280, height: 720 } }, sparing)).open(`${link}&view=projector`);
  const organiser = await follow(t, link, NAMES[0], { viewport: { width: 1120, height: 600 } });
  if (!isWhole) {
    await organiser.drop("brief.ron", readFileSync(join(root, "tests/online/brief.ron"), "utf8"));
  }
  await organiser.activate("Run a tournament");
  await organiser.until((state) => state.online.tournament);
  await organiser.activate(format);
  await organiser.activate("Final, first to 1");
  const mobile = await follow(t, link, NAMES[1], phone);
  const tabs = [organiser, mobile];
  for (const name of NAMES.slice(2, count)) {
    tabs.push(await follow(t, link, name, { viewport: { width: 400, height: 300 } }));
  }
  const { tournament } = (await organiser.state()).online;
  const results = async () => (await fetch(`${url}/api/tournaments/${tournament}`)).json();
  await wall.until((state) => state.online?.tournament);
  async function pictures(moment) {
    for (const [name, tab] of isWhole ? Object.entries({ wall, organiser, mobile }) : []) {
      await drawn(tab, () => tab.picture(`evening-${name}-${moment}`));
    }
  }
  await pictures("entry");

  await organiser.activate("Start");
  await poll(async () => (await results()).phase === "playing", "the draw");
  await pictures("drawn");
  if (isWhole) {
    await tabs[2].open(link);
  }
  let shown = 0;
  for (let now = await results(); now.phase !== "finished"; now = await results()) {
    await Promise.all(
      tabs.map(async (tab, index) => {
        if (await isPlaying(tab)) {
          // Ada alone never drops a piece, so she outlasts everybody.
          for (let piece = 0; index > 0 && piece < 3; piece += 1) {
            await (tab === mobile ? tab.stroke([195, 400], [195, 520], [195, 700]) : tab.page.keyboard.press("Space"));
          }
        } else if (!isWhole && now.matches.some((match) => isNext(match, now.players, NAMES[index]))) {
          // Ready, at the bottom left, skips the wait.
          await tab.page.mouse.click(56, tab.page.viewportSize().height - 28);
        }
      }),
    );
    if (Date.now() > shown + 8000) {
      await pictures(`at-${Math.round(performance.now() / 1000)}`);
      shown = Date.now();
    }
    await wall.page.waitForTimeout(200);
  }
  await wall.page.waitForTimeout(isWhole ? 6000 : 0);
  await pictures("podium");
  await wall.until((state) => state.online.places && state.pieces + state.opponent.pieces > 3);

  const { players, matches, games } = await results();
  assert.deepEqual(players.map(({ name }) => name).sort(), NAMES.slice(0, count).sort());
  assert.deepEqual(matches.filter(({ status }) => status !== "played" && status !== "bye"), []);
  await organiser.press("Escape");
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
