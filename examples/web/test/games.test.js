// Plays the page with real keys, touches and drags, and checks what it then shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, find, onPage, screenshot } from "./browser.js";

const [PADDLE, SNAKE_HEAD, HURT_SNAKE, HERO, FLIPPER] = [0xc0d0f0, 0x48b068, 0xf89050, 0xf85878, 0xf89050];

const counters = (page) => page.getAttribute("#screen", "aria-label");
const choose = (page, name) => page.getByRole("button", { name }).click();
const verdicts = (page) => page.locator("figcaption b").allTextContents();
const sweepDetail = (page) => page.textContent("#sweep figcaption span");

async function hold(page, key, milliseconds) {
  await page.keyboard.down(key);
  await page.clock.runFor(milliseconds);
  await page.keyboard.up(key);
}

async function middleOf(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The screen points at which a drag of a part to (x, y) in the lab starts and ends. */
async function dragPath(page, part, x, y) {
  const from = await middleOf(page, `#sweep [data-part=${part}]`);
  const stage = await page.locator("#sweep svg").boundingBox();
  return [from, { x: stage.x + (x * stage.width) / 320, y: stage.y + (y * stage.width) / 320 }];
}

async function drag(page, part, x, y) {
  const [from, to] = await dragPath(page, part, x, y);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

test("breakout plays itself until a key starts a game, and pauses", () =>
  onPage(DESKTOP, async (page) => {
    await page.clock.runFor(process.env.SCREENSHOTS ? 21_000 : 2000);
    assert.match(await counters(page), /^breakout: SCORE [1-9]/);
    await screenshot(page, "web");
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
    await hold(page, "ArrowUp", 1000);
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

test("the lab follows drags and settings", () =>
  onPage(DESKTOP, async (page) => {
    await page.fill("[name=count]", "2");
    assert.deepEqual(await verdicts(page), ["Tunnelled", "Tunnelled", "Exact hit"]);
    await page.fill("[name=count]", "5");
    await page.locator("#lab").click({ position: { x: 0, y: 0 } });
    await page.evaluate(() => document.querySelector("#lab").scrollIntoView());
    await screenshot(page, "lab");
    // A ball of radius 16 goes from 40 to 240, and meets the wall's face at 187 with its middle at 171.
    await drag(page, "mover", 40, 100);
    await drag(page, "end", 240, 100);
    assert.deepEqual(await verdicts(page), ["Tunnelled", "Caught 9.0 px inside", "Exact hit"]);
    assert.match(await sweepDetail(page), /^time 0\.6[56] · normal \(-1, 0\)$/);
    assert.deepEqual(await page.$eval("#sweep .point", (dot) => [dot.cx.baseVal.value, dot.cy.baseVal.value]), [187, 100]);
    await drag(page, "target", 190, 230);
    assert.deepEqual(await verdicts(page), ["Clear", "Clear", "Clear"]);
    // The radii add up to 56, and the disc is 28 below the path: the normal is at 30 degrees.
    await page.selectOption("[name=target]", "disc");
    await drag(page, "target", 190, 128);
    assert.equal(await sweepDetail(page), "time 0.51 · normal (-0.87, -0.5)");
    await page.selectOption("[name=mover]", "box");
    assert.equal(await sweepDetail(page), "time 0.48 · normal (-0.95, -0.3)");
  }));

test("on a phone two fingers flip, run and jump, and one drags in the lab", () =>
  onPage(PHONE, async (page) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

    await page.getByRole("button", { name: "pinball" }).tap();
    await touch("touchStart", await middleOf(page, "[data-button=left]"), await middleOf(page, "[data-button=right]"));
    await page.clock.runFor(200);
    const flippers = await find(page, FLIPPER);
    assert.deepEqual([flippers.top, flippers.bottom], [124, 141]);
    await touch("touchEnd");
    await screenshot(page, "phone-pinball");

    await page.getByRole("button", { name: "platformer" }).tap();
    const [right, action] = [await middleOf(page, "[data-button=right]"), await middleOf(page, "[data-button=action]")];
    await touch("touchStart", right);
    await page.clock.runFor(50);
    await touch("touchStart", right, action);
    await page.clock.runFor(250);
    await touch("touchEnd");
    await page.clock.runFor(600);
    const hero = await find(page, HERO);
    assert.ok(hero.bottom === 106 && hero.left > 40 && hero.left < 48, JSON.stringify(hero));
    await screenshot(page, "phone");

    const [from, to] = await dragPath(page, "end", 100, 60);
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
    assert.deepEqual(await verdicts(page), ["Clear", "Clear", "Clear"]);
    await screenshot(page, "phone-lab");

    await page.setViewportSize({ width: 780, height: 360 });
    await page.evaluate(() => document.querySelector(".console").scrollIntoView());
    const { height } = await page.locator(".console").boundingBox();
    assert.ok(height <= 360, `on its side, the game and its pad are ${height} high`);
    await screenshot(page, "phone-sideways");
  }));
