/**
 * Traces the border of any set of cells. No DOM.
 *
 * @typedef {object} Corner
 * @property {number} x On the grid's lines, in cells.
 * @property {number} y
 * @property {number} inX The diagonal that leads into the shape: 1 or -1.
 * @property {number} inY
 * @property {boolean} convex
 */

/** East, south, west, north: each a right turn from the one before. */
const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/**
 * Follows each border with the shape on its right, so holes wind the other way and stay
 * unfilled. Cells that touch only at a corner each keep their own rounded corner.
 *
 * @param {readonly number[]} cells
 * @param {number} size
 * @returns {Corner[][]} One closed loop for the outside and one for each hole.
 */
export function outline(cells, size) {
  const members = new Set(cells);
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => x >= 0 && x < size && members.has(y * size + x);
  const walkedTops = new Set();
  const loops = [];

  for (const first of cells) {
    let [x, y, heading] = [first % size, Math.floor(first / size), 0];
    if (has(x, y - 1) || walkedTops.has(first)) continue;
    const loop = [];
    do {
      if (heading === 0) walkedTops.add(y * size + x);
      const ahead = HEADINGS[heading];
      const left = HEADINGS[(heading + 3) % 4];
      const corner = { x: x + (1 + ahead.x + left.x) / 2, y: y + (1 + ahead.y + left.y) / 2 };
      if (!has(x + ahead.x, y + ahead.y)) {
        loop.push({ ...corner, inX: -left.x - ahead.x, inY: -left.y - ahead.y, convex: true });
        heading = (heading + 1) % 4;
        continue;
      }
      x += ahead.x;
      y += ahead.y;
      if (has(x + left.x, y + left.y)) {
        loop.push({ ...corner, inX: ahead.x - left.x, inY: ahead.y - left.y, convex: false });
        x += left.x;
        y += left.y;
        heading = (heading + 3) % 4;
      }
    } while (heading !== 0 || y * size + x !== first);
    loops.push(loop);
  }
  return loops;
}
