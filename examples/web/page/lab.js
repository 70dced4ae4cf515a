// The lab: one scene, shown three times, with what each kind of test finds in it.
import { HEIGHT, WIDTH, drawScene } from "./lab-drawing.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ isCircle: boolean, width: number, height: number }} Form
 * @typedef {{ mover: Point & Form, target: Point & Form, end: Point }} Scene
 * @typedef {Point & { time: number, normal: Point, depth: number, point?: Point }} Hit
 * @typedef {{ clear: Point[], hit?: Hit }} Finding Places are measured from the mover's start.
 */

/** @type {Record<string, Form>} */
const FORMS = {
  ball: { isCircle: true, width: 32, height: 32 },
  box: { isCircle: false, width: 32, height: 32 },
  wall: { isCircle: false, width: 6, height: 170 },
  block: { isCircle: false, width: 70, height: 70 },
  disc: { isCircle: true, width: 80, height: 80 },
};
/** Nothing is dragged nearer than this to an edge, so it can always be dragged back. */
const MARGIN = 16;

const settings = document.querySelector("#settings");
/** @type {Scene} */
const scene = {
  mover: { x: 40, y: 190, ...FORMS.ball },
  target: { x: 190, y: 125, ...FORMS.wall },
  end: { x: 280, y: 60 },
};
/** @type {Finding} */
let finding;

/** What src/lab.rs calls. */
export const labImports = {
  /** @type {(x: number, y: number) => void} */
  clear: (x, y) => void finding.clear.push({ x, y }),
  /** @type {(x: number, y: number, time: number, normalX: number, normalY: number, depth: number) => void} */
  found: (x, y, time, normalX, normalY, depth) => void (finding.hit = { x, y, time, normal: { x: normalX, y: normalY }, depth }),
  /** @type {(x: number, y: number) => void} */
  touched: (x, y) => void (finding.hit.point = { x, y }),
};

/** @type {(test: () => void) => Finding} */
function run(test) {
  finding = { clear: [] };
  test();
  return finding;
}

/** @type {(finding: Finding, exact: Hit | undefined) => [tone: string, verdict: string, detail: string]} */
function judge({ hit, clear }, exact) {
  if (!hit) {
    const tests = clear.length === 1 ? "1 test" : `${clear.length} tests`;
    return exact ? ["missed", "Tunnelled", `${tests}, and no overlap seen`] : ["clear", "Clear", "nothing is in the way"];
  }
  const figure = (value) => String(Number(value.toFixed(2)));
  const detail = `time ${figure(hit.time)} · normal (${figure(hit.normal.x)}, ${figure(hit.normal.y)})`;
  if (hit.depth === 0) return ["exact", "Exact hit", detail];
  return ["late", `${hit.time === 0 ? "Starts" : "Caught"} ${hit.depth.toFixed(1)} px inside`, detail];
}

/** @param {WebAssembly.Exports} wasm */
function update(wasm) {
  const { mover, end } = scene;
  const count = (settings.elements.shown.value = settings.elements.count.value);
  for (const [index, name] of ["mover", "target"].entries()) {
    const shape = Object.assign(scene[name], FORMS[settings.elements[name].value]);
    wasm.lab_place(index, shape.isCircle, shape.x, shape.y, shape.width, shape.height);
  }
  const motion = [end.x - mover.x, end.y - mover.y];
  const findings = {
    overlap: run(() => wasm.lab_overlap(...motion, 1)),
    substeps: run(() => wasm.lab_overlap(...motion, Number(count))),
    sweep: run(() => wasm.lab_sweep(...motion)),
  };
  for (const [name, result] of Object.entries(findings)) {
    const panel = document.getElementById(name);
    const [tone, verdict, detail] = judge(result, findings.sweep.hit);
    panel.className = tone;
    panel.querySelector("figcaption").innerHTML = `<b>${verdict}</b> <span>${detail}</span>`;
    panel.querySelector(".drawing").innerHTML = drawScene(scene, result, name === "sweep");
    for (const handle of panel.querySelectorAll("[data-part]")) {
      const { x, y, width = 0, height = 0 } = scene[handle.dataset.part];
      // Wide enough for a finger, however thin the shape.
      const [across, down] = [Math.max(width, 44), Math.max(height, 44)];
      const box = { x: x - across / 2, y: y - down / 2, width: across, height: down };
      for (const [key, value] of Object.entries(box)) handle.setAttribute(key, value);
    }
  }
}

/** @type {(handle: SVGElement, changed: () => void) => void} */
function makeDraggable(handle, changed) {
  const part = scene[handle.dataset.part];
  /** @type {(event: PointerEvent) => Point} */
  const pointer = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(handle.getScreenCTM().inverse());
  /** @type {(value: number, size: number) => number} */
  const within = (value, size) => Math.round(Math.max(MARGIN, Math.min(value, size - MARGIN)));
  let grip = { x: 0, y: 0 };
  handle.addEventListener("pointerdown", (event) => {
    const { x, y } = pointer(event);
    grip = { x: part.x - x, y: part.y - y };
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointer(event);
    Object.assign(part, { x: within(x + grip.x, WIDTH), y: within(y + grip.y, HEIGHT) });
    changed();
  });
  // A touch on a handle drags it, and one anywhere else still scrolls the page.
  handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/** @param {WebAssembly.Exports} wasm */
export function startLab(wasm) {
  const handles = ["target", "end", "mover"].map((part) => `<rect data-part="${part}"/>`).join("");
  for (const panel of document.querySelectorAll("#lab figure")) {
    const stage = `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}"><g class="drawing"></g>${handles}</svg>`;
    panel.insertAdjacentHTML("beforeend", `${stage}<figcaption></figcaption>`);
  }
  for (const handle of document.querySelectorAll("[data-part]")) makeDraggable(handle, () => update(wasm));
  settings.addEventListener("input", () => update(wasm));
  update(wasm);
}
