// The page tells a newcomer what the README does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { rendered } from "./actions.js";
import { DESKTOP, PHONE, onPage, screenshot, slowDownload } from "./browser.js";

const README = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");

test("a link leads to the README's install line and first example", () =>
  onPage(DESKTOP, async (page) => {
    await page.getByRole("link", { name: "Install" }).click();
    assert.ok(await page.$eval("#install", (section) => section.getBoundingClientRect().bottom <= innerHeight));
    assert.equal(await page.innerText("#command"), README.match(/^cargo add sweepkit --path \S+/m)[0]);
    assert.equal(await page.innerText("#example"), README.match(/```rust\n(.*?)\n```/s)[1]);
    assert.equal((await page.innerText("#install")).match(/Rust 1\.\d+/)[0], README.match(/Rust 1\.\d+/)[0]);
    await screenshot(page, "install");
  }));

for (const device of [DESKTOP, { viewport: { width: 600, height: 500 } }, PHONE]) {
  for (const fragment of ["#lab", "#install"]) {
    test(`an address with ${fragment} lands on it at ${device.viewport.width} pixels, and the download moves nothing`, () => {
      const { prepare, release } = slowDownload();
      return onPage(device, async (page) => {
        const measure = async () => {
          await rendered(page);
          return page.$eval(fragment, (section) => {
            const { scrollHeight } = document.documentElement;
            const short = Math.min(section.getBoundingClientRect().top, scrollHeight - innerHeight - scrollY);
            return { scrollHeight, hasLanded: Math.abs(short) <= 1 };
          });
        };
        const { scrollHeight } = await measure();
        release();
        await page.waitForSelector("#sweep b");
        assert.deepEqual(await measure(), { scrollHeight, hasLanded: true });
      }, { prepare, fragment, ready: "#notice" });
    });
  }
}
