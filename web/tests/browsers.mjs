// Starts the browser that POLYFALL_BROWSER names, and says what its driver cannot do.
import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";
import { launchWebKit } from "./webkit.mjs";

const find = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")]).toString().trim();

const browsers = {
  chromium: {
    launch: (options) =>
      chromium.launch({
        ...options,
        executablePath: process.env.CHROMIUM ?? find("chromium"),
        args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-background-networking"],
      }),
    lacks: [],
  },
  firefox: {
    // This channel drives a stock Firefox, through WebDriver BiDi. package.json pins Playwright,
    // because 1.65 sends emulation.setMediaFeaturesOverride, which Firefox ESR 153 refuses.
    launch: (options) =>
      firefox.launch({
        ...options,
        channel: "moz-firefox",
        executablePath: process.env.FIREFOX ?? find("firefox-esr", "firefox"),
        firefoxUserPrefs: {
          // Firefox's own services get no name resolved, and so stay off the network.
          "network.dns.disabled": true,
          "network.proxy.type": 0,
          "network.captive-portal-service.enabled": false,
          // Firefox has no permission for reading the clipboard, and would ask each time.
          "dom.events.testing.asyncClipboard": true,
        },
      }),
    lacks: ["touch", "dropped folders", "installability checks", "socket events"],
  },
  webkit: {
    launch: launchWebKit,
    lacks: ["touch", "dropped folders", "installability checks", "socket events", "network control", "file dialogs", "clipboard", "locales"],
  },
};

export const browserName = process.env.POLYFALL_BROWSER ?? "chromium";
if (!Object.hasOwn(browsers, browserName)) {
  throw new Error(`POLYFALL_BROWSER is "${browserName}", which is not one of ${Object.keys(browsers).join(", ")}`);
}
export const { launch } = browsers[browserName];

/** A test's options, which leave it out where the driver lacks one of these features. */
export function needs(...features) {
  const missing = features.filter((feature) => browsers[browserName].lacks.includes(feature));
  return { skip: missing.length > 0 && `the driver for ${browserName} has no ${missing.join(" or ")}` };
}
