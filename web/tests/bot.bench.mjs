// The bot's boards a second in its worker, beside a desktop build on the same mode and seed.
// A demo supplies the questions. They are then asked again with nothing being drawn.
import { test } from "node:test";
import { desktop, site, visit } from "./harness.mjs";
import { recordWorker } from "./record-worker.mjs";

async function askAgain(requests) {
  const worker = new Worker("bot.js");
  const ask = (request) => new Promise((resolve) => ((worker.onmessage = resolve), worker.postMessage(request)));
  const questions = requests.filter((request) => request.startsWith("Think"));
  requests.filter((request) => !questions.includes(request)).forEach((request) => worker.postMessage(request));
  const round = async () => {
    let reply;
    for (const question of questions) {
      reply = await ask(question);
    }
    return [Number(reply.data.match(/boards:(\d+)/)[1]), performance.now()];
  };
  // The browser optimises the code while it first runs.
  await round();
  const [boardsBefore, began] = await round();
  await round();
  await round();
  const [boards, ended] = await round();
  return ((boards - boardsBefore) / (ended - began)) * 1000;
}

for (const [mode, difficulty, lines] of [["marathon", "normal", 30], ["super", "hard", 15]]) {
  test(`${mode}, ${difficulty}`, async (t) => {
    const tab = await visit(t, `?demo&mode=${mode}&difficulty=${difficulty}&seed=1000`, {}, recordWorker);
    await tab.until(`(state) => state.lines >= ${lines}`, 300_000);
    const requests = await tab.page.evaluate(() => globalThis.workerRequests);
    await tab.page.goto(`${site.url}manifest.json`);
    const flags = `bot --mode ${mode} --difficulty ${difficulty} --seed 1000 --max-lines ${lines} --games 4 --threads 1 --json`;
    for (let run = 0; run < 3; run += 1) {
      const browser = await tab.page.evaluate(askAgain, requests);
      const { results, seconds } = JSON.parse(desktop(flags.split(" ")));
      const native = results.reduce((sum, game) => sum + game.boards, 0) / seconds;
      t.diagnostic(`${(browser / 1e6).toFixed(1)} million boards a second, beside ${(native / 1e6).toFixed(1)}`);
    }
  });
}
