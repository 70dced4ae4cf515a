// Serves dist/ on this machine alone: node serve.mjs [PORT]. Port 0 picks a free one.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const ROOT = join(import.meta.dirname, "dist");
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string} problem */
function fail(problem) {
  console.error(`error: ${problem}`);
  process.exit(1);
}

const port = process.argv[2] ?? "8080";
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`the port is a number up to 65535, not "${port}"`);
if (!existsSync(ROOT)) fail("there is no dist/ yet: run build.mjs first");

const server = createServer(async (request, response) => {
  try {
    // Parsing resolves every "..", so the path stays inside the root.
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(ROOT, path));
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
});
server.on("error", (error) => fail(error.message));
server.listen(Number(port), "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
