// Plays the web starter.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, pixelsOf, screenshot, serve } from "./browser.mjs";
import { plantPanic, until } from "./support.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, isThere: (pixel: {x: number, y: number}) => boolean) => Promise<boolean>} */
const playerReaches = (page, isThere) => until(String(isThere), async () => (await pixelsOf(page, 360, 0xffffff)).some(isThere));

/** @type {(page: Page, pattern: RegExp) => Promise<void>} */
const says = (page, pattern) => page.getByText(pattern).waitFor();

test("the page that the command serves", async (test) => {
  const address = await serve(test);

  await test.test("plays with keys", async (test) => {
    const { page, problems } = await openPage(test);
    await page.goto(address);
    await says(page, /3 to go/);
    const player = await pixelsOf(page, 360, 0xffffff);
    assert.ok(player.length > 0 && player.every(({ x, y }) => Math.hypot(x - 180, y - 180) < 20));
    await screenshot(page, "web");
    await page.keyboard.down("ArrowLeft");
    await playerReaches(page, ({ x }) => x < 20);
    assert.deepEqual(problems, []);
  });

  await test.test("fits a phone either way up, and follows a finger", async (test) => {
    const { page, problems } = await openPage(test, { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
    await page.goto(address);
    await says(page, /3 to go/);
    for (const [width, height] of [[667, 331], [320, 568]]) {
      await page.setViewportSize({ width, height });
      await screenshot(page, `web-${width}`);
      for (const part of ["canvas", "p"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, part);
      }
    }
    const box = await page.locator("canvas").boundingBox();
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height - 10 }];
    await (await page.context().newCDPSession(page)).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await playerReaches(page, ({ y }) => y > 330);
    assert.deepEqual(problems, []);
  });

  await test.test("says so when a file is missing", async (test) => {
    for (const file of ["game.wasm", "main.js"]) {
      const { page } = await openPage(test);
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      await page.goto(address);
      await says(page, /could not load/);
    }
  });
});

test("a panic's message is shown", async (test) => {
  plantPanic(test, "step");
  const { page } = await openPage(test);
  await page.goto(await serve(test));
  await says(page, /The game stopped[^]*game\.rs[^]*planted/);
});
