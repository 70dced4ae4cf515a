// Records the games playing themselves, as the README's picture: node record.js [FILE]. Run ../build.mjs first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";

/** Each scene shows three games side by side. A game has played for `skip` seconds before it is shown. */
const SCENES = [
  [{ name: "breakout", skip: 18 }, { name: "platformer", skip: 0 }, { name: "pool", skip: 0 }],
  [{ name: "pinball", skip: 2 }, { name: "snake", skip: 40 }, { name: "breakout", skip: 75 }],
];
const [SCENE_SECONDS, FRAMES_A_SECOND, SEED] = [7, 25, 1];
const [GAME_WIDTH, GAME_HEIGHT, MARGIN] = [240, 160, 20];
const [WIDTH, HEIGHT] = [3 * (GAME_WIDTH + MARGIN) + MARGIN, GAME_HEIGHT + 2 * MARGIN];
const BACKGROUND = Buffer.of(0x25, 0x2a, 0x4a);

const module = new WebAssembly.Module(readFileSync(join(import.meta.dirname, "../dist/games.wasm")));

/**
 * Starts a game on its autopilot.
 *
 * @param {{ name: string, skip: number }} game
 * @param {number} place Counted from the left.
 * @returns {(frame: Buffer) => void} Plays for the length of one frame, and draws the game in its place there.
 */
function startDemo({ name, skip }, place) {
  let pixels;
  const fill = (left, top, width, height, color) => {
    const channels = Buffer.from([0, 5, 10].map((shift) => Math.round((((color >> shift) & 31) * 255) / 31)));
    const [from, to] = [Math.max(left, 0), Math.min(left + width, GAME_WIDTH)];
    for (let row = Math.max(top, 0); from < to && row < Math.min(top + height, GAME_HEIGHT); row++) {
      const start = (MARGIN + row) * WIDTH + MARGIN + place * (GAME_WIDTH + MARGIN);
      pixels.fill(channels, 3 * (start + from), 3 * (start + to));
    }
  };
  const ignore = () => {};
  const { exports } = new WebAssembly.Instance(module, {
    arcade: { fill, counter: ignore, buttons: (autopilot) => autopilot },
    lab: { clear: ignore, found: ignore, touched: ignore },
  });
  const advance = () => exports[`${name}_advance`](1_000_000 / FRAMES_A_SECOND);
  exports[`${name}_start`](SEED);
  for (let frame = 0; frame < skip * FRAMES_A_SECOND; frame++) advance();
  return (frame) => {
    pixels = frame;
    advance();
    exports[`${name}_draw`]();
  };
}

const frames = SCENES.flatMap((games) => {
  const demos = games.map(startDemo);
  return Array.from({ length: SCENE_SECONDS * FRAMES_A_SECOND }, () => {
    const frame = Buffer.alloc(3 * WIDTH * HEIGHT, BACKGROUND);
    for (const play of demos) play(frame);
    return frame;
  });
});

const file = process.argv[2] ?? join(import.meta.dirname, "../../../docs/images/games.gif");
const raw = { width: WIDTH, height: HEIGHT * frames.length, channels: 3, pageHeight: HEIGHT };
const delay = frames.map(() => 1000 / FRAMES_A_SECOND);
const { size } = await sharp(Buffer.concat(frames), { raw }).gif({ delay, dither: 0 }).toFile(file);
console.log(`Wrote ${file}: ${WIDTH} x ${HEIGHT}, ${frames.length} frames, ${size} bytes`);
