// Plays pool on the page by keys, by mouse and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, counters, fingers, hold, picture } from "./actions.js";
import { DESKTOP, PHONE, find, onPage, screenshot } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const [CUE_BALL, AIM_LINE, METER, WHITE] = [0xe8e8e0, 0x88b8a0, 0xf89858, 0xffffff];
const HEAD_SPOT = { x: 66, y: 88 };
const NEW_GAME = "pool: SCORE 0, BALLS 15, TRIES 12";

/** @type {(page: Page, x: number, y: number) => Promise<Point>} Where a pixel of the game is in the window. */
async function onScreen(page, x, y) {
  const box = await page.locator("#screen").boundingBox();
  return { x: box.x + (x * box.width) / 240, y: box.y + (y * box.height) / 160 };
}

/** @type {(page: Page, x: number, y: number) => Promise<void>} */
const moveTo = async (page, x, y) => page.mouse.move(...Object.values(await onScreen(page, x, y)));

/** @type {(page: Page, milliseconds: number) => Promise<Point>} Where the cue ball is after a while. */
async function cueBallAfter(page, milliseconds) {
  await page.clock.runFor(milliseconds);
  const { left, top } = await find(page, CUE_BALL);
  return { x: left + 4, y: top + 4 };
}

/** @type {(page: Page) => Promise<number>} The power that the meter shows, of 100. */
async function power(page) {
  const { left, right } = await find(page, METER, 152);
  return (right - left) / 2;
}

test("pool plays itself, and then takes keys", () =>
  onPage(DESKTOP, async (page) => {
    await page.getByRole("button", { name: "pool" }).click();
    assert.notDeepEqual(await cueBallAfter(page, 500), HEAD_SPOT);
    await page.keyboard.down("ArrowDown");
    await page.keyboard.down("ArrowRight");
    assert.deepEqual(await cueBallAfter(page, 700), HEAD_SPOT);
    await page.keyboard.up("ArrowDown");
    await page.keyboard.up("ArrowRight");
    assert.ok(Math.abs((await power(page)) - 58) <= 2);
    assert.equal((await find(page, AIM_LINE)).bottom, 139, "the aim line ends at the lower cushion");
    await page.keyboard.press("Space");
    const ball = await cueBallAfter(page, 100);
    assert.ok(ball.x > 80 && ball.y > 100, JSON.stringify(ball));
  }));

test("in pool a mouse aims, pots the cue ball and breaks", () =>
  onPage(DESKTOP, async (page) => {
    await page.getByRole("button", { name: "pool" }).click();
    await page.click("#screen");
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT, "the click that starts the game does not strike");

    await moveTo(page, 66, 57.5);
    await page.clock.runFor(50);
    assert.deepEqual([await power(page), (await find(page, AIM_LINE)).top], [40, 37]);
    await page.mouse.down();
    await moveTo(page, 67, 88);
    await page.mouse.up();
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT, "letting go on the cue ball does not strike");

    await page.mouse.down();
    await moveTo(page, 15, 37);
    await page.mouse.up();
    assert.ok((await cueBallAfter(page, 50)).x < 60);
    assert.deepEqual(await cueBallAfter(page, 400), HEAD_SPOT);
    assert.equal(await counters(page), "pool: SCORE 0, BALLS 15, TRIES 11");

    await page.mouse.down();
    await moveTo(page, 244, 89);
    await page.mouse.up();
    assert.ok((await cueBallAfter(page, 250)).x > 140, "a drag can end outside the canvas");
    await page.clock.runFor(4500);
    assert.notEqual(await counters(page), "pool: SCORE 0, BALLS 15, TRIES 11");
    await moveTo(page, 200, 70);
    await page.clock.runFor(50);
    await screenshot(page, "pool");
  }));

test("in pool a finger aims without scrolling the page, and strikes as it lifts", () =>
  onPage(PHONE, async (page) => {
    const touch = await fingers(page);
    await page.getByRole("button", { name: "pool" }).tap();
    await page.tap("#screen");
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT, "the tap that starts the game does not strike");
    assert.equal(await counters(page), NEW_GAME);

    await touch("touchStart", await onScreen(page, 150, 88));
    await touch("touchCancel");
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT, "a cancelled touch does not strike");

    const scrolled = await page.evaluate(() => scrollY);
    await touch("touchStart", await onScreen(page, 66, 130));
    for (const y of [110, 80, 57.5]) await touch("touchMove", await onScreen(page, 66, y));
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT);
    assert.deepEqual([await power(page), (await find(page, AIM_LINE)).top], [40, 37]);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    await screenshot(page, "phone-pool");
    await touch("touchEnd");
    const ball = await cueBallAfter(page, 120);
    assert.ok(ball.x === 66 && ball.y < 65, JSON.stringify(ball));
  }));

/** Starts a game, and lets the moment pass in which another click would make a double one. */
async function startPool(page) {
  await choose(page, "pool");
  await page.click("#screen");
  await page.clock.runFor(600);
}

/** Presses the mouse where it is, and lets go. */
async function clickInPlace(page) {
  const shown = await picture(page);
  await page.mouse.down();
  assert.equal(await picture(page), shown, "the press leaves the line as it is");
  await page.mouse.up();
}

test("an aim by keys outlasts a nudge of the mouse, and a click takes that shot", () =>
  onPage(DESKTOP, async (page) => {
    await startPool(page);
    await moveTo(page, 66, 50);
    await hold(page, "ArrowRight", 1400);
    const aimed = await picture(page);
    await moveTo(page, 66.4, 50);
    assert.equal(await picture(page), aimed);
    await moveTo(page, 66, 60);
    assert.notEqual(await picture(page), aimed, "a real move takes the aim back");

    await hold(page, "ArrowRight", 1400);
    assert.ok((await find(page, AIM_LINE)).top > HEAD_SPOT.y, "the line leads away from the mouse");
    await clickInPlace(page);
    assert.ok((await cueBallAfter(page, 120)).y > HEAD_SPOT.y + 10);
  }));

test("after a shot the line leads to a mouse that has not moved, and the next shot follows it", () =>
  onPage(DESKTOP, async (page) => {
    await startPool(page);
    await moveTo(page, 66, 78);
    await clickInPlace(page);
    const rested = await cueBallAfter(page, 3000);
    const way = Math.sign(78 - rested.y);
    assert.ok(Math.abs(78 - rested.y) > 8 && Math.abs((await power(page)) - 10 - Math.abs(78 - rested.y)) <= 1, JSON.stringify(rested));
    await clickInPlace(page);
    assert.equal(Math.sign((await cueBallAfter(page, 100)).y - rested.y), way);
  }));

test("a scratch is announced for a while", () =>
  onPage(DESKTOP, async (page) => {
    // Below the cue ball, only a message is white.
    const hasMessage = async () => (await find(page, WHITE, 94)).bottom === 109;
    await startPool(page);
    await moveTo(page, 15, 37);
    assert.equal(await hasMessage(), false);
    await clickInPlace(page);
    await page.clock.runFor(1000);
    assert.deepEqual([await hasMessage(), await counters(page)], [true, "pool: SCORE 0, BALLS 15, TRIES 11"]);
    await screenshot(page, "scratch");
    await page.clock.runFor(1000);
    assert.equal(await hasMessage(), false);
  }));
