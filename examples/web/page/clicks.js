// Makes a double click on the console count as one, so that its second half neither strikes nor pauses.

/** The halves of a double click or a double tap are within this many milliseconds, and this many CSS pixels. */
const [LONGEST_GAP, FURTHEST_APART] = [500, 24];

/**
 * @param {HTMLElement} element
 * @param {() => boolean} onClick Says whether it acted. If so, no listener hears the second half of a double click.
 */
export function followClicks(element, onClick) {
  /** @type {{ time: number, x: number, y: number } | undefined} The last click that acted. */
  let first;
  let isSecondHalf = false;

  element.addEventListener("pointerdown", (event) => {
    const isSoon = first !== undefined && performance.now() - first.time < LONGEST_GAP;
    isSecondHalf = isSoon && Math.hypot(event.clientX - first.x, event.clientY - first.y) < FURTHEST_APART;
    if (isSecondHalf) event.stopImmediatePropagation();
  }, { capture: true });
  element.addEventListener("click", (event) => {
    // A click by the keyboard has no `detail`.
    if (isSecondHalf && event.detail > 0) return;
    if (onClick()) first = { time: performance.now(), x: event.clientX, y: event.clientY };
  });
}
