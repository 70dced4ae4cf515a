// What a reader does on the page, and what they can read there.
import { createHash } from "node:crypto";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

/** @type {(page: Page) => Promise<string>} */
export const counters = (page) => page.getAttribute("#screen", "aria-label");

export const [DEMO, PAUSED] = ["Demo Click to play", "Paused Click or press P to go on"];

/** @type {(page: Page) => Promise<string>} The words that show over the picture. */
export const notice = async (page) => (await page.innerText("#notice")).replace(/\s+/g, " ").trim();

/** @type {(page: Page) => Promise<string[]>} */
export const verdicts = (page) => page.locator("figcaption b").allTextContents();

/** @type {(page: Page, name: string) => Promise<void>} */
export const choose = (page, name) => page.getByRole("button", { name }).click();

/** @type {(page: Page, key: string, milliseconds: number) => Promise<void>} */
export async function hold(page, key, milliseconds) {
  await page.keyboard.down(key);
  await page.clock.runFor(milliseconds);
  await page.keyboard.up(key);
}

/** @type {(page: Page, selector: string) => Promise<Point>} */
export async function middleOf(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(page: Page) => Promise<(type: string, ...points: Point[]) => Promise<unknown>>} */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await rendered(page);
  };
}

/** @type {(page: Page) => Promise<unknown>} Waits for a real frame, in which Chromium hands over moves and new sizes. */
export const rendered = (page) =>
  page.evaluate(() => new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  }));

/** @type {(page: Page) => Promise<string>} Every pixel of the game, a moment from now. */
export async function picture(page) {
  await page.clock.runFor(50);
  return createHash("sha256").update(await page.$eval("#screen", (screen) => screen.toDataURL())).digest("hex");
}

/** @type {(page: Page, part: string, x: number, y: number) => Promise<Point[]>} Where a drag to (x, y) in the lab starts and ends. */
export async function dragPath(page, part, x, y) {
  const from = await middleOf(page, `#sweep [data-part=${part}]`);
  const to = await page.$eval("#sweep svg", (stage, [x, y]) => new DOMPoint(x, y).matrixTransform(stage.getScreenCTM()).toJSON(), [x, y]);
  return [from, { x: to.x, y: to.y }];
}

/** @type {(page: Page, part: string, x: number, y: number) => Promise<void>} */
export async function drag(page, part, x, y) {
  const [from, to] = await dragPath(page, part, x, y);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

/** @type {(page: Page, condition: () => boolean) => Promise<void>} Waits in real time, since the page's own clock is stopped. */
export async function until(page, condition) {
  const deadline = Date.now() + 30_000;
  while (!(await page.evaluate(condition))) {
    if (Date.now() > deadline) throw new Error(`never true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
