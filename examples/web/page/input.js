// Turns keys and touches into the games' buttons.

/** The bits of `Buttons` in the games' rules. */
const BUTTONS = { left: 1, right: 2, up: 4, down: 8, action: 16 };
const KEYS = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Space: "action",
  KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down", Enter: "action",
};

/** @type {Map<string | number, number>} The button under each key and each finger. */
const held = new Map();
/** The buttons whose press was used to start or resume a game. No step sees them until their next press. */
let spent = 0;
/** @type {number[]} Presses that no step has seen. Each gets a step of its own, so no tap is lost. */
const waiting = [];

const allHeld = () => [...held.values()].reduce((all, button) => all | button, 0) & ~spent;

/** @returns {number} The buttons for the next step. */
export function nextButtons() {
  return waiting.shift() ?? allHeld();
}

/** Drops the presses that no step has seen, so that they do not act in another game. */
export function forgetPresses() {
  waiting.length = 0;
}

/** Gives the game a fresh press of the action button, even if that is held already. */
export function tapAction() {
  if (allHeld() & BUTTONS.action) waiting.push(allHeld() & ~BUTTONS.action);
  waiting.push(allHeld() | BUTTONS.action);
}

/**
 * @param {object} game
 * @param {(event: KeyboardEvent) => "game" | "page" | "nobody"} game.ownerOf Whom a key is for.
 * @param {() => boolean} game.onPress Says whether the press started or resumed a game.
 * @param {() => void} game.onSteer Runs at a press of a direction.
 * @param {() => void} game.onPause
 */
export function listen({ ownerOf, onPress, onSteer, onPause }) {
  /** @type {(source: string | number, name: string | undefined) => void} */
  const hold = (source, name) => {
    const button = BUTTONS[name] ?? 0;
    if (held.get(source) === button) return;
    held.set(source, button);
    if (!button) return;
    const hasWoken = onPress();
    // A direction still steers: a player who resumes with one needs it at once.
    if (name === "action") spent = hasWoken ? button : 0;
    else onSteer();
    waiting.push(allHeld());
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const name = KEYS[event.code];
    const isPause = event.key === "p" || event.key === "P";
    if (!isPause && (!name || (name === "action" && event.target.matches("button")))) return;
    const owner = ownerOf(event);
    // A key that was already down is scrolling the page past the game.
    if (owner === "page" || (event.repeat && !held.has(event.code))) return;
    event.preventDefault();
    event.stopPropagation();
    // With the focus off a control that is out of sight, the next press scrolls.
    if (owner === "nobody") event.target.blur();
    else if (isPause) onPause();
    else hold(event.code, name);
  }, { capture: true });
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", () => held.clear());

  // A thumb can slide from one button to the next.
  /** @param {PointerEvent} event */
  const touch = (event) => hold(event.pointerId, document.elementFromPoint(event.clientX, event.clientY)?.dataset.button);
  const pad = document.querySelector("#pad");
  pad.addEventListener("pointerdown", (event) => event.target.dataset.button && touch(event));
  pad.addEventListener("pointermove", (event) => held.has(event.pointerId) && touch(event));
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => held.delete(event.pointerId));
}
