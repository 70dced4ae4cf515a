// Plays the macroquad starter on a virtual screen, and gives it the same room in each of the ways that Tiled saves one.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { COMMAND, until } from "./support.mjs";

const [MAP, TILESET] = ["room.tmx", "tiles.tsx"].map((name) => readFileSync(`maps/${name}`, "utf8"));
const [CRATE, PLATE, OUTLINE] = [0xb07838, 0x30a050, 0xffff00];

/**
 * How many pixels of the virtual screen have a colour.
 * @param {number} color
 * @returns {number}
 */
function pixelsOf(color) {
  const screen = readFileSync("Xvfb_screen0").subarray(-800 * 600 * 4);
  let count = 0;
  for (let place = 0; place < screen.length; place += 4) count += Number(screen.readUIntLE(place, 3) === color);
  return count;
}

test("the keys show outlines, push the crate onto the plate, start again and quit", async (test) => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24", "-fbdir", "."]);
  test.after(() => screen.kill());
  const env = { ...process.env, DISPLAY: `:${String(await once(screen.stdout, "data")).trim()}` };
  const game = spawn(COMMAND, { shell: true, env, stdio: "inherit" });
  const keys = (...words) => execFileSync("xdotool", words, { env });
  await until("the room", () => pixelsOf(CRATE) > 1000 && pixelsOf(PLATE) > 1500);
  assert.equal(pixelsOf(OUTLINE), 0);
  keys("key", "o");
  await until("the outlines", () => pixelsOf(OUTLINE) > 3000);
  keys("key", "o", "keydown", "Right");
  await until("the crate to cover some of the plate", () => pixelsOf(PLATE) < 1200);
  keys("keyup", "Right", "key", "r");
  await until("a new game", () => pixelsOf(PLATE) > 1500);
  keys("key", "Escape");
  assert.deepEqual(await once(game, "exit"), [0, null]);
});

test("every way of saving the room gives the same game", () => {
  const numbers = MAP.match(/csv">([^<]*)/)[1].split(",").map(Number);
  const packers = { "": (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: (input) => execFileSync("zstd", { input }) };
  const encodings = [['encoding="csv"', (cells) => cells.join(",")]].concat(
    Object.entries(packers).map(([name, pack]) => [
      `encoding="base64"${name && ` compression="${name}"`}`,
      (cells) => pack(Buffer.from(Uint32Array.from(cells).buffer)).toString("base64"),
    ]),
  );
  const chunkAt = (left) =>
    Array.from({ length: 256 }, (_, index) => (left + (index % 16) < 18 && numbers[(index >> 4) * 18 + left + (index % 16)]) || 0);
  const maps = encodings.flatMap(([attributes, encode]) => {
    const withData = (data) => MAP.replace(/<data[^]*<\/data>/, `<data ${attributes}>\n${data}\n</data>`);
    const chunks = [16, 0].map((left) => `<chunk x="${left}" y="0" width="16" height="16">${encode(chunkAt(left))}</chunk>`);
    return [withData(encode(numbers)), withData(chunks.join("")).replace('infinite="0"', 'infinite="1"')];
  });
  const inside = TILESET.replace(/<\?xml.*\n<tileset/, '<tileset firstgid="1"');
  maps.push(...maps.map((map) => map.replace(/<tileset.*/, inside)));
  maps.push(`\uFEFF${MAP.replaceAll("\n", "\r\n")}`, MAP.replace(/<layer[^]*<\/layer>/, '<group id="9">$&</group>'));
  // A hand does not draw on whole pixels, and may go round the other way.
  maps.push(MAP.replace(/<tileset.*/, inside.replace("0,0 16,-16 16,0", "15.8,0.1 16.2,-15.9 0.1,0")));
  mkdirSync("maps/saved", { recursive: true });
  writeFileSync("maps/saved/tiles.tsx", TILESET);
  maps.forEach((map, index) => writeFileSync(`maps/saved/${index}.tmx`, map));
  appendFileSync("src/game.rs", readFileSync(new URL("macroquad_tests.rs", import.meta.url)));
  execFileSync("cargo", ["test", "--quiet"], { stdio: "inherit", env: { ...process.env, SAVED_MAPS: String(maps.length) } });
});

test("a map that cannot be played gets a message that names the cause", () => {
  const withTiles = (from, to) => MAP.replace(/<tileset.*/, TILESET.replace(/<\?xml.*\n<tileset/, '<tileset firstgid="1"').replace(from, to));
  for (const [map, message] of [
    [null, /Could not open 'maps\/bad.tmx'/],
    ["", /no good \.tmx map/],
    ['{"type":"map"}', /no good \.tmx map/],
    [MAP.slice(0, 600), /no good \.tmx map/],
    [MAP.replace("tiles.tsx", "gone.tsx"), /Could not open 'maps\/gone.tsx'/],
    [MAP.replace(/csv">\n1,/, 'csv">\n'), /layer `walls` has too few cells/],
    [MAP.replace(/csv">\n1,/, 'csv">\n77,'), /tile 76 of `tiles`, at column 0 and row 0, is not in that tileset/],
    [MAP.replace("orthogonal", "isometric"), /isometric, and must be orthogonal/],
    [MAP.replace('"hero"', '"nobody"'), /no object named `hero`/],
    [withTiles("0,0 16,-16 16,0", "0,0 8,-4 16,-16 16,0"), /tile 1 of `tiles`, .* has a polygon that is neither/],
    [withTiles("0,0 16,-16 16,0", "0,0 0,-8 8,-8 8,-16 16,-16 16,0"), /tile 1 of `tiles`, .* has a polygon that is neither/],
    [withTiles('width="12" height="12"', 'width="12" height="6"'), /tile 3 of `tiles`, .* not a circle/],
  ]) {
    if (map !== null) writeFileSync("maps/bad.tmx", map);
    const { status, stderr } = spawnSync(`${COMMAND} maps/bad.tmx`, { shell: true, encoding: "utf8" });
    assert.match(stderr, message);
    assert.equal(status, 1);
  }
});
