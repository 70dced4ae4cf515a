// Prints the table in WebAssembly: node run.mjs queries.wasm. `SEED` picks other questions.

import { readFile } from "node:fs/promises";

/** @type {(start: number, length: number) => void} */
const printLine = (start, length) => console.log(Buffer.from(instance.exports.memory.buffer, start, length).toString());
const host = { milliseconds: () => performance.now(), print_line: printLine };
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]), { host });
instance.exports.print_table(Number(process.env.SEED ?? 1));
