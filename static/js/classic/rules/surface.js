/** Places on the surface: the picture's frame, and the room that pieces take. */

/** @import {Cut, Rect, Surface} from "../types.js" */
/** @import {Layout} from "./layout.js" */

/** How far a tab can reach past its cell, as a share of the cell's short side. */
export const TAB_REACH = 0.38;

/** @param {Cut} cut */
export const shortSide = ({ cellWidth, cellHeight }) => Math.min(cellWidth, cellHeight);

/** @param {Cut} cut From a piece's centre to its farthest tab, in any turn. */
export const reachOf = (cut) =>
  Math.ceil(Math.max(cut.cellWidth, cut.cellHeight) / 2 + TAB_REACH * shortSide(cut));

/**
 * The free middle, where the picture fits.
 * @param {Surface} surface
 * @returns {Rect}
 */
export function frameOf(surface) {
  const [width, height] = [surface.cols * surface.cellWidth, surface.rows * surface.cellHeight];
  const [x, y] = [(surface.width - width) >> 1, (surface.height - height) >> 1];
  return { x, y, width, height };
}

/** @type {(surface: Surface, col: number, row: number) => {x: number, y: number}} */
export function cellCentre(surface, col, row) {
  const { x, y } = frameOf(surface);
  const { cellWidth, cellHeight } = surface;
  return {
    x: x + col * cellWidth + (cellWidth >> 1),
    y: y + row * cellHeight + (cellHeight >> 1),
  };
}

/** @type {(surface: Surface, piece: number) => {x: number, y: number}} */
export const homeOf = (surface, piece) =>
  cellCentre(surface, piece % surface.cols, Math.floor(piece / surface.cols));

/** @type {(rect: Rect, x: number, y: number) => boolean} */
export const holds = (rect, x, y) =>
  x >= rect.x && y >= rect.y && x <= rect.x + rect.width && y <= rect.y + rect.height;

/** @type {(rect: Rect, by: number) => Rect} */
export const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** @type {(left: number, top: number, right: number, bottom: number) => Rect} */
export const between = (left, top, right, bottom) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

/** @type {(a: Rect, b: Rect) => Rect} */
export const union = (a, b) =>
  between(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  );

/** @type {(a: Rect, b: Rect) => Rect} The size is 0 or less if they do not overlap. */
export const overlap = (a, b) =>
  between(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );

/** @type {(layout: Layout, pieces: Iterable<number>) => Rect} Around their centres. */
export function boundsOf({ x, y }, pieces) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const piece of pieces) {
    left = Math.min(left, x[piece]);
    right = Math.max(right, x[piece]);
    top = Math.min(top, y[piece]);
    bottom = Math.max(bottom, y[piece]);
  }
  return between(left, top, right, bottom);
}
