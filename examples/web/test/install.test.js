// The page tells a newcomer what the README does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, onPage, screenshot } from "./browser.js";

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
