// Runs the README's command, and opens what it serves in headless Chromium.
import { execSync, spawn } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { COMMAND, until } from "./support.mjs";

// The pages get no network. WASM-4's asks for an icon from its home site, and that one failure is expected.
const ICON = "https://wasm4.org/img/favicon.ico";
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"],
});
after(() => browser.close());

/**
 * Runs the command until the test ends, and returns the address that it prints.
 * @param {import("node:test").TestContext} test
 * @returns {Promise<string>}
 */
export async function serve(test) {
  const env = { ...process.env, PORT: "0", W4_NO_OPEN: "1", W4_NO_QR: "1" };
  const server = spawn(COMMAND, { shell: true, detached: true, env, stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  server.stdout.on("data", (text) => (output += text));
  test.after(() => server.exitCode === null && process.kill(-server.pid));
  return until("an address", () => {
    if (server.exitCode !== null) throw new Error(`${COMMAND} ended:\n${output}`);
    return output.match(/http:\/\/localhost:\d+/)?.[0];
  });
}

/**
 * Opens an empty page until the test ends. `problems` collects the errors in its console.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} device
 * @returns {Promise<{page: import("playwright-core").Page, problems: string[]}>}
 */
export async function openPage(test, device = { viewport: { width: 800, height: 600 } }) {
  const page = await browser.newPage(device);
  const problems = [];
  page.on("console", (message) => {
    if (message.type() === "error" && message.location().url !== ICON) problems.push(message.text());
  });
  page.on("pageerror", (error) => problems.push(error.message));
  test.after(() => page.close());
  return { page, problems };
}

/**
 * Finds the pixels of one colour in a screenshot of the canvas, which is first scaled to `size` square.
 * @param {import("playwright-core").Page} page
 * @param {number} size
 * @param {number} color
 * @returns {Promise<{x: number, y: number}[]>}
 */
export async function pixelsOf(page, size, color) {
  const picture = await page.screenshot({ clip: await page.locator("canvas").first().boundingBox() });
  const places = await page.evaluate(async ([picture, size, color]) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const context = new OffscreenCanvas(size, size).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, size, size);
    const pixels = new DataView(context.getImageData(0, 0, size, size).data.buffer);
    return [...Array(size * size).keys()].filter((place) => pixels.getUint32(4 * place) >>> 8 === color);
  }, [picture.toString("base64"), size, color]);
  return places.map((place) => ({ x: place % size, y: Math.floor(place / size) }));
}

/**
 * Saves a picture, if SCREENSHOTS names a folder.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `starter-${name}.png`) });
}
