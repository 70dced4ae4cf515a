// The replay gives the same bits in WebAssembly as everywhere else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url));

test("the replay gives the golden hash", async () => {
  const { instance } = await WebAssembly.instantiate(read("../target/wasm32-unknown-unknown/release/sweepkit_web_replay.wasm"));
  const hash = (instance.exports.replay_hash() >>> 0).toString(16).padStart(8, "0");
  assert.equal(hash, read("../../replay/golden.txt").toString().trim());
});
