// Builds the game into the folder `page`, and serves that folder.
import { spawnSync } from "node:child_process";
import { copyFile, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const { ADDRESS = "localhost", PORT = 8000 } = process.env;

const build = "cargo build --release --target wasm32-unknown-unknown --target-dir target";
if (spawnSync(build, { shell: true, stdio: "inherit" }).status !== 0) process.exit(1);
await copyFile("target/wasm32-unknown-unknown/release/game.wasm", "page/game.wasm");

const server = createServer(async (request, response) => {
  const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
  const file = path.includes("..") ? null : await readFile(join("page", path)).catch(() => null);
  response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(file);
}).listen(PORT, ADDRESS, () => console.log(`Play at http://${ADDRESS}:${server.address().port}/ (Ctrl+C stops)`));
