// Each game leaves a moment to read its result, and then starts again in the ways that the page names.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../page/games.js";
import { choose, counters, hold, notice } from "./actions.js";
import { DESKTOP, onPage, screenshot, watchModule } from "./browser.js";

const FINISHED = "Finished Press space to play again";

/** Plays the chosen game to its end between two frames. Snake eats an apple first. */
async function finish(page, name) {
  const hasEnded = await page.evaluate((name) => {
    const [LEFT, RIGHT, ACTION] = [1, 2, 16];
    const tapAction = (step) => (step % 120 === 0 ? ACTION : 0);
    const first = window.steps;
    window.player = {
      // A paddle that stands still can return the ball for ever.
      breakout: (step) => (step % 400 < 200 ? LEFT : RIGHT) | tapAction(step),
      platformer: (_, autopilot) => autopilot,
      snake: (step, autopilot) => (step < first + 2000 ? autopilot : 0),
    }[name] ?? tapAction;
    let stage = 0;
    for (let frame = 0; frame < 30_000 && !stage; frame++) stage = window.wasm[`${name}_advance`](16_667);
    window.player = undefined;
    return stage > 0;
  }, name);
  assert.ok(hasEnded);
  await page.clock.runFor(20);
}

for (const { name } of GAMES) {
  test(`${name} leaves a moment to read, and asks for a key only once that works`, () =>
    onPage(DESKTOP, async (page) => {
      await choose(page, name);
      await page.click("#screen");
      await finish(page, name);
      const result = await counters(page);
      for (let press = 0; press < 4; press++) {
        await hold(page, "Space", 100);
        await page.clock.runFor(150);
        assert.deepEqual([await counters(page), await notice(page), await page.isEnabled("#play")], [result, "", false]);
      }
      await screenshot(page, `${name}-ending`);
      await hold(page, "Space", 600);
      await page.clock.runFor(50);
      assert.deepEqual([await counters(page), await notice(page)], [result, FINISHED], "a key that was held does not count");

      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await page.click("h1");
      assert.equal(await notice(page), FINISHED, "a finished game is not paused");
      await hold(page, "Space", 50);
      assert.deepEqual([await notice(page), await page.innerText("#play")], ["", "Pause"]);
      assert.match(await counters(page), /SCORE 0,/);
    }, { prepare: watchModule }));
}

test("the button and the picture play again as space does, and keep the best score", () =>
  onPage(DESKTOP, async (page) => {
    await choose(page, "snake");
    await page.click("#screen");
    for (const selector of ["#play", "#screen"]) {
      await finish(page, "snake");
      await page.clock.runFor(1600);
      const [best] = (await counters(page)).match(/BEST [1-9]\d*/);
      await page.dblclick(selector);
      await page.clock.runFor(50);
      assert.deepEqual([await counters(page), await notice(page)], [`snake: SCORE 0, LENGTH 3, ${best}`, ""]);
    }
  }, { prepare: watchModule }));

test("each demo starts again by itself", () =>
  onPage(DESKTOP, async (page) => {
    for (const { name } of GAMES) {
      await choose(page, name);
      await finish(page, name);
      const hasStarted = await page.evaluate((name) => Array.from({ length: 200 }, () => window.wasm[`${name}_advance`](16_667)).includes(0), name);
      assert.ok(hasStarted, name);
    }
  }, { prepare: watchModule }));
