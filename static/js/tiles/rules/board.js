/**
 * The board's rules. `tiles[cell]` is the piece in a cell, and piece `p` is at home in cell `p`.
 * Groups are derived from `tiles`, so merging and splitting need no code of their own.
 *
 * @typedef {readonly number[]} Tiles
 * @typedef {{kind: "swap" | "drag", from: number, to: number}} Move
 * @typedef {Move & {atMs: number}} TimedMove
 * @typedef {{x: number, y: number}} Offset Columns and rows.
 */

/** @type {(tiles: Tiles) => number} */
export const gridSizeOf = (tiles) => Math.sqrt(tiles.length);

/** @type {(cell: number, size: number) => Offset} */
export const placeOf = (cell, size) => ({ x: cell % size, y: Math.floor(cell / size) });

/** @type {(from: number, to: number, size: number) => Offset} */
export function offsetBetween(from, to, size) {
  const [a, b] = [placeOf(from, size), placeOf(to, size)];
  return { x: b.x - a.x, y: b.y - a.y };
}

/** @type {(tiles: Tiles) => boolean} */
export const isCleared = (tiles) => tiles.every((piece, cell) => piece === cell);

/** @type {(tiles: Tiles, cell: number) => number[]} */
function joinedCells(tiles, cell) {
  const size = gridSizeOf(tiles);
  const piece = tiles[cell];
  const steps = [-size, size];
  if (cell % size > 0 && piece % size > 0) steps.push(-1);
  if (cell % size < size - 1 && piece % size < size - 1) steps.push(1);
  return steps.filter((step) => tiles[cell + step] === piece + step).map((step) => cell + step);
}

/** @type {(tiles: Tiles) => number} */
export const joinedSeams = (tiles) =>
  tiles.reduce((sum, _, cell) => sum + joinedCells(tiles, cell).length, 0) / 2;

/**
 * The cells of the group that covers `cell`, in ascending order.
 * @param {Tiles} tiles
 * @param {number} cell
 * @param {(cell: number) => boolean} [admits] Limits the group to some cells.
 */
export function groupAt(tiles, cell, admits = () => true) {
  const found = new Set([cell]);
  for (const member of found) {
    for (const next of joinedCells(tiles, member)) if (admits(next)) found.add(next);
  }
  return [...found].sort((a, b) => a - b);
}

/**
 * Splits cells (by default the whole board) into groups, single pieces included.
 * @param {Tiles} tiles
 * @param {Iterable<number>} [cells]
 */
export function groupsOf(tiles, cells = tiles.keys()) {
  const left = new Set(cells);
  const groups = [];
  for (const cell of left) {
    const group = groupAt(tiles, cell, (other) => left.has(other));
    for (const member of group) left.delete(member);
    groups.push(group);
  }
  return groups;
}

/**
 * The groups of `after` that hold pieces from more than one group of `before`, largest first.
 * @type {(before: Tiles, after: Tiles) => number[][]}
 */
export function mergesBetween(before, after) {
  return groupsOf(after)
    .filter((group) => {
      const earlier = groupAt(before, before.indexOf(after[group[0]])).map((cell) => before[cell]);
      return group.some((cell) => !earlier.includes(after[cell]));
    })
    .sort((a, b) => b.length - a.length);
}

/**
 * The least and greatest column and row that some cells occupy.
 * @param {readonly number[]} cells
 * @param {number} size
 */
export function boundsOf(cells, size) {
  const columns = cells.map((cell) => cell % size);
  const rows = cells.map((cell) => Math.floor(cell / size));
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return { left, right, top: Math.min(...rows), bottom: Math.max(...rows) };
}

/**
 * The whole offset nearest to `wanted` that keeps everything within `bounds` on the board.
 * @type {(bounds: ReturnType<typeof boundsOf>, wanted: Offset, size: number) => Offset}
 */
export const nearestLegalOffset = ({ left, right, top, bottom }, wanted, size) => ({
  x: Math.min(size - 1 - right, Math.max(-left, Math.round(wanted.x))),
  y: Math.min(size - 1 - bottom, Math.max(-top, Math.round(wanted.y))),
});

/**
 * The board after a move, or null if the move is illegal.
 * @type {(tiles: Tiles, move: Move) => number[] | null}
 */
export function applyMove(tiles, { kind, from, to }) {
  const onBoard = [from, to].every((cell) => Number.isInteger(cell) && cell in tiles);
  if (!onBoard || from === to) return null;
  if (kind === "swap") return tiles.with(from, tiles[to]).with(to, tiles[from]);
  if (kind !== "drag") return null;

  const size = gridSizeOf(tiles);
  const group = groupAt(tiles, from);
  const offset = offsetBetween(from, to, size);
  const legal = nearestLegalOffset(boundsOf(group, size), offset, size);
  if (legal.x !== offset.x || legal.y !== offset.y) return null;

  const step = to - from;
  const landing = new Set(group.map((cell) => cell + step));
  const after = [...tiles];
  for (const cell of landing) {
    after[cell] = tiles[cell - step];
    if (group.includes(cell)) continue;
    let vacated = cell;
    while (landing.has(vacated)) vacated -= step;
    after[vacated] = tiles[cell];
  }
  return after;
}

/**
 * The board after some moves, or null if one of them is illegal.
 * @type {(tiles: Tiles, moves: readonly Move[]) => Tiles | null}
 */
export const replay = (tiles, moves) =>
  moves.reduce((board, move) => board && applyMove(board, move), /** @type {?Tiles} */ (tiles));

/**
 * The drag that takes the largest stray group home (ties go to the lowest piece).
 * @type {(tiles: Tiles) => Move | null}
 */
export function hint(tiles) {
  const [group] = groupsOf(tiles)
    .filter(([cell]) => tiles[cell] !== cell)
    .sort((a, b) => b.length - a.length || tiles[a[0]] - tiles[b[0]]);
  return group ? { kind: "drag", from: group[0], to: tiles[group[0]] } : null;
}
