// Serves the built site under a sub-path, and opens it in a browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { after, before } from "node:test";
import { browserName, launch } from "./browsers.mjs";
import { poll } from "./poll.mjs";

export { needs } from "./browsers.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "dist");
export const program = process.env.POLYFALL ?? join(root, "target/debug/polyfall");
const screenshots = join(root, "target", "screenshots", browserName);
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};
const base = "/games/polyfall/";

/** `rewrite` may change any file's bytes, as a new release would, and `fail` may answer in its place. */
export async function serve() {
  const site = { rewrite: (name, bytes) => bytes };
  const server = createServer((request, response) => {
    if (site.fail) {
      return site.fail(response);
    }
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(base.length) || "index.html";
    try {
      const bytes = site.rewrite(name, readFileSync(join(dist, path.startsWith(base) ? name : "missing")));
      response.writeHead(200, { "content-type": types[extname(name)] ?? "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export let site;
let browser;
const downloadsPath = mkdtempSync(join(tmpdir(), "polyfall-"));

before(async () => {
  [browser, site] = [await launch({ downloadsPath }), await serve()];
});

after(async () => {
  await browser.close();
  site.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** A tab in a browser profile of its own, which runs `scripts` before each page. */
export async function blank(t, options = {}, ...scripts) {
  const context = await browser.newContext({ viewport: { width: 1120, height: 600 }, ...options });
  t.after(() => context.close());
  if (context.addInitScript) {
    for (const script of scripts) {
      await context.addInitScript(script);
    }
  } else {
    // Plain WebDriver cannot run a script before a page, so the page brings it along.
    const head = `<head>${scripts.map((script) => `<script>(${script})()</script>`).join("")}`;
    site.rewrite = (name, bytes) => (name === "index.html" ? bytes.toString().replace("<head>", () => head) : bytes);
  }
  return new Tab(await context.newPage());
}

export async function visit(t, query = "", options = {}, ...scripts) {
  return (await blank(t, options, ...scripts)).open(site.url + query);
}

/** The desktop build, for comparison. */
export function desktop(args, input) {
  return execFileSync(program, args, { input }).toString();
}

/** Starts the desktop build in a folder of its own. `line` is its first line of output. */
export function run(t, ...args) {
  const folder = mkdtempSync(join(tmpdir(), "polyfall-"));
  const child = spawn(program, [...args, "--config-dir", folder], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => {
    child.kill();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  return { child, folder, line: once(createInterface(child.stdout), "line").then(([line]) => line) };
}

export async function host(t) {
  const { child, line } = run(t, "serve", "--listen", "127.0.0.1:0", "--site", dist);
  return { child, url: (await line).split(" ").pop() };
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async open(url) {
    await this.page.goto(url);
    await this.page.waitForSelector("body[data-state=running]", { state: "attached" });
    await this.frames(5);
    return this;
  }

  /** Another tab of the same profile. */
  async twin(query = "") {
    return new Tab(await this.page.context().newPage()).open(site.url + query);
  }

  /** The texts in storage whose names match. */
  stored(pattern) {
    return this.page.evaluate(
      (pattern) => Object.keys(localStorage).filter((name) => name.match(pattern)).map((name) => localStorage[name]),
      new RegExp(pattern).source,
    );
  }

  /** Drops pieces until the game ends, and waits for its result to listen. */
  async lose() {
    while (!(await this.state()).ending) {
      await this.press("Space");
    }
    await this.page.waitForTimeout(1000);
  }

  async frames(count = 2) {
    for (let frame = 0; frame < count; frame += 1) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  state() {
    return this.page.evaluate(() => globalThis.polyfallState());
  }

  async column() {
    return Math.min(...(await this.state()).piece.map(([column]) => column));
  }

  until(condition, timeout = 30_000) {
    return this.page.waitForFunction(`(${condition})(polyfallState())`, null, { timeout, polling: 100 });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Finds a control as a screen reader's user would, and presses it. */
  async activate(name) {
    for (let tries = 0; tries < 60; tries += 1) {
      if ((await this.page.textContent("#focus")).startsWith(`${name}:`)) {
        await this.press("Enter");
        return this.frames();
      }
      await this.press("Tab");
    }
    throw new Error(`no control called ${name}`);
  }

  async menu(name) {
    await this.activate("Menu");
    await this.activate(name);
  }

  async drop(name, text) {
    await this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  }

  /** Presses a button, and reads the file that it saves. Playwright misses Firefox's download event. */
  async download(button) {
    const earlier = readdirSync(downloadsPath);
    await this.activate(button);
    const added = () => readdirSync(downloadsPath).filter((name) => !earlier.includes(name)).map((name) => join(downloadsPath, name));
    const isWhole = (file) => !/\.(part|crdownload)$/.test(file) && statSync(file, { throwIfNoEntry: false })?.size > 0;
    return readFileSync(await poll(() => added().find(isWhole), "a download"));
  }

  warned(text) {
    return this.page.waitForFunction((text) => document.getElementById("warning").textContent.includes(text), text);
  }

  /** One finger through these points, by way of the browser's own input. */
  async stroke(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Sent together, since a slow machine would otherwise make a long press of a tap.
    const moves = points.map(([x, y], index) => send(index === 0 ? "touchStart" : "touchMove", [{ x, y }]));
    await Promise.all([...moves, send("touchEnd", [])]);
    await this.frames(3);
  }

  picture(name) {
    mkdirSync(screenshots, { recursive: true });
    return this.page.screenshot({ path: join(screenshots, `${name}.png`) });
  }
}
