// Gives the page the frames of a 60 Hz screen, and counts the steps in each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose } from "./actions.js";
import { DESKTOP, onPage, watchModule } from "./browser.js";

/** Gives the page `showFrames(count)`, which answers with the numbers of steps that those frames had. */
async function prepare(page) {
  await watchModule(page);
  await page.addInitScript(() => {
    let [onFrame, frames, lost] = [undefined, 0, 0];
    // The stopped clock puts in a `requestAnimationFrame` of its own, before or after this.
    Object.defineProperty(window, "requestAnimationFrame", { get: () => (callback) => (onFrame = callback), set() {} });
    window.loseTime = (milliseconds) => (lost += milliseconds);
    window.showFrames = (count) =>
      Array.from({ length: count }, (_, index) => {
        const before = window.steps;
        frames++;
        // Each frame but the last is up to 0.4 ms early or late, and browsers round its time to 0.1 ms.
        const lateness = 0.4 * Math.sin((count - 1 - index) * 2.4);
        onFrame(Math.round(10 * (lost + (frames * 1000) / 60 + lateness)) / 10);
        return window.steps - before;
      });
  });
}

const stepCounts = async (page, frames) => [...new Set(await page.evaluate((frames) => showFrames(frames), frames))];

test("every frame has one step: in a demo, in play, after a pause and in another game", () =>
  onPage(DESKTOP, async (page) => {
    assert.deepEqual(await stepCounts(page, 1), [0], "the first frame only tells the time");
    assert.deepEqual(await stepCounts(page, 120), [1]);
    await page.click("#play");
    assert.deepEqual(await stepCounts(page, 120), [1]);

    // A frame that lasts a step and a half moves the clock to another phase, and then one more does.
    for (let phase = 0; phase < 2; phase++) {
      await page.evaluate(() => loseTime(1000 / 120));
      assert.ok([1, 2].includes((await stepCounts(page, 1))[0]));
      assert.deepEqual(await stepCounts(page, 60), [1]);
    }
    await page.keyboard.press("p");
    assert.deepEqual(await stepCounts(page, 10), [0]);
    await page.keyboard.press("p");
    assert.deepEqual(await stepCounts(page, 120), [1]);

    await choose(page, "platformer");
    assert.deepEqual(await stepCounts(page, 60), [1]);
  }, { prepare }));
