// Serves the built page to a test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

/** @returns {Promise<{ server: import("node:child_process").ChildProcess, address: string }>} */
export async function serve() {
  const server = spawn(process.execPath, [join(import.meta.dirname, "../serve.mjs"), "0"], { stdio: ["ignore", "pipe", "inherit"] });
  return { server, address: String(await once(server.stdout, "data")).trim() };
}
