// Draws one panel of the lab as SVG.

/** @import { Finding, Form, Point, Scene } from "./lab.js" */

export const WIDTH = 320;
export const HEIGHT = 250;
const NORMAL_LENGTH = 52;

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

/** @type {(from: Point, normal: Point) => string} */
function arrow(from, normal) {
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
