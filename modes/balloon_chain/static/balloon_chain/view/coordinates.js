/** Converts between the rules' coordinates (radii, y up) and the page's (y down). */
import { TUNING } from "../rules/tuning.js";

/** @import {Point} from "../rules/physics.js" */

const { width, height } = TUNING.trough;

export const MIDDLE = { x: width / 2, y: height / 2 };

/** @param {Point} point From the input layer: 0 to 1 across the trough. */
export function fromInput({ x, y }) {
  return { x: x * width, y: (1 - y) * height };
}

/** @param {Point} point */
export function toInput({ x, y }) {
  return { x: x / width, y: 1 - y / height };
}

/**
 * The `translate` that centres a `.bc-spot` on a point. A spot is two radii wide, so
 * percentages of it hold at any size and nothing has to be measured.
 * @param {Point} point
 */
export function spotAt({ x, y }) {
  return `${((x - 1) * 50).toFixed(2)}% ${((height - y - 1) * 50).toFixed(2)}%`;
}

/** A point in the coordinates of an SVG path laid over the trough. @param {Point} point */
export function pathPoint({ x, y }) {
  return `${x.toFixed(3)} ${(height - y).toFixed(3)}`;
}
