// Follows the tutorial's own sentences in the copy of the terminal starter that is the current folder.
//   node follow-tutorial.mjs TUTORIAL
// The game must compile after each section. A snippet that no sentence introduces is an error.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const GAME = "src/game.rs";
const EDIT = /(Add this below|Replace|Delete) the line that starts with `([^`]+)`(?:\.|:\n\n```rust\n(.*?)\n```)/gs;

const lines = readFileSync(GAME, "utf8").split("\n");
for (const section of readFileSync(process.argv[2], "utf8").split(/^## /m)) {
  const title = section.split("\n")[0];
  const edits = [...section.matchAll(EDIT)];
  assert.doesNotMatch(section.replace(EDIT, ""), /```rust|starts\s+with/, `"${title}" has an edit that cannot be followed`);
  for (const [, verb, start, snippet] of edits) {
    const places = [...lines.keys()].filter((index) => lines[index].trimStart().startsWith(start));
    assert.equal(places.length, 1, `"${title}": exactly one line must start with ${start}`);
    const kept = verb === "Add this below" ? [lines[places[0]]] : [];
    lines.splice(places[0], 1, ...kept, ...(snippet?.split("\n") ?? []));
  }
  if (edits.length === 0) continue;
  console.log(`${title}: ${edits.length} edits`);
  writeFileSync(GAME, lines.join("\n"));
  execSync("cargo clippy --quiet -- -D warnings", { stdio: "inherit" });
}
