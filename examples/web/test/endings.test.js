// Each game tells the page when it is over, and starts again on the button that the page names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GAMES } from "../page/games.js";

const [LEFT, ACTION] = [1, 16];
const STEP_MICROSECONDS = 16_667;
const module = new WebAssembly.Module(readFileSync(new URL("../dist/games.wasm", import.meta.url)));

/** @typedef {(step: number, autopilot: number) => number} Player */

/** @type {Player} */
const tapAction = (step) => (step % 120 === 0 ? ACTION : 0);
/** @type {Record<string, Player>} The other games are lost by tapping alone. */
const PLAYERS = { breakout: (step) => LEFT | tapAction(step), platformer: (_, autopilot) => autopilot };

for (const { name } of GAMES) {
  test(`${name} is over in the end, and stays so until the action button`, () => {
    let [player, steps] = [undefined, 0];
    const ignore = () => {};
    const { exports } = new WebAssembly.Instance(module, {
      arcade: { fill: ignore, counter: ignore, buttons: (autopilot) => player(steps++, autopilot) },
      lab: { clear: ignore, found: ignore, touched: ignore },
    });
    /** @type {(next: Player, isOver: boolean, frames: number) => boolean} */
    const reaches = (next, isOver, frames) => {
      player = next;
      for (let frame = 0; frame < frames; frame++) if (Boolean(exports[`${name}_frame`](STEP_MICROSECONDS)) === isOver) return true;
      return false;
    };
    exports[`${name}_start`](1);
    assert.ok(!reaches(() => 0, true, 10), "a new game is not over");
    assert.ok(reaches(PLAYERS[name] ?? tapAction, true, 30_000));
    assert.ok(!reaches(() => 0, false, 200));
    assert.ok(reaches(tapAction, false, 240));
  });
}
