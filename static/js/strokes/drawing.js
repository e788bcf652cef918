/** Places SVG drawings that are measured in cells. */
import { svg } from "#js/shell/dom.js";

/** @import {Point} from "#js/input/geometry.js" */

/** @param {Element} element @param {Record<string, number>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** A group whose children are drawn around a point. @param {Point} point @param {...Node} children */
export function placed({ x, y }, ...children) {
  return svg("g", { transform: `translate(${x} ${y})` }, children);
}

/** SVG path data through the points. @param {Point[]} points */
export function through(points) {
  return points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");
}

/** The smallest box that leaves a margin around every point. @param {Point[]} points @param {number} margin */
export function boxAround(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [width, height] = [Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
  return { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
}
