// Measures what the reader can see.

/** @type {(element: Element) => number} How much of an element's height is in the window, from 0 to 1. */
export function shareInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return seen > 0 ? seen / Math.min(height, innerHeight) : 0;
}

/**
 * Makes a check, for each frame, of whether the page has been laid out anew, as when a phone is turned.
 * A phone's address bar, which comes and goes with scrolling, does not count.
 *
 * @param {HTMLElement} picture Its size follows the window's.
 * @returns {() => boolean}
 */
export function watchLayout(picture) {
  const measure = () => `${document.documentElement.clientWidth} ${picture.offsetHeight}`;
  let layout = measure();
  return () => layout !== (layout = measure());
}
