// A game waits as the player left it, and starting or resuming it changes nothing in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../page/games.js";
import { PAUSED, choose, counters, hold, notice, picture } from "./actions.js";
import { DESKTOP, PHONE, find, onPage, watchModule } from "./browser.js";

const ACTION = 16;
const CUE_BALL = 0xe8e8e0;

test("each game waits, paused, while others are chosen", () =>
  onPage(DESKTOP, async (page) => {
    const left = new Map();
    for (const { name } of GAMES) {
      await choose(page, name);
      await page.keyboard.press("p");
      await hold(page, "Space", 300);
      await page.keyboard.press("p");
      left.set(name, await picture(page));
      // Every other game is left in play.
      if (left.size % 2 === 0) await page.keyboard.press("p");
    }
    for (const [name, shown] of left) {
      await choose(page, name);
      assert.deepEqual([await picture(page), await notice(page)], [shown, PAUSED], name);
    }
    await choose(page, "breakout");
    await page.keyboard.press("p");
    await page.clock.runFor(1200);
    assert.match(await counters(page), /^breakout: SCORE [1-9]/, "the ball that was served flies on");
  }));

/** Checks that `wake` starts and resumes each game without a step that sees the action button, or a stroke in pool. */
async function assertOnlyWakes(page, wake) {
  for (const { name } of GAMES) {
    await choose(page, name);
    for (const moment of ["starting", "resuming"]) {
      await page.evaluate(() => (window.pressed = 0));
      await wake();
      await page.clock.runFor(100);
      assert.deepEqual([await notice(page), (await page.evaluate(() => window.pressed)) & ACTION], ["", 0], `${moment} ${name}`);
      if (name === "pool") assert.equal((await find(page, CUE_BALL)).left, 62, `${moment} ${name}`);
      await page.keyboard.press("p");
      // This is out of reach of a double click.
      await page.clock.fastForward(600);
    }
  }
}

test("space only starts or resumes a game, however long it is held", () =>
  onPage(DESKTOP, (page) => assertOnlyWakes(page, () => hold(page, "Space", 100)), { prepare: watchModule }));

for (const selector of ["#screen", "#play"]) {
  test(`a double click on ${selector} only starts or resumes a game`, () =>
    onPage(DESKTOP, (page) => assertOnlyWakes(page, () => page.dblclick(selector)), { prepare: watchModule }));
}

for (const [selector, taps] of [["[data-button=action]", 1], ["#screen", 2]]) {
  test(`${taps === 1 ? "a tap" : "a double tap"} on ${selector} only starts or resumes a game`, () =>
    onPage(PHONE, (page) => assertOnlyWakes(page, async () => {
      for (let tap = 0; tap < taps; tap++) await page.tap(selector);
    }), { prepare: watchModule }));
}
