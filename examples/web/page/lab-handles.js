// Lets a mouse, a finger or the arrow keys move the parts of the lab's scene.
import { HEIGHT, WIDTH } from "./lab-drawing.js";

/** @import { Form, Point, Scene } from "./lab.js" */

/** In the order of the Tab key. */
const LABELS = { mover: "Mover", end: "End of the motion", target: "Target" };
/** The ring has no form in the scene. This is a little more than is drawn. */
const RING = { isCircle: true, width: 20, height: 20 };
/** Wide enough for a finger, however thin the shape. */
const LEAST_HANDLE = 44;
/** Nothing is moved nearer than this to an edge, so it can always be dragged back. */
const MARGIN = 16;
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [KEY_STEP, FINE_KEY_STEP] = [5, 1];

/** @type {(part: Point, x: number, y: number) => void} */
function moveTo(part, x, y) {
  const within = (value, size) => Math.round(Math.max(MARGIN, Math.min(value, size - MARGIN)));
  Object.assign(part, { x: within(x, WIDTH), y: within(y, HEIGHT) });
}

/** @type {(part: Point & Partial<Form>, point: Point) => number} Zero inside the part. */
function distance(part, point) {
  const { x, y, isCircle, width, height } = { ...RING, ...part };
  const [across, down] = [Math.abs(point.x - x), Math.abs(point.y - y)];
  if (isCircle) return Math.max(0, Math.hypot(across, down) - width / 2);
  return Math.hypot(Math.max(0, across - width / 2), Math.max(0, down - height / 2));
}

/** @type {(scene: Scene, point: Point) => Point} Handles overlap, so the nearest part wins, and then the one drawn on top. */
const partAt = ({ end, mover, target }, point) =>
  [end, mover, target].reduce((best, part) => (distance(part, point) < distance(best, point) ? part : best));

/** @type {(handle: SVGElement, scene: Scene, changed: () => void) => void} */
function followDrags(handle, scene, changed) {
  /** @type {(event: PointerEvent) => Point} */
  const pointer = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(handle.getScreenCTM().inverse());
  let part, grip;
  handle.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const point = pointer(event);
    part = partAt(scene, point);
    grip = { x: part.x - point.x, y: part.y - point.y };
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointer(event);
    moveTo(part, x + grip.x, y + grip.y);
    changed();
  });
  // The arrow keys go on with the part that was grabbed, which may not be this handle's.
  handle.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const grabbed = [...handle.parentNode.children].find(({ dataset }) => dataset.part && scene[dataset.part] === part);
    grabbed?.focus({ preventScroll: true, focusVisible: false });
  });
  // A touch on a handle drags it, and one anywhere else still scrolls the page.
  handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/** @type {(handle: SVGElement, part: Point, changed: () => void) => void} */
function followKeys(handle, part, changed) {
  handle.addEventListener("keydown", (event) => {
    const way = WAYS[event.key];
    if (!way || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const step = event.shiftKey ? FINE_KEY_STEP : KEY_STEP;
    moveTo(part, part.x + way[0] * step, part.y + way[1] * step);
    changed();
  });
}

/** @type {(stage: SVGSVGElement, scene: Scene, changed: () => void) => void} */
export function addHandles(stage, scene, changed) {
  for (const name of Object.keys(LABELS)) {
    stage.insertAdjacentHTML("beforeend", `<rect data-part="${name}" rx="8" tabindex="0" role="application"/>`);
    followDrags(stage.lastElementChild, scene, changed);
    followKeys(stage.lastElementChild, scene[name], changed);
  }
}

/** @type {(panel: Element, scene: Scene) => void} */
export function placeHandles(panel, scene) {
  for (const handle of panel.querySelectorAll("[data-part]")) {
    const { x, y, width = 0, height = 0 } = scene[handle.dataset.part];
    const [across, down] = [Math.max(width, LEAST_HANDLE), Math.max(height, LEAST_HANDLE)];
    const box = { x: x - across / 2, y: y - down / 2, width: across, height: down };
    for (const [key, value] of Object.entries(box)) handle.setAttribute(key, value);
    handle.ariaLabel = `${LABELS[handle.dataset.part]} at ${x}, ${y}`;
  }
}
