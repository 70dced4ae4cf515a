// Checks that the page says why a game is not in play, and that its advice works.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, counters, hold, notice, until, verdicts } from "./actions.js";
import { DESKTOP, onPage, screenshot, slowDownload, watchModule } from "./browser.js";

test("a demo, a pause and the end of a game each say how to go on", () =>
  onPage(DESKTOP, async (page) => {
    const words = async () => [await notice(page), await page.innerText("#play")];
    await choose(page, "snake");
    assert.deepEqual(await words(), ["Demo Click to play", "Play"]);
    await page.click("#screen");
    assert.deepEqual(await words(), ["", "Pause"]);
    await page.click("#play");
    assert.deepEqual(await words(), ["Paused Click or press P to go on", "Resume"]);
    await page.clock.runFor(50);
    await screenshot(page, "paused");
    await page.clock.runFor(500);
    await page.click("#screen");
    for (const goOn of [() => hold(page, "Space", 50), () => page.click("#play")]) {
      await hold(page, "ArrowUp", 2500);
      assert.deepEqual(await words(), ["Finished Press space to play again", "Play again"]);
      await screenshot(page, "finished");
      await goOn();
      await page.clock.runFor(50);
      assert.deepEqual(await words(), ["", "Pause"]);
    }
  }));

test("a slow download says so until it ends", () => {
  const { prepare, release } = slowDownload();
  return onPage(DESKTOP, async (page) => {
    assert.deepEqual([await notice(page), await page.innerText("#lab-notice")], ["Loading the games…", "Loading the lab…"]);
    await screenshot(page, "loading");
    release();
    await page.waitForSelector("#sweep b");
    assert.deepEqual([await notice(page), await page.innerText("#lab-notice")], ["Demo Click to play", ""]);
  }, { prepare, ready: "#notice" });
});

for (const [file, answer] of [["games.wasm", { status: 404 }], ["games.wasm", { body: "cut short" }], ["input.js", { status: 404 }]]) {
  test(`it says so when ${file} comes as ${JSON.stringify(answer)}`, () =>
    onPage(DESKTOP, async (page) => {
      assert.match(await notice(page), /^The games did not load Reload the page/);
      assert.equal(await page.innerText("#lab-notice"), "The lab did not load.");
    }, {
      prepare: (page) => page.route(`**/${file}`, (route) => route.fulfill(answer)),
      ready: "#notice.missing",
      expected: /404|magic word/,
    }));
}

test("a panic in a game or in the lab says so, and both can go on", () =>
  onPage(DESKTOP, async (page) => {
    await page.evaluate(() => (window.panics = true));
    await page.clock.runFor(100);
    assert.equal(await notice(page), "The game crashed Click to start again RuntimeError: unreachable");
    await screenshot(page, "crashed");
    await page.fill("[name=count]", "3");
    assert.match(await page.innerText("#lab-notice"), /^The lab crashed/);

    await page.evaluate(() => (window.panics = false));
    await page.fill("[name=count]", "2");
    assert.deepEqual([await page.innerText("#lab-notice"), await verdicts(page)], ["", ["Tunnelled", "Tunnelled", "Exact hit"]]);
    await until(page, () => window.instances === 3);
    await page.click("#screen");
    await hold(page, "Space", 1500);
    assert.equal(await notice(page), "");
    assert.match(await counters(page), /^breakout: SCORE [1-9]/);
  }, { prepare: watchModule, expected: /unreachable/ }));
