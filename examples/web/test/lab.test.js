// Moves the parts of the lab, and reads its verdicts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, verdicts } from "./actions.js";
import { DESKTOP, onPage, screenshot } from "./browser.js";

const sweepDetail = (page) => page.textContent("#sweep figcaption span");
const places = (page) => page.$$eval("#sweep [data-part]", (handles) => handles.map(({ ariaLabel }) => ariaLabel.split(" at ")[1]));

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

test("a mover that starts inside has not tunnelled, and no depth reads as zero", () =>
  onPage(DESKTOP, async (page) => {
    await drag(page, "mover", 178, 125);
    for (const x of [50, 180, 300]) {
      await drag(page, "end", x, 125);
      assert.deepEqual(await verdicts(page), Array(3).fill("Started inside"), `towards ${x}`);
      assert.equal(await sweepDetail(page), "7.0 px deep · normal (-1, 0)");
    }
    // The 17th of 24 parts of 185 pixels ends a 24th of a pixel inside.
    await drag(page, "mover", 40, 125);
    await drag(page, "end", 225, 125);
    await page.fill("[name=count]", "24");
    assert.deepEqual(await verdicts(page), ["Tunnelled", "Caught under 0.1 px inside", "Exact hit"]);
    // This motion ends in contact, which is a miss. Only rounding can take its parts any further.
    await drag(page, "end", 171, 125);
    await page.fill("[name=count]", "15");
    assert.deepEqual(await verdicts(page), ["Clear", "False hit", "Clear"]);
  }));

test("each part can be grabbed when it is near or under another", () =>
  onPage(DESKTOP, async (page) => {
    for (const x of [60, 40]) {
      await drag(page, "end", x, 190);
      await drag(page, "end", 100, 60);
      assert.deepEqual(await places(page), ["40, 190", "100, 60", "190, 125"], `the ring at ${x}`);
    }
    await drag(page, "end", 55, 190);
    await drag(page, "mover", 170, 125);
    await drag(page, "target", 250, 125);
    assert.deepEqual(await places(page), ["170, 125", "55, 190", "250, 125"]);
  }));

test("Tab reaches the lab's parts, and the arrow keys move them", () =>
  onPage(DESKTOP, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.dataset.part);
    for (let presses = 0; presses < 20 && !(await focused()); presses++) await page.keyboard.press("Tab");
    assert.equal(await focused(), "mover");
    for (const key of ["ArrowRight", "Shift+ArrowUp", "Tab", "ArrowDown", "Tab", "ArrowLeft"]) await page.keyboard.press(key);
    assert.deepEqual(await places(page), ["45, 189", "280, 65", "185, 125"]);
  }));

test("a mover that starts inside has one depth in every panel", () =>
  onPage(DESKTOP, async (page) => {
    // The ball's edge is at 161 and the block's face at 155. The first sub-step goes 30 further, and the whole step ends inside.
    await page.selectOption("[name=target]", "block");
    await drag(page, "mover", 145, 125);
    const depths = async () => (await page.locator("figcaption span").allTextContents()).map((detail) => detail.match(/^(\S+) px deep/)?.[1]);
    await drag(page, "end", 295, 125);
    assert.deepEqual(await depths(), [undefined, "6.0", "6.0"]);
    await screenshot(page, "lab-inside");
    await drag(page, "end", 200, 125);
    assert.deepEqual(await depths(), ["6.0", "6.0", "6.0"]);
  }));

test("the normal's arrow is whole at every edge", () =>
  onPage(DESKTOP, async (page) => {
    await page.selectOption("[name=target]", "disc");
    for (const [mover, target] of [[[16, 125], [76, 125]], [[304, 125], [244, 125]], [[160, 16], [160, 76]], [[160, 234], [160, 174]], [[16, 16], [60, 60]]]) {
      await drag(page, "target", ...target);
      await drag(page, "mover", ...mover);
      await drag(page, "end", ...target.map((part, axis) => 2 * part - mover[axis]));
      const stage = await page.locator("#sweep svg").boundingBox();
      const arrow = await page.$eval("#sweep .normal", (path) => path.getBoundingClientRect().toJSON());
      const isWhole = arrow.left > stage.x && arrow.right < stage.x + stage.width && arrow.top > stage.y && arrow.bottom < stage.y + stage.height;
      assert.ok(isWhole && Math.hypot(arrow.width, arrow.height) > 52, `from ${mover}: ${JSON.stringify(arrow)}`);
      await screenshot(page.locator(".panels"), `lab-arrow-${mover.join("-")}`);
    }
  }));
