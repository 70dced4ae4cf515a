// Turns a mouse or a finger on the canvas into places in the game.

/**
 * @param {HTMLCanvasElement} screen
 * @param {() => boolean} isWanted Whether the game takes a pointer now.
 * @param {(x: number, y: number, isReleased: boolean) => void} point Takes a place in the canvas's own pixels.
 */
export function followPointer(screen, isWanted, point) {
  /** @type {number | undefined} The pointer that is down. The click that starts or resumes a game does not count. */
  let pressed;

  /** @type {(event: PointerEvent, isReleased: boolean) => void} */
  const report = (event, isReleased) => {
    if (!isWanted() || !event.isPrimary) return;
    const { left, top, width, height } = screen.getBoundingClientRect();
    point(((event.clientX - left) * screen.width) / width, ((event.clientY - top) * screen.height) / height, isReleased);
  };

  screen.addEventListener("pointerdown", (event) => {
    if (!isWanted() || !event.isPrimary || event.button !== 0) return;
    pressed = event.pointerId;
    // A hard shot near a cushion needs a drag that leaves the canvas.
    screen.setPointerCapture(pressed);
    report(event, false);
  });
  screen.addEventListener("pointermove", (event) => report(event, false));
  screen.addEventListener("pointerup", (event) => event.pointerId === pressed && report(event, true));
  screen.addEventListener("lostpointercapture", (event) => event.pointerId === pressed && (pressed = undefined));
  // A finger that rests while it aims is no call for a menu.
  screen.addEventListener("contextmenu", (event) => pressed !== undefined && event.preventDefault());
}
