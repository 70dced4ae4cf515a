// Plays the page in Firefox, in real time. Playwright drives only its own build of Firefox, so this uses Puppeteer.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { GAMES } from "../page/games.js";
import { DEMO, PAUSED } from "./actions.js";
import { serve } from "./server.js";

let server, address, browser;

before(async () => {
  ({ server, address } = await serve());
  const executablePath = execSync("command -v firefox-esr").toString().trim();
  browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 720 } });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** Runs `visit` on a fresh page, and fails on any error or warning in the console. */
async function onPage(fragment, visit) {
  const page = await browser.newPage();
  const problems = [];
  page.on("console", (message) => ["error", "warn"].includes(message.type()) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  try {
    await page.goto(address + fragment);
    await page.waitForSelector("#sweep b");
    await visit(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

const notice = (page) => page.$eval("#notice", (notice) => notice.innerText.replace(/\s+/g, " ").trim());
const verdicts = (page) => page.$$eval("figcaption b", (titles) => titles.map((title) => title.textContent));
const choose = (page, name) => page.click(`#games ::-p-text(${name})`);
const untilCounters = (page, pattern) =>
  page.waitForFunction((source) => new RegExp(source).test(document.querySelector("#screen").ariaLabel), {}, pattern.source);

test("in Firefox each game shows its demo, starts, pauses and waits", () =>
  onPage("", async (page) => {
    for (const { name } of GAMES) {
      await choose(page, name);
      await untilCounters(page, new RegExp(`^${name}:`));
      assert.equal(await notice(page), DEMO, name);
      const shown = await page.$eval("#screen", (screen) => screen.toDataURL());
      await page.waitForFunction((shown) => document.querySelector("#screen").toDataURL() !== shown, {}, shown);
      await page.keyboard.press(" ");
      await untilCounters(page, /SCORE 0,/);
      assert.equal(await notice(page), "", name);
      await page.keyboard.press("p");
      assert.equal(await notice(page), PAUSED, name);
    }
    await choose(page, "breakout");
    assert.equal(await notice(page), PAUSED);
    await page.click("#screen");
    await page.keyboard.press(" ");
    await untilCounters(page, /^breakout: SCORE [1-9]/);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "firefox.png") });
  }));

test("in Firefox a mouse starts pool with a double click, and then pots the cue ball", () =>
  onPage("", async (page) => {
    await choose(page, "pool");
    await page.click("#screen", { count: 2 });
    const { x, y, width, height } = await (await page.$("#screen")).boundingBox();
    await page.mouse.click(x + (15 * width) / 240, y + (37 * height) / 160);
    await untilCounters(page, /TRIES 11/);
    assert.equal(await page.$eval("#screen", (screen) => screen.ariaLabel), "pool: SCORE 0, BALLS 15, TRIES 11");
  }));

for (const fragment of ["#lab", "#install"]) {
  test(`in Firefox an address with ${fragment} lands on it`, () =>
    onPage(fragment, async (page) => {
      const short = await page.$eval(fragment, (section) =>
        Math.min(section.getBoundingClientRect().top, document.documentElement.scrollHeight - innerHeight - scrollY));
      assert.ok(Math.abs(short) <= 1, `${short} pixels short`);
    }));
}

test("in Firefox the lab follows a drag", () =>
  onPage("#lab", async (page) => {
    assert.match((await verdicts(page)).join(), /^Tunnelled,Caught .* inside,Exact hit$/);
    const { x, y, width, height } = await (await page.$("#sweep [data-part=end]")).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x - 200, y);
    await page.mouse.up();
    assert.deepEqual(await verdicts(page), ["Clear", "Clear", "Clear"]);
  }));
