// Gives the game its input and a canvas. SIZE is the width and height of the table in game.rs.
const SIZE = 360;
const [canvas, status] = document.querySelectorAll("canvas, p");
const context = canvas.getContext("2d");
context.scale(canvas.width / SIZE, canvas.height / SIZE);

const keys = new Set();
let pointer = [NaN, NaN];
onkeydown = (event) => { if (event.key.startsWith("Arrow") && !event.altKey) keys.add(event.key), event.preventDefault(); };
onkeyup = (event) => keys.delete(event.key);
onblur = () => keys.clear();
canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointerleave = (event) => {
  const isHeld = event.buttons && event.type !== "pointerleave";
  pointer = [event.offsetX, event.offsetY].map((offset) => (isHeld ? (offset * SIZE) / canvas.clientWidth : NaN));
};

let game;
const page = {
  /** @type {(x: number, y: number, radius: number, color: number) => void} */
  draw_circle(x, y, radius, color) {
    context.fillStyle = `#${color.toString(16).padStart(6, "0")}`;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  },
  /** @type {(address: number, length: number) => void} */
  show_text(address, length) {
    status.textContent = new TextDecoder().decode(new Uint8Array(game.memory.buffer, address, length));
  },
};

try {
  const response = await fetch("game.wasm");
  if (!response.ok) throw new Error(`game.wasm gave status ${response.status}`);
  game = (await WebAssembly.instantiate(await response.arrayBuffer(), { page })).instance.exports;
  game.start();
  for (let last = await new Promise(requestAnimationFrame), now; ; last = now) {
    now = await new Promise(requestAnimationFrame);
    context.clearRect(0, 0, SIZE, SIZE);
    const steering = [keys.has("ArrowRight") - keys.has("ArrowLeft"), keys.has("ArrowDown") - keys.has("ArrowUp")];
    game.frame(now - last, ...steering, ...pointer);
  }
} catch (error) {
  status.textContent = game ? `The game stopped: ${status.textContent}` : `The game could not load: ${error.message}`;
  throw error;
}
