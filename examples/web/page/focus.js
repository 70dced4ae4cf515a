// Decides whether a key is for the game or for the page.
import { shareInView } from "./view.js";

/** @import { State } from "./notice.js" */

/** With less of the picture than this in the window, a game waits and leaves the keys to the page. */
const LEAST_IN_VIEW = 0.5;

const cabinet = document.querySelector(".console");
const screen = document.querySelector("#screen");

/** @returns {boolean} Whether enough of the picture is in the window to play. */
export const isInView = () => shareInView(screen) >= LEAST_IN_VIEW;

export function takeKeys() {
  screen.focus({ preventScroll: true });
}

/** @type {(event: KeyboardEvent) => boolean} Whether the key is one that a reader scrolls back and forth with. */
const scrolls = ({ code, shiftKey }) => code === "ArrowUp" || code === "ArrowDown" || (code === "Space" && shiftKey);

/**
 * @param {KeyboardEvent} event
 * @param {State} state
 * @returns {"game" | "page" | "nobody"} Whom the key is for. One that scrolls never wakes a game that was left.
 */
export function ownerOf(event, state) {
  const focused = document.activeElement;
  if (!isInView()) return "page";
  if (cabinet.contains(focused)) return scrolls(event) && state === "paused" ? "page" : "game";
  // A player who comes back from the lab has left the focus on a control that is now out of sight.
  if (focused.closest("#lab") && shareInView(focused) === 0) return scrolls(event) ? "nobody" : "game";
  return focused === document.body && state !== "demo" && !scrolls(event) ? "game" : "page";
}

/** @param {() => void} onLeave Runs when the player turns to another part of the page, or to another window. */
export function followFocus(onLeave) {
  // Left to itself, a click beside the picture, or on a button in Safari, takes the focus out of the console.
  cabinet.addEventListener("mousedown", (event) => {
    event.preventDefault();
    takeKeys();
  });
  cabinet.addEventListener("focusout", (event) => cabinet.contains(event.relatedTarget) || onLeave());
  addEventListener("blur", onLeave);
  document.addEventListener("visibilitychange", onLeave);
}
