import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, needs, phone, site, visit } from "./harness.mjs";

const opener = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const floor = async (tab) => (await tab.state()).board.at(-1);

test("a fumen in the address opens in the editor, which outlasts a reload", async (t) => {
  const tab = await visit(t, `?${opener}`, { permissions: ["clipboard-read", "clipboard-write"] });
  assert.equal(await tab.page.url(), `${site.url}#editor`);
  await tab.activate("Mirror");
  await tab.page.reload();
  await tab.page.waitForSelector("body[data-state=running]", { state: "attached" });
  await tab.frames(5);
  await tab.picture("editor");
  await t.test("it saves a picture", needs("file dialogs"), async () => {
    assert.equal((await tab.download("Save a picture")).subarray(1, 4).toString(), "PNG");
  });
  await t.test("it makes a link that the desktop reads", needs("clipboard"), async () => {
    await tab.activate("Copy link");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${site.url}#position1=`), link);
    assert.equal(JSON.parse(desktop(["fumen", link, "--json"])).pages[0].field.at(-1), "X___XXXXXX");
    await tab.page.goto(link.slice(0, -9));
    await tab.warned("cut short");
  });
  await tab.press("r");
  assert.equal(await floor(tab), "#...######");
});

test("a finger pastes a fumen, paints on it and plays", needs("touch"), async (t) => {
  const tab = await visit(t, "#editor", phone);
  tab.page.on("dialog", (prompt) => prompt.accept(opener));
  await tab.stroke([195, 300]);
  await tab.page.mouse.move(195, 700);
  await tab.page.mouse.wheel(0, 450);
  await tab.page.waitForTimeout(600);
  await tab.picture("editor-phone");
  await tab.stroke([100, 677]);
  await tab.stroke([245, 475]);
  await tab.stroke([266, 475]);
  await tab.stroke([335, 25]);
  assert.equal(await floor(tab), "######.###");
});

test("a finished game is reviewed", async (t) => {
  const tab = await visit(t, "?seed=7");
  await tab.press("Space");
  await tab.lose();
  const { pieces } = await tab.state();
  await tab.activate("Review");
  await tab.page.waitForTimeout(3000);
  await tab.picture("review");
  await tab.activate("Try again from here");
  assert.ok((await tab.state()).pieces < pieces && !(await tab.state()).ending);
  await t.test("and the records are exported", needs("file dialogs"), async () => {
    await tab.menu("Records");
    assert.match((await tab.download("Export as CSV")).toString(), /^\uFEFFdate,mode,.*\r\n\d{4}-.*,super,normal,/);
  });
});

test("a link in the address is followed even if a frame rewrites the address first", async (t) => {
  const tab = await visit(t, "#editor");
  await tab.page.evaluate(() => {
    location.hash = "position1=eJw";
    history.replaceState(null, "", "#editor");
  });
  await tab.warned("cut short");
});
