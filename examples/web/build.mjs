// Builds the page into dist/, a static folder that any web server can serve.
import { spawnSync } from "node:child_process";
import { cpSync, rmSync, statSync } from "node:fs";

process.chdir(import.meta.dirname);
const cargo = spawnSync("cargo", ["build", "--release", "--target-dir", "target"], { stdio: "inherit" });
if (cargo.status !== 0) {
  console.error(cargo.error ? `error: cannot run cargo: ${cargo.error.message}` : "error: the build failed");
  process.exit(1);
}
rmSync("dist", { recursive: true, force: true });
cpSync("page", "dist", { recursive: true });
cpSync("target/wasm32-unknown-unknown/release/sweepkit_web.wasm", "dist/games.wasm");
console.log(`Built ${process.cwd()}/dist; games.wasm is ${statSync("dist/games.wasm").size} bytes`);
