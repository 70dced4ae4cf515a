// Plays the game that the tutorial ends with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Terminal } from "./tmux.mjs";

test("a serve breaks a brick, and a miss costs a life", async (test) => {
  const terminal = new Terminal(test);
  await terminal.shows(/(▀{5} ){12}[^]*Score 0 {3}Lives 3/);
  terminal.press("Space");
  terminal.press("Left");
  await terminal.shows(/Score [1-9]\d+ {3}Lives 2/);
  terminal.press("q");
  await terminal.shows(/restored, status 0/);
  assert.ok(terminal.isOrdinary());
});
