// Serves the built page, and opens it in headless Chromium on a clock that the test moves.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let server, address, browser;

before(async () => {
  ({ server, address } = await serve());
  browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** @typedef {import("playwright-core").Page} Page */

/**
 * Runs `visit` on a fresh page, and fails on any unexpected error or warning in the console.
 *
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(page: Page) => Promise<void>} visit
 * @param {object} [options]
 * @param {(page: Page) => Promise<unknown>} [options.prepare] Runs before the page is opened.
 * @param {string} [options.ready] A selector to wait for before `visit`.
 * @param {string} [options.fragment] Of the address, such as "#lab".
 * @param {RegExp} [options.expected] Problems that the test causes.
 */
export async function onPage(device, visit, { prepare, ready = "#sweep b", fragment = "", expected } = {}) {
  const page = await browser.newPage(device);
  const problems = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  try {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(600_000);
    await prepare?.(page);
    await page.goto(address + fragment);
    await page.waitForSelector(ready);
    await visit(page);
    assert.deepEqual(problems.filter((problem) => !expected?.test(problem)), []);
  } finally {
    await page.close();
  }
}

/**
 * A `prepare` that counts the games' steps in `window.steps`, and the module's instances in `window.instances`.
 * While `window.panics` is set, a step or a sweep in the lab traps in the module.
 * `window.wasm` has the games' exports, and `window.player`, while it is set, presses the buttons.
 * `window.pressed` gathers every button that a step has seen.
 *
 * @param {Page} page
 */
export function watchModule(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    Object.assign(window, { steps: 0, instances: 0 });
    WebAssembly.instantiate = async (module, { arcade, lab }) => {
      // Calling back into a game in mid-step ends in the same instruction as a panic.
      const trap = () => instance.exports.breakout_advance(17_000);
      const buttons = (autopilot) => {
        window.steps++;
        if (window.panics) trap();
        const held = window.player?.(window.steps, autopilot) ?? arcade.buttons(autopilot);
        window.pressed |= held;
        return held;
      };
      const touched = (x, y) => {
        if (window.panics) instance.exports.breakout_start(0), trap();
        lab.touched(x, y);
      };
      const instance = await instantiate(module, { arcade: { ...arcade, buttons }, lab: { ...lab, touched } });
      window.instances++;
      window.wasm ??= instance.exports;
      return instance;
    };
  });
}

/** A `prepare` that holds the module's download back, and the function that lets it go on. */
export function slowDownload() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return { release, prepare: (page) => page.route("**/games.wasm", (route) => released.then(() => route.continue())) };
}

/** Saves a picture, if SCREENSHOTS names a folder. */
export async function screenshot(subject, name) {
  if (process.env.SCREENSHOTS) await subject.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** The box around the game's pixels of one colour, from the row `from` down. */
export function find(page, color, from = 22) {
  return page.evaluate(([color, from]) => {
    // Reading a copy keeps Chromium from warning about slow reads of the page's own canvas.
    const copy = new OffscreenCanvas(240, 160).getContext("2d");
    copy.drawImage(document.querySelector("#screen"), 0, 0);
    const { data } = copy.getImageData(0, 0, 240, 160);
    const [xs, ys] = [[], []];
    for (let pixel = from * 240; pixel < 240 * 160; pixel++) {
      if ([16, 8, 0].every((shift, channel) => data[4 * pixel + channel] >> 3 === ((color >> shift) & 255) >> 3)) {
        xs.push(pixel % 240);
        ys.push(Math.floor(pixel / 240));
      }
    }
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs) + 1, bottom: Math.max(...ys) + 1 };
  }, [color, from]);
}
