// The part of Playwright's interface that the tests use, on WebKitGTK's plain WebDriver.
// Playwright itself can drive only its own patched WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { poll } from "./poll.mjs";

const keys = {
  Tab: "\uE004",
  Enter: "\uE006",
  Control: "\uE009",
  Space: "\uE00D",
  PageDown: "\uE00F",
  End: "\uE010",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Numpad4: "\uE01E",
  Digit4: "4",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A driver holds one session, whose storage is in memory, so each context has a driver of its own. */
async function newContext({ viewport }) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const request = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  };
  await poll(() => request("GET", "/status").catch(() => false), "the driver");
  const { sessionId } = await request("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const session = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  // The first window stays blank. It opens the others, and the session ends if none is left.
  const first = await session("GET", "/window");
  let current = first;
  const inWindow = (handle) => async (...command) => {
    if (current !== handle) {
      await session("POST", "/window", { handle: (current = handle) });
    }
    return session(...command);
  };
  const context = {
    close: () => session("DELETE", "").finally(() => driver.kill()),
    async newPage() {
      const { handle } = await inWindow(first)("POST", "/window/new", { type: "window" });
      const page = new Page(context, inWindow(handle));
      await page.setViewportSize(viewport);
      return page;
    },
  };
  return context;
}

class Page {
  constructor(context, send) {
    const act = (type, names) => names.map((name) => ({ type, value: keys[name] ?? name }));
    const perform = (...actions) => send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    this.send = send;
    this.context = () => context;
    this.keyboard = {
      down: (key) => perform(...act("keyDown", [key])),
      up: (key) => perform(...act("keyUp", [key])),
      press: (chord) => perform(...act("keyDown", chord.split("+")), ...act("keyUp", chord.split("+").reverse())),
      type: (text) => perform(...[...text].flatMap((key) => [...act("keyDown", [key]), ...act("keyUp", [key])])),
    };
  }

  /** The result travels as JSON, so that the driver keeps its types and never takes it for an error. */
  async evaluate(code, argument = null) {
    const script = `return (async () => JSON.stringify({ result: await (${code})(arguments[0]) }))()`;
    return JSON.parse(await this.send("POST", "/execute/sync", { script, args: [argument] })).result;
  }

  /** The window also holds a toolbar, and the page learns of a new size only later. */
  setViewportSize({ width, height }) {
    return poll(async () => {
      const [inner, toolbar] = await this.evaluate(() => [[innerWidth, innerHeight], outerHeight - innerHeight]);
      await this.send("POST", "/window/rect", { width, height: height + Math.max(toolbar, 0) });
      return inner[0] === width && inner[1] === height;
    }, "the window's size");
  }

  waitForFunction(code, argument, { timeout } = {}) {
    return poll(() => this.evaluate(typeof code === "string" ? `() => ${code}` : code, argument), code, timeout);
  }

  waitForSelector = (selector) => this.waitForFunction((selector) => !!document.querySelector(selector), selector);
  waitForURL = (wanted) => poll(async () => (wanted.call ? wanted(new URL(await this.url())) : wanted === (await this.url())), wanted);
  waitForTimeout = sleep;
  goto = (url) => this.send("POST", "/url", { url });
  reload = () => this.send("POST", "/refresh", {});
  close = () => this.send("DELETE", "/window");
  url = () => this.send("GET", "/url");
  title = () => this.send("GET", "/title");
  focus = (selector) => this.evaluate((selector) => document.querySelector(selector).focus(), selector);
  textContent = (selector) => this.evaluate((selector) => document.querySelector(selector).textContent, selector);
  screenshot = async ({ path }) => writeFileSync(path, await this.send("GET", "/screenshot"), "base64");
}

export const launchWebKit = () => ({ newContext, close() {} });
