// Runs the chosen game on the canvas. It plays itself until the player takes over.
import { followChoices } from "./chooser.js";
import { followClicks } from "./clicks.js";
import { followFocus, isInView, ownerOf, takeKeys } from "./focus.js";
import { GAMES } from "./games.js";
import { forgetPresses, listen, nextButtons, tapAction } from "./input.js";
import { showNotice } from "./notice.js";
import { aimByKeys, followPointer, pointedPlace } from "./pointer.js";
import { shareInView, watchLayout } from "./view.js";

/** @import { Game } from "./games.js" */
/** @import { State } from "./notice.js" */

/** In milliseconds. A longer gap between frames is a stall, and is not played. */
const LONGEST_FRAME = 100;
/** @type {State[]} Those of a game in the player's hands, in the order of `Stage` in src/arcade.rs. */
const STAGES = ["playing", "ending", "over"];

const cabinet = document.querySelector(".console");
const screen = document.querySelector("#screen");
const context = screen.getContext("2d", { alpha: false });
const decoder = new TextDecoder();

/** @type {() => Promise<WebAssembly.Exports>} */
let instantiate;
/** @type {WebAssembly.Exports | undefined} Missing from a crash until the next instance is ready. */
let wasm;
let game = GAMES[0];
/** @type {Map<Game, State>} Every game that has started in this instance. Each waits there while another is shown. */
const states = new Map();
/** @type {string[]} */
let counters = [];

/** @returns {State} */
const state = () => states.get(game) ?? "crashed";
const takesPointer = () => state() === "playing" && Boolean(game.pointer);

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
  buttons: (autopilot) => (state() === "demo" ? autopilot : nextButtons()),
};

/** @param {string} [cause] Of a crash. */
function showState(cause) {
  showNotice(state(), cause);
  screen.classList.toggle("pointed", takesPointer());
}

/** @param {State} next */
function enter(next) {
  states.set(game, next);
  showState();
}

/** @type {(action: string, ...values: (number | boolean)[]) => number | undefined} Calls one of the game's exports. */
function call(action, ...values) {
  try {
    return wasm?.[`${game.name}_${action}`](...values);
  } catch (error) {
    // A panic does not unwind, so the instance is left half way through a step.
    wasm = undefined;
    states.clear();
    instantiate().then((fresh) => (wasm = fresh));
    showState(String(error));
    reportError(error);
  }
}

/** @param {"demo" | "playing"} next */
function startGame(next) {
  if (!wasm) return;
  forgetPresses();
  enter(next);
  call("start", Date.now() % 2 ** 32);
}

/**
 * Gives the game the keys. If it is not in the player's hands, starts it or goes on with it, in full view.
 *
 * @returns {boolean} Whether it did start or go on.
 */
function wake() {
  takeKeys();
  if (STAGES.includes(state())) return false;
  screen.scrollIntoView({ block: "nearest" });
  aimByKeys();
  if (state() === "paused") {
    enter("playing");
    call("resume");
  } else {
    startGame("playing");
  }
  return true;
}

/** @returns {boolean} Whether there was a game in play. A finished one has nothing to lose by running on. */
function pause() {
  if (state() !== "playing") return false;
  enter("paused");
  return true;
}

/** @returns {boolean} Whether the click had a game to start, to go on with or to play again. */
function playByClick() {
  if (state() === "playing" || state() === "ending") return false;
  cabinet.scrollIntoView({ block: "nearest" });
  if (wake()) return true;
  // The game starts itself again, as it does for the key, and so keeps its best score.
  aimByKeys();
  tapAction();
  return true;
}

/** @param {Game} chosen */
function choose(chosen) {
  if (chosen !== game) {
    pause();
    forgetPresses();
    game = chosen;
    if (states.has(game)) call("resume");
    else startGame("demo");
    showState();
  }
  takeKeys();
}

/** @param {number} milliseconds */
function frame(milliseconds) {
  const stage = call("advance", Math.round(milliseconds * 1000));
  if (STAGES.includes(state())) enter(STAGES[stage]);
  // A pointer that is still has to aim anew whenever the game has moved under it.
  const place = takesPointer() && pointedPlace();
  if (place) call("point", ...place, false);
  counters = [];
  call("draw");
  const label = `${game.name}: ${counters.join(", ")}`;
  if (state() !== "crashed" && screen.ariaLabel !== label) screen.ariaLabel = label;
}

/** @returns {() => void} A check, for each frame, that keeps the player's game in view or else sets it aside. */
function watchView() {
  const isLaidOutAnew = watchLayout(screen);
  let wasInView = isInView();
  return () => {
    if (isLaidOutAnew() && wasInView && state() !== "demo") cabinet.scrollIntoView({ block: "nearest" });
    const isSeen = isInView();
    if (!isSeen) pause();
    // The keys that scroll back to the picture are then still the page's.
    if (wasInView && !isSeen) screen.blur();
    wasInView = isSeen;
  };
}

function runFrames() {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const checkView = watchView();
  /** @type {number | undefined} Only ever a frame's time, so that each gap is a whole number of frames. */
  let lastTime;
  requestAnimationFrame(function onFrame(time) {
    requestAnimationFrame(onFrame);
    const elapsed = Math.max(0, Math.min(time - (lastTime ?? time), LONGEST_FRAME));
    lastTime = time;
    checkView();
    const isStill = state() === "paused" || (state() === "demo" && reducedMotion.matches);
    if (shareInView(screen) > 0 && state() !== "crashed") frame(isStill ? 0 : elapsed);
  });
}

function connectControls() {
  followChoices(choose);
  followFocus(pause);
  followClicks(screen, playByClick);
  followClicks(document.querySelector("#play"), () => {
    takeKeys();
    return pause() || playByClick();
  });
  followPointer(takesPointer, (place) => (place ? call("point", ...place, true) : tapAction()));
  listen({ ownerOf: (event) => ownerOf(event, state()), onPress: wake, onSteer: aimByKeys, onPause: () => pause() || wake() });
}

/** @param {() => Promise<WebAssembly.Exports>} makeInstance */
export async function startArcade(makeInstance) {
  instantiate = makeInstance;
  wasm = await instantiate();
  connectControls();
  startGame("demo");
  runFrames();
}
