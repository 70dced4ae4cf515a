// Plays pool on the page by keys, by mouse and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { counters } from "./actions.js";
import { DESKTOP, PHONE, find, onPage, screenshot } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const [CUE_BALL, AIM_LINE, METER] = [0xe8e8e0, 0x88b8a0, 0xf89858];
const HEAD_SPOT = { x: 66, y: 88 };
const NEW_GAME = "pool: SCORE 0, BALLS 15, TRIES 12";

/** @type {(page: Page, x: number, y: number) => Promise<Point>} Where a pixel of the game is in the window. */
async function onScreen(page, x, y) {
  const box = await page.locator("#screen").boundingBox();
  return { x: box.x + (x * box.width) / 240, y: box.y + (y * box.height) / 160 };
}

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
    /** @type {(x: number, y: number) => Promise<void>} */
    const moveTo = async (x, y) => page.mouse.move(...Object.values(await onScreen(page, x, y)));
    await page.getByRole("button", { name: "pool" }).click();
    await page.click("#screen");
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT, "the click that starts the game does not strike");

    await moveTo(66, 57.5);
    await page.clock.runFor(50);
    assert.deepEqual([await power(page), (await find(page, AIM_LINE)).top], [40, 37]);
    await page.mouse.down();
    await moveTo(67, 88);
    await page.mouse.up();
    assert.deepEqual(await cueBallAfter(page, 200), HEAD_SPOT, "letting go on the cue ball does not strike");

    await page.mouse.down();
    await moveTo(15, 37);
    await page.mouse.up();
    assert.ok((await cueBallAfter(page, 50)).x < 60);
    assert.deepEqual(await cueBallAfter(page, 400), HEAD_SPOT);
    assert.equal(await counters(page), "pool: SCORE 0, BALLS 15, TRIES 11");

    await page.mouse.down();
    await moveTo(244, 89);
    await page.mouse.up();
    assert.ok((await cueBallAfter(page, 250)).x > 140, "a drag can end outside the canvas");
    await page.clock.runFor(4500);
    assert.notEqual(await counters(page), "pool: SCORE 0, BALLS 15, TRIES 11");
    await moveTo(200, 70);
    await page.clock.runFor(50);
    await screenshot(page, "pool");
  }));

test("in pool a finger aims without scrolling the page, and strikes as it lifts", () =>
  onPage(PHONE, async (page) => {
    const session = await page.context().newCDPSession(page);
    /** @type {(type: string, ...touchPoints: Point[]) => Promise<unknown>} */
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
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
