// The module that is weighed as breakout's rules holds a game that can be played.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const ACTION = 16;

test("a served ball breaks a brick", async () => {
  const path = new URL("../target/wasm32-unknown-unknown/release/sweepkit_web_rules.wasm", import.meta.url);
  const { start, step } = (await WebAssembly.instantiate(readFileSync(path))).instance.exports;
  start(1.75, 1);
  const scores = Array.from({ length: 200 }, () => step(ACTION));
  assert.equal(scores[0], 0);
  assert.ok(scores.at(-1) > 0);
});
