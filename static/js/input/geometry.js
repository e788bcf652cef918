/**
 * Conversions between a game's three coordinate systems: screen pixels, normalised points
 * (0..1 across the game's element) and cells numbered row by row.
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * Not clamped: a drag may leave the element.
 * @type {(screen: Point, box: Box) => Point}
 */
export const toNormalised = ({ x, y }, box) => ({
  x: (x - box.left) / box.width,
  y: (y - box.top) / box.height,
});

/** @type {(point: Point, box: Box) => Point} */
export const toScreen = ({ x, y }, box) => ({
  x: box.left + x * box.width,
  y: box.top + y * box.height,
});

/**
 * The cell under a point, or null outside the grid. The far edges belong to the last cells.
 * @type {(point: Point, columns: number, rows?: number) => number | null}
 */
export function cellAt({ x, y }, columns, rows = columns) {
  if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) return null;
  const row = Math.min(rows - 1, Math.floor(y * rows));
  return row * columns + Math.min(columns - 1, Math.floor(x * columns));
}

/** @type {(cell: number, columns: number, rows?: number) => Point} */
export const cellCentre = (cell, columns, rows = columns) => ({
  x: ((cell % columns) + 0.5) / columns,
  y: (Math.floor(cell / columns) + 0.5) / rows,
});

/**
 * A keyboard step on a grid: the centre of the next cell, or null at the edge.
 * @type {(point: Point, direction: Point, columns: number, rows?: number) => Point | null}
 */
export function stepOnGrid(point, direction, columns, rows = columns) {
  const next = { x: point.x + direction.x / columns, y: point.y + direction.y / rows };
  const cell = cellAt(next, columns, rows);
  return cell === null ? null : cellCentre(cell, columns, rows);
}
