// Loads the WebAssembly module, and starts the arcade and the lab on it.
import { arcadeImports, startArcade } from "./arcade.js";
import { showChooser } from "./chooser.js";
import { showCode } from "./highlight.js";
import { labImports, showLab, startLab } from "./lab.js";
import { showNotice } from "./notice.js";

// All that takes up room comes before the download, so that a link to a section lands on it.
showChooser();
showLab();
const example = document.querySelector("#example");
showCode(example, example.textContent);
// Firefox has followed the link before this runs. After a reload or the Back button, the reader's own place stands.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") document.querySelector(":target")?.scrollIntoView();

try {
  const response = await fetch("games.wasm");
  if (!response.ok) throw new Error(`games.wasm gave status ${response.status}`);
  // Not streamed, since some hosts give .wasm files the wrong type.
  const bytes = await response.arrayBuffer();
  const module = await WebAssembly.compile(bytes);
  const instantiate = async () => (await WebAssembly.instantiate(module, { arcade: arcadeImports, lab: labImports })).exports;
  document.querySelector("#size").textContent = `${Math.round(bytes.byteLength / 1000)} KB`;
  // Each has an instance of its own, so a panic in one leaves the other running.
  await startArcade(instantiate);
  startLab(await instantiate());
} catch (error) {
  showNotice("missing", error.message);
  document.querySelector("#lab-notice").textContent = "The lab did not load.";
  document.querySelector("#play").addEventListener("click", () => location.reload());
  throw error;
}
