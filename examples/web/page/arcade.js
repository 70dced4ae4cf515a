// Runs the chosen game on the canvas. It plays itself until the player takes over.
import { GAMES } from "./games.js";
import { showCode } from "./highlight.js";
import { forgetPresses, listen, nextButtons } from "./input.js";
import { showNotice, usesPad } from "./notice.js";
import { followPointer } from "./pointer.js";
import { shareInView } from "./view.js";

/** In milliseconds. A longer gap between frames is a stall, and is not played. */
const LONGEST_FRAME = 100;
/** With less of the picture than this in the window, a game waits and leaves the keys to the page. */
const LEAST_IN_VIEW = 0.5;

const cabinet = document.querySelector(".console");
const tabs = document.querySelector("#games");
const screen = document.querySelector("#screen");
const context = screen.getContext("2d", { alpha: false });
const decoder = new TextDecoder();

/** @type {() => Promise<WebAssembly.Exports>} */
let instantiate;
/** @type {WebAssembly.Exports | undefined} Missing from a crash until the next instance is ready. */
let wasm;
let game = GAMES[0];
/** @type {"demo" | "playing" | "paused" | "crashed"} */
let mode = "demo";
let isOver = false;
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

/** @param {string} [cause] Of a crash. */
function showMode(cause) {
  showNotice(mode === "playing" && isOver ? "over" : mode, cause);
  screen.classList.toggle("pointed", takesPointer());
}

/** @type {(action: string, ...values: (number | boolean)[]) => number | undefined} Calls one of the game's exports. */
function call(action, ...values) {
  try {
    return wasm[`${game.name}_${action}`](...values);
  } catch (error) {
    // A panic does not unwind, so the instance is left half way through a step.
    [mode, wasm] = ["crashed", undefined];
    instantiate().then((fresh) => (wasm = fresh));
    showMode(String(error));
    reportError(error);
  }
}

/** @param {"demo" | "playing"} next */
function startGame(next) {
  if (!wasm) return;
  [mode, isOver] = [next, false];
  forgetPresses();
  showMode();
  call("start", Date.now() % 2 ** 32);
}

function takeKeys() {
  screen.focus({ preventScroll: true });
}

/** Starts a game or goes on with one, in full view and with the keys. */
function play() {
  takeKeys();
  if (mode === "playing") return;
  screen.scrollIntoView({ block: "nearest" });
  if (mode !== "paused") return startGame("playing");
  mode = "playing";
  showMode();
  call("resume");
}

function pause() {
  if (mode !== "playing") return;
  mode = "paused";
  showMode();
}

/** @param {import("./games.js").Game} chosen */
function choose(chosen) {
  game = chosen;
  for (const tab of tabs.children) tab.ariaPressed = tab.textContent === game.name;
  const hints = usesPad() ? [game.keys.replace("space", "A"), game.pointer] : [game.keys, game.pointer, "P pauses"];
  document.querySelector("#hint").textContent = hints.filter(Boolean).join(" · ");
  document.querySelector("#about").textContent = game.about;
  showCode(document.querySelector("#code"), game.code);
  startGame("demo");
}

/** @returns {boolean} Whether keys are for the game now, rather than for the page. */
function wantsKeys() {
  const focused = document.activeElement;
  if (shareInView(screen) < LEAST_IN_VIEW) return false;
  if (cabinet.contains(focused)) return true;
  // A player who comes back from the lab has left the focus on a control that is now out of sight.
  if (focused.closest("#lab")) return shareInView(focused) === 0;
  return mode === "paused" && focused === document.body;
}

/** @param {number} milliseconds */
function frame(milliseconds) {
  counters = [];
  isOver = Boolean(call("frame", Math.round(milliseconds * 1000)));
  if (mode === "crashed") return;
  showMode();
  const label = `${game.name}: ${counters.join(", ")}`;
  if (screen.ariaLabel !== label) screen.ariaLabel = label;
}

function runFrames() {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {number | undefined} Only ever a frame's time: any other would move the clock off the middle of its step. */
  let lastTime;
  requestAnimationFrame(function onFrame(time) {
    requestAnimationFrame(onFrame);
    const elapsed = Math.max(0, Math.min(time - (lastTime ?? time), LONGEST_FRAME));
    lastTime = time;
    const share = shareInView(screen);
    if (share < LEAST_IN_VIEW) pause();
    const isStill = mode === "paused" || (mode === "demo" && reducedMotion.matches);
    if (share > 0 && mode !== "crashed") frame(isStill ? 0 : elapsed);
  });
}

function connectControls() {
  for (const each of GAMES) {
    const tab = Object.assign(document.createElement("button"), { type: "button", textContent: each.name });
    tab.addEventListener("click", () => {
      if (each !== game) choose(each);
      takeKeys();
    });
    tabs.append(tab);
  }
  const playWithPadInView = () => {
    if (mode !== "playing") cabinet.scrollIntoView({ block: "nearest" });
    play();
  };
  screen.addEventListener("click", playWithPadInView);
  document.querySelector("#play").addEventListener("click", () => {
    if (mode !== "playing") return playWithPadInView();
    if (isOver) startGame("playing");
    else pause();
    takeKeys();
  });

  // Left to itself, a click beside the picture, or on a button in Safari, takes the focus out of the console.
  cabinet.addEventListener("mousedown", (event) => {
    event.preventDefault();
    takeKeys();
  });
  cabinet.addEventListener("focusout", (event) => cabinet.contains(event.relatedTarget) || pause());
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);

  listen({ wantsKeys, onPress: play, onPause: () => (mode === "playing" ? pause() : play()) });
  followPointer(screen, takesPointer, (x, y, isReleased) => call("point", x, y, isReleased));
}

/** @param {() => Promise<WebAssembly.Exports>} makeInstance */
export async function startArcade(makeInstance) {
  instantiate = makeInstance;
  wasm = await instantiate();
  connectControls();
  choose(game);
  runFrames();
}
