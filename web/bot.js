// The web worker that runs the bots' searches, and the jobs of the coach and the solver,
// which come wrapped in an array.
// A reply that is not a string means that the worker has failed. The page then runs searches itself.
"use strict";

importScripts("worker.js");

/** @type {{ (options: { module_or_path: string }): Promise<unknown>, receive(message: string): string | undefined, run_job(job: string): string | undefined }} */
// @ts-expect-error: `wasm_bindgen` is declared by worker.js, imported above.
const bot = wasm_bindgen;
const ready = bot({ module_or_path: "worker_bg.wasm" });

onmessage = async ({ data }) => {
  try {
    await ready;
    const reply = Array.isArray(data) ? (bot.run_job(data[0]) ?? null) : bot.receive(data);
    if (reply !== undefined) {
      postMessage(reply);
    }
  } catch {
    postMessage(null);
  }
};
