// Runs the chosen game on the canvas. It plays itself until the first press.
import { GAMES } from "./games.js";
import { listen, nextButtons } from "./input.js";
import { followPointer } from "./pointer.js";

/** In milliseconds. A longer gap between frames is a stall, and is not played. */
const LONGEST_FRAME = 100;
const ACTION_LABELS = { demo: "Play", playing: "Pause", paused: "Resume" };

const screen = document.querySelector("#screen");
const context = screen.getContext("2d", { alpha: false });
const playButton = document.querySelector("#play");
const decoder = new TextDecoder();

/** @type {WebAssembly.Exports} */
let wasm;
let game = GAMES[0];
/** @type {"demo" | "playing" | "paused"} */
let mode = "demo";
/** @type {string[]} */
let counters = [];

/** What src/arcade.rs calls. */
export const arcadeImports = {
  /** @type {(left: number, top: number, width: number, height: number, color: number) => void} */
  fill(left, top, width, height, color) {
    const channel = (shift) => Math.round((((color >> shift) & 31) * 255) / 31);
    context.fillStyle = `rgb(${channel(0)},${channel(5)},${channel(10)})`;
    context.fillRect(left, top, width, height);
  },
  /** @type {(label: number, length: number, value: number) => void} */
  counter(label, length, value) {
    counters.push(`${decoder.decode(new Uint8Array(wasm.memory.buffer, label, length))} ${value >>> 0}`);
  },
  /** @type {(autopilot: number) => number} */
  buttons: (autopilot) => (mode === "demo" ? autopilot : nextButtons()),
};

/** @returns {boolean} */
const takesPointer = () => mode === "playing" && Boolean(game.pointer);

/** @param {typeof mode} next */
function setMode(next) {
  if (next === "demo" || mode === "demo") wasm[`${game.name}_start`](Date.now() % 2 ** 32);
  mode = next;
  playButton.textContent = ACTION_LABELS[mode];
  screen.classList.toggle("pointed", takesPointer());
}

/** @param {import("./games.js").Game} chosen */
function choose(chosen) {
  game = chosen;
  for (const tab of document.querySelector("#games").children) tab.ariaPressed = tab.textContent === game.name;
  const usesPad = matchMedia("(pointer: coarse)").matches;
  const keys = usesPad ? game.keys.replace("space", "A") : game.keys;
  document.querySelector("#hint").textContent = game.pointer ? `${keys} · ${game.pointer}` : keys;
  document.querySelector("#about").textContent = game.about;
  // Splitting on a group puts keywords, types and method names at the odd places.
  const pieces = game.code.split(/(\b(?:let|mut|while|if|else|match|for|in|[A-Z]\w*)\b|(?<=\.)\w+(?=[(:]))/);
  document.querySelector("#code").replaceChildren(
    ...pieces.map((text, index) => {
      const tag = /^[A-Z]/.test(text) ? "b" : pieces[index - 1]?.endsWith(".") ? "em" : "i";
      return index % 2 ? Object.assign(document.createElement(tag), { textContent: text }) : text;
    }),
  );
  setMode("demo");
}

function isInView() {
  const { top, bottom } = screen.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @param {number} milliseconds */
function frame(milliseconds) {
  counters = [];
  wasm[`${game.name}_frame`](Math.round(milliseconds * 1000));
  const label = `${game.name}: ${counters.join(", ")}`;
  if (screen.ariaLabel !== label) screen.ariaLabel = label;
}

/** @param {WebAssembly.Exports} exports */
export function startArcade(exports) {
  wasm = exports;
  /** @type {(action: () => void) => () => void} Afterwards, space is the game's and not the button's. */
  const thenFocus = (action) => () => {
    action();
    screen.focus({ preventScroll: true });
  };
  for (const each of GAMES) {
    const tab = Object.assign(document.createElement("button"), { type: "button", textContent: each.name });
    tab.addEventListener("click", thenFocus(() => choose(each)));
    document.querySelector("#games").append(tab);
  }
  const toggle = () => setMode(mode === "playing" ? "paused" : "playing");
  playButton.addEventListener("click", thenFocus(toggle));
  screen.addEventListener("click", () => setMode("playing"));
  addEventListener("keydown", (event) => event.key === "p" && !event.repeat && toggle());
  addEventListener("blur", () => mode === "playing" && setMode("paused"));
  listen(isInView, () => setMode("playing"));
  followPointer(screen, takesPointer, (x, y, isReleased) => wasm[`${game.name}_point`](x, y, isReleased));
  choose(game);

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let lastTime = performance.now();
  requestAnimationFrame(function onFrame(time) {
    const isStill = mode === "paused" || (mode === "demo" && reducedMotion.matches);
    if (isInView()) frame(isStill ? 0 : Math.max(0, Math.min(time - lastTime, LONGEST_FRAME)));
    lastTime = time;
    requestAnimationFrame(onFrame);
  });
}
