// The lab: one scene, shown three times, with what each kind of test finds in it.
import { HEIGHT, WIDTH, drawScene } from "./lab-drawing.js";
import { addHandles, placeHandles } from "./lab-handles.js";
import { judge } from "./lab-verdict.js";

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
    placeHandles(panel, scene);
  }
}

/** Gives each panel its empty stage and caption. */
export function showLab() {
  const stage = `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}"><g class="drawing"></g></svg>`;
  for (const panel of document.querySelectorAll("#lab figure")) panel.insertAdjacentHTML("beforeend", `${stage}<figcaption></figcaption>`);
}

/** @param {WebAssembly.Exports} wasm */
export function startLab(wasm) {
  const notice = document.querySelector("#lab-notice");
  const changed = () => {
    try {
      update(wasm);
      notice.textContent = "";
    } catch (error) {
      notice.textContent = `The lab crashed on this scene (${error}). Move something to try another.`;
      reportError(error);
    }
  };
  for (const stage of document.querySelectorAll("#lab svg")) addHandles(stage, scene, changed);
  document.querySelector("#sweep figcaption").ariaLive = "polite";
  settings.addEventListener("input", changed);
  changed();
}
