// The web worker that runs the bots' searches. A reply that is not a string means that the worker has
// failed, and the page then runs the searches itself.
"use strict";

importScripts("worker.js");

/** @type {{ (options: { module_or_path: string }): Promise<unknown>, receive(message: string): string | undefined }} */
// @ts-expect-error: `wasm_bindgen` is declared by worker.js, imported above.
const bot = wasm_bindgen;
const ready = bot({ module_or_path: "worker_bg.wasm" });

onmessage = async ({ data }) => {
  try {
    await ready;
    const reply = bot.receive(data);
    if (reply) {
      postMessage(reply);
    }
  } catch {
    postMessage(null);
  }
};
