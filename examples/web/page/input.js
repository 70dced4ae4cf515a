// Turns keys and touches into the games' buttons.

/** The bits of `Buttons` in the games' rules. */
const BUTTONS = { left: 1, right: 2, up: 4, down: 8, action: 16 };
const KEYS = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Space: "action",
  KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down", Enter: "action",
};

/** @type {Map<string | number, number>} The button under each key and each finger. */
const held = new Map();
/** @type {number[]} Presses that no step has seen. Each gets a step of its own, so no tap is lost. */
const waiting = [];

const allHeld = () => [...held.values()].reduce((all, button) => all | button, 0);

/** @returns {number} The buttons for the next step. */
export function nextButtons() {
  return waiting.shift() ?? allHeld();
}

/** Drops the presses that no step has seen, so that they do not act in another game. */
export function forgetPresses() {
  waiting.length = 0;
}

/**
 * @param {object} game
 * @param {() => boolean} game.wantsKeys Whether keys are for the game now, rather than for the page.
 * @param {() => void} game.onPress
 * @param {() => void} game.onPause
 */
export function listen({ wantsKeys, onPress, onPause }) {
  /** @type {(source: string | number, name: string | undefined) => void} */
  const hold = (source, name) => {
    const button = BUTTONS[name] ?? 0;
    if (held.get(source) === button) return;
    held.set(source, button);
    if (button) {
      onPress();
      waiting.push(allHeld());
    }
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !wantsKeys()) return;
    const name = KEYS[event.code];
    const isPause = event.key === "p" || event.key === "P";
    if (!isPause && (!name || (name === "action" && event.target.matches("button")))) return;
    // A key that was already down is scrolling the page past the game.
    if (event.repeat && !held.has(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isPause) onPause();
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
