/** Run in a page, it keeps what the bot's worker was asked, and how many boards each reply counts. */
export function recordWorker() {
  Object.assign(globalThis, { workerRequests: [], workerReplies: [] });
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const boards = data?.match(/boards:(\d+)/);
        globalThis.workerReplies.push(...(boards ? [{ boards: Number(boards[1]) }] : []));
      });
    }

    postMessage(request) {
      globalThis.workerRequests.push(request);
      super.postMessage(request);
    }
  };
}
