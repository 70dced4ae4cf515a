// Puts what a test found into words.

/** @import { Finding, Hit } from "./lab.js" */

/** @type {(value: number) => string} */
const figure = (value) => String(Number(value.toFixed(2)));

/** @type {(depth: number) => string} A depth is never shown as zero. */
const pixels = (depth) => (depth < 0.1 ? "under 0.1 px" : `${depth.toFixed(1)} px`);

/**
 * @param {Finding} finding
 * @param {Hit | undefined} exact What the sweep found.
 * @returns {[tone: string, verdict: string, detail: string]}
 */
export function judge({ hit, clear }, exact) {
  const isSweep = hit === exact;
  const unseen = `${clear.length === 1 ? "1 test" : `${clear.length} tests`}, and no overlap seen`;
  const normal = hit && `normal (${figure(hit.normal.x)}, ${figure(hit.normal.y)})`;
  // Sub-steps are summed in floats, so one that should only touch can land a hair inside.
  if (!exact) return hit ? ["late", "False hit", "a touch, rounded to an overlap"] : ["clear", "Clear", "nothing is in the way"];
  if (exact.depth > 0) {
    if (!hit) return ["late", "Started inside", unseen];
    // An overlap test's own depth is that of a later place, and not of the start.
    return ["late", "Started inside", `${pixels(exact.depth)} deep · ${isSweep ? normal : `seen at time ${figure(hit.time)}`}`];
  }
  if (!hit) return ["missed", "Tunnelled", unseen];
  const detail = `time ${figure(hit.time)} · ${normal}`;
  return isSweep ? ["exact", "Exact hit", detail] : ["late", `Caught ${pixels(hit.depth)} inside`, detail];
}
