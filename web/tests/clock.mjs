// Scripts for a page, which keep a slow machine from changing what a test sees.

/** The page's clock all but stops while `isClockSlow()` is true. */
function slowableClock() {
  const now = performance.now.bind(performance);
  let [last, time] = [0, 0];
  Performance.prototype.now = () => {
    const passed = now() - last;
    last += passed;
    time += globalThis.isClockSlow() ? passed / 100 : passed;
    return time;
  };
}

/** A late answer from the worker would be replaced by a smaller search. This needs `recordWorker`. */
export const promptWorker = [
  () => {
    const asked = () => globalThis.workerRequests.filter((request) => request.startsWith("Think")).length;
    globalThis.isClockSlow = () => asked() > globalThis.workerReplies.length;
  },
  slowableClock,
];

/** A busy driver may release a key so late that the move repeats. */
export const briefKeys = [
  () => {
    let held = 0;
    const moves = ({ key }) => ![" ", "Tab", "Enter"].includes(key);
    const afterFrame = (act) => requestAnimationFrame(() => requestAnimationFrame(act));
    addEventListener("keydown", (event) => moves(event) && (held += 1), true);
    addEventListener("keyup", (event) => moves(event) && afterFrame(() => (held -= 1)), true);
    globalThis.isClockSlow = () => held > 0;
  },
  slowableClock,
];
