import { setTimeout as sleep } from "node:timers/promises";

/** The first truthy result of `check`. */
export async function poll(check, what, timeout = 30_000) {
  for (const end = Date.now() + timeout; Date.now() < end; await sleep(100)) {
    const result = await check();
    if (result) {
      return result;
    }
  }
  throw new Error(`timed out waiting for ${what}`);
}
