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
  await tab.page.mouse.wheel(0, 527);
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

const diagram = (rows, pattern) =>
  `(version: 3, mode: "practice", position: (version: 2, width: 10, height: 20, hidden: 20, board: ${JSON.stringify(rows)}), queue: "${pattern}")`;

/** Opens the editor on a board with this pattern, and asks the solver one of its questions. */
async function solve(t, board, pattern, question) {
  const tab = await visit(t, "#editor");
  await tab.drop("board.ron", diagram(board, pattern));
  await tab.frames(10);
  for (const name of ["What to find", question, "Solve"]) {
    await tab.activate(name);
  }
  return tab;
}

test("the worker finds the fewest solutions, which are saved as on the desktop", needs("file dialogs"), async (t) => {
  const tab = await solve(t, ["#####....#", "######...#", "#######..#", "######...#"], "*p4", "Fewest to learn");
  await tab.page.waitForTimeout(1500);
  const table = (await tab.download("Save as CSV")).toString().trim().split("\n");
  await tab.picture("solutions");
  const { solutions } = JSON.parse(desktop(["solve", "--position", opener, "--pattern", "*p4", "--minimal", "--json"]));
  assert.deepEqual(table.slice(1).map((row) => row.split(",").at(-1)), solutions.map(({ fumen }) => fumen));
  assert.equal((await tab.download("Save as GIF")).subarray(0, 3).toString(), "GIF");
});

test("the page goes on during a long search, which is cancelled with what it has", needs("file dialogs"), async (t) => {
  const tab = await solve(t, [], "*!,*p4", "All solutions");
  await tab.activate("Show the results");
  await tab.activate("Cancel");
  await tab.picture("solutions-cancelled");
  assert.ok((await tab.download("Save as CSV")).toString().split("\n").length > 2);
});
