// What the checks share. Each runs in a copy of its starter, with the README's command in README_COMMAND.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

export const COMMAND = process.env.README_COMMAND;

/**
 * Waits until `look` gives something truthy, and returns that. The limit allows for a first build on a busy machine.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} look
 * @param {() => string} [describe] Says what was there instead.
 * @returns {Promise<T>}
 */
export async function until(what, look, describe = () => "") {
  for (const limit = Date.now() + 120_000; Date.now() < limit; await setTimeout(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}\n${describe()}`);
}

/**
 * Makes the game panic at the start of one of its methods, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {string} method
 */
export function plantPanic(test, method) {
  const source = readFileSync("src/game.rs", "utf8");
  const planted = source.replace(new RegExp(`pub fn ${method}\\(.*`), '$& assert!(std::hint::black_box(false), "planted");');
  assert.notEqual(planted, source);
  writeFileSync("src/game.rs", planted);
  test.after(() => writeFileSync("src/game.rs", source));
}
