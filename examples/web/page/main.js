// Loads the WebAssembly module, and starts the arcade and the lab on it.
import { arcadeImports, startArcade } from "./arcade.js";
import { labImports, startLab } from "./lab.js";

try {
  const response = await fetch("games.wasm");
  if (!response.ok) throw new Error(`games.wasm gave status ${response.status}`);
  // Not streamed, since some hosts give .wasm files the wrong type.
  const bytes = await response.arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { arcade: arcadeImports, lab: labImports });
  document.querySelector("#size").textContent = `${Math.round(bytes.byteLength / 1000)} KB`;
  startArcade(instance.exports);
  startLab(instance.exports);
} catch (error) {
  Object.assign(document.querySelector("#problem"), { hidden: false, textContent: `The games did not load: ${error.message}` });
  throw error;
}
