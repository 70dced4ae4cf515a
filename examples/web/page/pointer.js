// Turns a mouse or a finger on the canvas into places in the game.
//
// Either the keys aim or the pointer does. A press of the mouse never changes which, so it takes the shot that is shown.

/** In CSS pixels. A mouse that has moved less than this since the keys took the aim has only been nudged. */
const DEAD_ZONE = 12;

const screen = document.querySelector("#screen");

/** @type {PointerEvent | undefined} The latest from the mouse, wherever on the page it is. */
let mouse;
/** @type {PointerEvent | undefined} The latest from the pointer that aims. There is none while the keys do. */
let aiming;
/** @type {PointerEvent | undefined} Where the mouse was when the keys took the aim. */
let rest;

/** Leaves the aim as it is until a finger comes down or the mouse is moved in earnest. */
export function aimByKeys() {
  [aiming, rest] = [undefined, mouse];
}

/** @type {(event: PointerEvent) => [x: number, y: number]} */
function placeOf({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  return [((clientX - left) * screen.width) / width, ((clientY - top) * screen.height) / height];
}

/** @returns {[x: number, y: number] | undefined} Where the pointer aims, in the canvas's own pixels, if it does. */
export const pointedPlace = () => aiming && placeOf(aiming);

/**
 * @param {() => boolean} isWanted Whether the game takes a pointer now.
 * @param {(place: [x: number, y: number] | undefined) => void} onRelease Has no place if the keys have the aim.
 */
export function followPointer(isWanted, onRelease) {
  /** @type {number | undefined} The pointer that is down. The click that starts or resumes a game does not count. */
  let pressed;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!event.isPrimary) return;
    if (event.pointerType !== "mouse") {
      if (event.pointerId === pressed) aiming = event;
      return;
    }
    rest ??= event;
    if (aiming || Math.hypot(event.clientX - rest.clientX, event.clientY - rest.clientY) > DEAD_ZONE) aiming = event;
  };

  addEventListener("pointermove", (event) => event.pointerType === "mouse" && (mouse = event));
  screen.addEventListener("pointerdown", (event) => {
    if (!isWanted() || !event.isPrimary || event.button !== 0) return;
    pressed = event.pointerId;
    // A hard shot near a cushion needs a drag that leaves the canvas.
    screen.setPointerCapture(pressed);
    follow(event);
  });
  screen.addEventListener("pointermove", follow);
  screen.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pressed || !isWanted()) return;
    follow(event);
    onRelease(pointedPlace());
  });
  screen.addEventListener("pointerleave", (event) => event.pointerId === aiming?.pointerId && aimByKeys());
  screen.addEventListener("lostpointercapture", (event) => event.pointerId === pressed && (pressed = undefined));
  // A finger that rests while it aims is no call for a menu.
  screen.addEventListener("contextmenu", (event) => pressed !== undefined && event.preventDefault());
}
