// Measures what the reader can see.

/** @type {(element: Element) => number} How much of an element's height is in the window, from 0 to 1. */
export function shareInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return seen > 0 ? seen / Math.min(height, innerHeight) : 0;
}
