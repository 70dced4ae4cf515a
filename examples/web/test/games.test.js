// Plays the games with real keys, and checks what the page then shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, counters, hold } from "./actions.js";
import { DESKTOP, find, onPage, screenshot } from "./browser.js";

const [PADDLE, SNAKE_HEAD, HURT_SNAKE, HERO, FLIPPER] = [0xc0d0f0, 0x48b068, 0xf89050, 0xf85878, 0xf89050];

test("breakout plays itself until a key starts a game, and pauses", () =>
  onPage(DESKTOP, async (page) => {
    await page.clock.runFor(process.env.SCREENSHOTS ? 21_000 : 2000);
    assert.match(await counters(page), /^breakout: SCORE [1-9]/);
    await screenshot(page, "web");
    await page.focus("#screen");
    await hold(page, "ArrowLeft", 1000);
    assert.equal(await counters(page), "breakout: SCORE 0, LEVEL 1, LIVES 3");
    assert.equal((await find(page, PADDLE)).left, 9);
    await page.keyboard.press("Space");
    await page.keyboard.press("p");
    await page.clock.runFor(1500);
    assert.match(await counters(page), /SCORE 0/);
    await page.keyboard.press("p");
    await page.clock.runFor(1500);
    assert.match(await counters(page), /SCORE [1-9]/);
  }));

test("pinball plays itself, then flips, launches and loses a ball", () =>
  onPage(DESKTOP, async (page) => {
    await choose(page, "pinball");
    await page.clock.runFor(process.env.SCREENSHOTS ? 7000 : 3000);
    assert.match(await counters(page), /^pinball: SCORE [1-9]/);
    await screenshot(page, "pinball");
    await hold(page, "ArrowLeft", 200);
    assert.equal(await counters(page), "pinball: SCORE 0, BONUS 1, LIVES 3");
    assert.equal((await find(page, FLIPPER)).top, 124);
    // Below the pivots, only the right flipper is left.
    assert.ok((await find(page, FLIPPER, 144)).left > 120);
    await hold(page, "Space", 50);
    for (let second = 0; second < 40 && (await counters(page)).endsWith("LIVES 3"); second++) await page.clock.runFor(1000);
    assert.match(await counters(page), /SCORE [1-9].*LIVES 2$/);
  }));

test("snake turns, ends at the wall and starts again", () =>
  onPage(DESKTOP, async (page) => {
    await choose(page, "snake");
    await hold(page, "ArrowUp", 2500);
    const hurt = await find(page, HURT_SNAKE);
    assert.deepEqual([hurt.left, hurt.top], [66, 31]);
    await hold(page, "Space", 100);
    const head = await find(page, SNAKE_HEAD);
    assert.deepEqual([head.left, head.top], [66, 55]);
  }));

test("the hero jumps onto a ledge, takes a coin, drops through and falls in the lava", () =>
  onPage(DESKTOP, async (page) => {
    await choose(page, "platformer");
    await hold(page, "ArrowDown", 100);
    await hold(page, "Space", 800);
    assert.equal((await find(page, HERO)).bottom, 106);
    assert.equal(await counters(page), "platformer: SCORE 10, COINS 1, FALLS 0");
    await hold(page, "ArrowDown", 500);
    assert.equal((await find(page, HERO)).bottom, 142);
    await hold(page, "ArrowRight", 500);
    assert.equal((await find(page, HERO)).bottom, 130, "on top of the hill");
    await screenshot(page, "platformer");
    await hold(page, "ArrowRight", 900);
    assert.equal(await counters(page), "platformer: SCORE 30, COINS 3, FALLS 1");
  }));
