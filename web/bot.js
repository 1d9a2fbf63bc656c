// The worker in which bots think. Any reply but text tells the page to think for itself.
"use strict";

importScripts("worker.js");

/** @type {{ (options: { module_or_path: string }): Promise<unknown>, receive(message: string): string | undefined }} */
// @ts-expect-error: the script above declares it.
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
