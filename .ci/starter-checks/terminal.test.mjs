// Plays the terminal starter.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { COMMAND, plantPanic } from "./support.mjs";
import { Terminal } from "./tmux.mjs";

test("the keys move the paddle and serve, and Q gives the terminal back", async (test) => {
  const terminal = new Terminal(test);
  await terminal.shows(/^█ {32}▀{14} {32}█\nScore 0/m);
  assert.ok(!terminal.isOrdinary());
  terminal.press("Left");
  await terminal.shows(/^█▀{14} {64}█\nScore 0/m);
  terminal.press("Space");
  // Until the ball flies, there is nothing between the walls this far above the score.
  await terminal.shows(/^█ +▀{1,2} +█\n(.*\n){4,}Score/m);
  terminal.press("Right");
  await terminal.shows(/^█ {64}▀{14}█\nScore/m);
  terminal.tmux("resize-window", "-x", "60");
  await terminal.shows(/Make the window larger/);
  terminal.press("q");
  await terminal.shows(/restored, status 0/);
  assert.ok(terminal.isOrdinary());
});

test("with NO_COLOR, the walls, the ball and the paddle all show", async (test) => {
  const terminal = new Terminal(test, { hasColor: false });
  const rows = ["█▀{78}█", "(█ {78}█\n){19}█ {38}▄▄ {38}█", "█ {32}▄{6}██▄{6} {32}█", "█ {32}▀{14} {32}█", "Score 0"];
  await terminal.shows(new RegExp(`^${rows.join("\n")}`));
  assert.doesNotMatch(terminal.tmux("capture-pane", "-p", "-e"), /\x1b\[[34]8;/, "it must use no colours");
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
