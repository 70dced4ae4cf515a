// Plays the terminal starter.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { COMMAND, plantPanic } from "./support.mjs";
import { Terminal } from "./tmux.mjs";

test("the keys move the paddle and serve, and Q gives the terminal back", async (test) => {
  const terminal = new Terminal(test);
  await terminal.shows(/^ {33}▀{14} *\nScore 0/m);
  assert.ok(!terminal.isOrdinary());
  terminal.press("Left");
  await terminal.shows(/^ ▀{14} *\nScore 0/m);
  terminal.press("Space");
  // The paddle's is the only row with half blocks between the top wall and the score, until the ball flies.
  await terminal.shows(/^ +▀{1,2} *\n(.*\n){4,}Score/m);
  terminal.press("Right");
  await terminal.shows(/^ {65}▀{14} *\nScore/m);
  terminal.tmux("resize-window", "-x", "60");
  await terminal.shows(/Make the window larger/);
  terminal.press("q");
  await terminal.shows(/restored, status 0/);
  assert.ok(terminal.isOrdinary());
});

test("with no terminal, it says so", () => {
  const { status, stderr } = spawnSync(COMMAND, { shell: true, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /needs a terminal/);
});

test("a panic gives the terminal back, and its message can be read", async (test) => {
  plantPanic(test, "serve");
  const terminal = new Terminal(test);
  await terminal.shows(/Score 0/);
  terminal.press("Space");
  await terminal.shows(/^planted$[^]*restored, status 101/m);
  assert.ok(terminal.isOrdinary());
});
