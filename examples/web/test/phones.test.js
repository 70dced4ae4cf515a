// Plays by touch, and checks that the page fits small screens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../page/games.js";
import { dragPath, fingers, middleOf, notice, rendered, until, verdicts } from "./actions.js";
import { PHONE, find, onPage, screenshot } from "./browser.js";

const [HERO, FLIPPER] = [0xf85878, 0xf89050];

const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

test("on a phone two fingers flip, run and jump, and one drags in the lab", () =>
  onPage(PHONE, async (page) => {
    const touch = await fingers(page);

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
  }));

for (const [width, height] of [[844, 390], [667, 331], [320, 568], [390, 844]]) {
  test(`at ${width} x ${height} the whole game shows, and the page scrolls`, () =>
    onPage({ ...PHONE, viewport: { width, height } }, async (page) => {
      const assertInWindow = async (selector) => {
        for (const box of await boxes(page, selector)) {
          assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `${selector}: ${JSON.stringify(box)}`);
        }
      };
      if (width > height) await assertInWindow(".console");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      const tabs = await page.$$eval("#games button", (all) => all.map((tab) => [tab.offsetTop, tab.scrollWidth <= tab.clientWidth]));
      assert.deepEqual(tabs, Array(5).fill([tabs[0][0], true]), "five whole tabs in one row");
      for (const card of await boxes(page, "figure")) assert.ok(card.height <= height, `a card is ${card.height} high`);

      // Pool has the longest hint, and keeps fingers on its picture from scrolling.
      await page.getByRole("button", { name: "pool" }).tap();
      assert.equal(await notice(page), "Demo Tap to play");
      await page.tap("#screen");
      await page.clock.runFor(50);
      await assertInWindow(".console, .console button, #screen");
      const [picture] = await boxes(page, "#screen");
      assert.ok(picture.width >= 280 && Math.abs(picture.width / picture.height - 1.5) < 0.01, JSON.stringify(picture));
      assert.deepEqual((await boxes(page, ".console button")).filter((button) => overlap(button, picture)), []);
      await screenshot(page, `phone-${width}x${height}`);

      // The swipe starts in the pad's own area, just under its action button.
      const [action] = await boxes(page, "[data-button=action]");
      const [x, y] = [action.left + action.width / 2, action.bottom + 22];
      const touch = await fingers(page);
      await page.evaluate(() => (window.scrolledBefore = scrollY));
      await touch("touchStart", { x, y });
      for (const rise of [30, 60, 120]) await touch("touchMove", { x, y: y - rise });
      await touch("touchEnd");
      await until(page, () => scrollY > window.scrolledBefore);
    }));
}

for (const sizes of [[[667, 331], [375, 553]], [[390, 664], [844, 340]]]) {
  const [first, second] = sizes.map(([width, height]) => ({ width, height }));
  test(`each game and its pad stay in view as a phone turns between ${sizes.map((size) => size.join(" x ")).join(" and ")}`, () =>
    onPage({ ...PHONE, viewport: first }, async (page) => {
      for (const { name } of GAMES) {
        await page.getByRole("button", { name }).tap();
        await page.tap("#screen");
        await page.clock.runFor(600);
        for (const size of [second, first]) {
          await page.setViewportSize(size);
          await rendered(page);
          await page.clock.runFor(50);
          const hidden = (await boxes(page, "#screen, .console button")).filter(({ top, bottom }) => top < 0 || bottom > size.height);
          assert.deepEqual([hidden, await notice(page)], [[], ""], `${name} at ${size.width}`);
          await screenshot(page, `turned-${name}-${size.width}`);
        }
      }
      // A reader who has left the game is not taken back to it.
      await page.evaluate(() => document.querySelector("#install").scrollIntoView());
      await page.clock.runFor(50);
      await page.setViewportSize(second);
      await rendered(page);
      await page.clock.runFor(50);
      assert.ok((await boxes(page, ".console"))[0].bottom < 0);
    }));
}
