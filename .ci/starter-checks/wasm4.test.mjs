// Plays the WASM-4 starter.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openPage, pixelsOf, screenshot, serve } from "./browser.mjs";
import { until } from "./support.mjs";

const [GOLD, WHITE] = [0xffcd75, 0xf4f4f4];

/**
 * Runs to the left wall, and jumps up the ledges there to a coin.
 * @param {import("node:test").TestContext} test
 * @param {string} address
 */
async function play(test, address) {
  const { page, problems } = await openPage(test, { viewport: { width: 480, height: 480 } });
  await page.goto(address);
  const coinAtLeft = async () => (await pixelsOf(page, 160, GOLD)).some(({ x, y }) => x < 32 && y > 80);
  const heroAtWall = async () => (await pixelsOf(page, 160, WHITE)).some(({ x, y }) => x < 12 && y > 140);
  await until("the level", coinAtLeft);
  await screenshot(page, "wasm4");
  assert.ok(!(await heroAtWall()));

  await page.keyboard.down("ArrowLeft");
  await until("the hero to reach the wall", heroAtWall);
  await page.keyboard.up("ArrowLeft");
  await until("the coin to be taken", async () => {
    await page.keyboard.press("x", { delay: 400 });
    return !(await coinAtLeft());
  });
  assert.ok((await pixelsOf(page, 160, GOLD)).length > 0, "the other coins are gone too");
  assert.deepEqual(problems, []);
}

test("the command serves a game that plays", async (test) => play(test, await serve(test)));

test("the cart fits the console", (test) => {
  const { size } = statSync("target/wasm32-unknown-unknown/debug/cart.wasm");
  test.diagnostic(`${size} bytes`);
  assert.ok(size < 65_536);
});

test("the README's bundle plays", (test) => {
  execSync(readFileSync("README.md", "utf8").match(/`(npx [^`]* bundle [^`]*)`/)[1]);
  return play(test, pathToFileURL("index.html").href);
});
