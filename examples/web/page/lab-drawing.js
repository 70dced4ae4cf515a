// Draws one panel of the lab as SVG.

/** @import { Finding, Form, Point, Scene } from "./lab.js" */

export const WIDTH = 320;
export const HEIGHT = 250;
const NORMAL_LENGTH = 52;
/** The room that an arrow's barbs need between its ends and the edges of the stage. */
const ARROW_MARGIN = 8;

/** @type {(point: Point, way: Point, length?: number) => Point} */
const plus = (point, way, length = 1) => ({ x: point.x + way.x * length, y: point.y + way.y * length });

/** @type {(form: Form, middle: Point, style: string) => string} */
function shape({ isCircle, width, height }, { x, y }, style) {
  const size = `width="${width}" height="${height}" rx="${isCircle ? width / 2 : 0}"`;
  return `<rect class="${style}" x="${x - width / 2}" y="${y - height / 2}" ${size}/>`;
}

/** @type {(middle: Point, radius: number, style: string) => string} */
const dot = ({ x, y }, radius, style) => `<circle class="${style}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(from: Point, to: Point, style: string, width?: number) => string} */
const line = (from, to, style, width = 1.5) => `<path class="${style}" stroke-width="${width}" d="M${from.x} ${from.y}L${to.x} ${to.y}"/>`;

/** @type {(tail: Point, normal: Point) => Point} The shortest move that brings a whole arrow onto the stage. */
function moveOntoStage(tail, normal) {
  const tip = plus(tail, normal, NORMAL_LENGTH);
  const move = (ends, size) => Math.max(0, ARROW_MARGIN - Math.min(...ends)) + Math.min(0, size - ARROW_MARGIN - Math.max(...ends));
  return { x: move([tail.x, tip.x], WIDTH), y: move([tail.y, tip.y], HEIGHT) };
}

/** @type {(point: Point, normal: Point) => string} Near an edge, the arrow is drawn back along its own line. */
function arrow(point, normal) {
  const move = moveOntoStage(point, normal);
  const back = (axis) => (move[axis] * normal[axis] < 0 ? -move[axis] / normal[axis] : 0);
  const tail = plus(point, normal, -Math.min(Math.max(back("x"), back("y")), NORMAL_LENGTH));
  const from = plus(tail, moveOntoStage(tail, normal));
  const angle = (Math.atan2(normal.y, normal.x) * 180) / Math.PI;
  return `<path class="normal" transform="translate(${from.x} ${from.y}) rotate(${angle})" d="M0 0H${NORMAL_LENGTH}m-7 -5l7 5l-7 5"/>`;
}

/** @type {(mover: Point & Form, to: Point) => string} The area that the mover passes over. */
function sweptArea(mover, to) {
  if (mover.isCircle) return line(mover, to, "swept", mover.width);
  // The two corners that are furthest from the line of the motion.
  const corner = { x: mover.width / 2, y: ((to.x - mover.x) * (to.y - mover.y) > 0 ? -mover.height : mover.height) / 2 };
  const points = [plus(mover, corner), plus(to, corner), plus(to, corner, -1), plus(mover, corner, -1)];
  return `<polygon class="swept" stroke-width="0" points="${points.map(({ x, y }) => `${x},${y}`).join(" ")}"/>`;
}

/** @type {(scene: Scene, finding: Finding, isSwept: boolean) => string} */
export function drawScene({ mover, target, end }, { clear, hit }, isSwept) {
  const stop = hit ? plus(mover, hit) : end;
  return [
    isSwept ? sweptArea(mover, stop) : "",
    line(mover, end, "motion"),
    shape(target, target, "target"),
    ...clear.map((moved) => shape(mover, plus(mover, moved), "ghost")),
    shape(mover, stop, "stop"),
    shape(mover, mover, "mover"),
    dot(end, 6, "end"),
    hit ? arrow(hit.point ?? stop, hit.normal) : "",
    hit?.point ? dot(hit.point, 4, "point") : "",
  ].join("");
}
