// Checks when keys are for the game, and when they are for the browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO, PAUSED, choose, counters, hold, notice, rendered, until } from "./actions.js";
import { DESKTOP, find, onPage, watchModule } from "./browser.js";

const PADDLE = 0xc0d0f0;

/** Whether any step is played in the next few frames. */
async function isRunning(page) {
  const before = await page.evaluate(() => window.steps);
  await page.clock.runFor(100);
  return (await page.evaluate(() => window.steps)) > before;
}

for (const key of ["ArrowDown", "Space"]) {
  test(`on arrival, ${key} scrolls the page`, () =>
    onPage(DESKTOP, async (page) => {
      await page.keyboard.press(key);
      await until(page, () => scrollY > 0);
      assert.equal(await notice(page), DEMO);
    }));
}

test("P pauses in either case, and Ctrl+P is left to the browser", () =>
  onPage(DESKTOP, async (page) => {
    assert.match(await page.innerText("#hint"), /P pauses/);
    await page.click("#screen");
    await page.keyboard.press("Shift+P");
    assert.deepEqual([await notice(page), await isRunning(page)], [PAUSED, false]);
    // The last listener notes whether the browser would have acted, and then keeps its dialog shut.
    await page.evaluate(() =>
      addEventListener("keydown", (event) => {
        if (event.code === "KeyP") window.wasLeftAlone = !event.defaultPrevented;
        event.preventDefault();
      }),
    );
    await page.keyboard.press("Control+p");
    assert.deepEqual([await notice(page), await page.evaluate(() => window.wasLeftAlone)], [PAUSED, true]);
    await page.keyboard.press("p");
    assert.deepEqual([await notice(page), await isRunning(page)], ["", true]);
  }, { prepare: watchModule }));

test("a game waits while the player is in the lab, and has the keys when they are back", () =>
  onPage(DESKTOP, async (page) => {
    await page.click("#screen");
    await page.evaluate(() => scrollTo(0, 520));
    assert.equal(await isRunning(page), false, "with only the foot of the picture in view");
    await page.focus("[name=count]");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.inputValue("[name=count]"), await notice(page)], ["6", PAUSED]);

    await page.evaluate(() => scrollTo(0, 0));
    await rendered(page);
    assert.equal(await isRunning(page), false);
    await hold(page, "ArrowLeft", 1000);
    assert.deepEqual([await page.inputValue("[name=count]"), (await find(page, PADDLE)).left], ["6", 9]);

    await page.getByRole("link", { name: "Lab" }).click();
    await page.getByRole("link", { name: "Play" }).click();
    assert.equal(await notice(page), PAUSED);
    await page.keyboard.press("p");
    assert.equal(await isRunning(page), true);
  }, { prepare: watchModule }));

test("over a demo too, keys do not move a slider that is out of sight", () =>
  onPage(DESKTOP, async (page) => {
    await page.focus("[name=count]");
    await page.evaluate(() => scrollTo(0, 0));
    await rendered(page);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([await page.inputValue("[name=count]"), await notice(page)], ["5", ""]);
  }));

test("with the game and the lab both in view, Tab pauses one and gives the keys to the other", () =>
  onPage({ viewport: { width: 1280, height: 1300 } }, async (page) => {
    await page.click("#screen");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual([await page.inputValue("[name=count]"), await notice(page)], ["6", PAUSED]);
  }));

test("the tab of the current game keeps that game", () =>
  onPage(DESKTOP, async (page) => {
    await choose(page, "platformer");
    await hold(page, "ArrowDown", 100);
    await hold(page, "Space", 800);
    await choose(page, "platformer");
    await page.clock.runFor(50);
    assert.deepEqual([await counters(page), await notice(page)], ["platformer: SCORE 10, COINS 1, FALLS 0", ""]);
  }));

const WAYS_TO_THE_LAB = {
  wheel: (page) => page.evaluate(() => document.querySelector("#lab").scrollIntoView()),
  link: (page) => page.getByRole("link", { name: "Lab" }).click(),
};

for (const [way, goToLab] of Object.entries(WAYS_TO_THE_LAB)) {
  for (const [presses, words] of [[0, DEMO], [2, PAUSED]]) {
    test(`after a visit to the lab by ${way}, the arrow keys scroll back to "${words}"`, () =>
      onPage(DESKTOP, async (page) => {
        await choose(page, "snake");
        for (let press = 0; press < presses; press++) await page.keyboard.press("p");
        await goToLab(page);
        await page.clock.runFor(50);
        for (let press = 0; press < 60 && (await page.evaluate(() => scrollY > 0)); press++) {
          await page.keyboard.press("ArrowUp");
          await rendered(page);
          await page.clock.runFor(20);
        }
        assert.equal(await notice(page), words);
        await until(page, () => scrollY === 0);
      }));
  }
}

test("over a paused game the down arrow scrolls, and neither resumes it nor moves a slider that is out of sight", () =>
  onPage(DESKTOP, async (page) => {
    await page.click("#screen");
    await page.keyboard.press("p");
    await page.keyboard.press("ArrowDown");
    assert.equal(await notice(page), PAUSED);
    await until(page, () => scrollY >= 40);

    await page.focus("[name=count]");
    await page.evaluate(() => scrollTo(0, 0));
    await rendered(page);
    for (let press = 0; press < 2; press++) await page.keyboard.press("ArrowDown");
    assert.deepEqual([await page.inputValue("[name=count]"), await notice(page)], ["5", PAUSED]);
    await until(page, () => scrollY > 0);
  }));
