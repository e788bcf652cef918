/** Moves that arrange pieces and never join them. */
import { between, boundsOf, frameOf, grown, holds, reachOf } from "./surface.js";

/** @import {Move, Rect, Surface, Tray} from "../types.js" */
/** @import {Layout} from "./layout.js" */
/** @typedef {{x: number, y: number}} Point */

/** @type {(layout: Layout, piece: number, x: number, y: number) => Move} */
export const tidyMove = (layout, piece, x, y) => ({
  piece,
  x: Math.round(x),
  y: Math.round(y),
  turn: layout.turn[piece],
  snap: false,
  size: layout.sizeOf(piece),
});

/** The surface as a grid of places that each fit one piece, and which of them are taken. */
export class FreePlaces {
  /**
   * @param {Surface} surface
   * @param {Layout} layout
   * @param {Iterable<number>} staying The pieces that are in the way.
   * @param {Rect[]} keptFree
   */
  constructor(surface, layout, staying, keptFree) {
    this.pitch = 2 * reachOf(surface);
    this.columns = Math.floor(surface.width / this.pitch);
    this.rows = Math.floor(surface.height / this.pitch);
    this.taken = new Uint8Array(this.columns * this.rows);
    const half = Math.max(surface.cellWidth, surface.cellHeight) / 2;
    for (const p of staying)
      this.take(grown({ x: layout.x[p], y: layout.y[p], width: 0, height: 0 }, half));
    for (const rect of keptFree) this.take(rect);
  }

  /** @param {Rect} rect */
  take({ x, y, width, height }) {
    const { pitch, columns, rows } = this;
    const [left, right] = [Math.floor(x / pitch), Math.ceil((x + width) / pitch)];
    const bottom = Math.min(rows, Math.ceil((y + height) / pitch));
    for (let row = Math.max(0, Math.floor(y / pitch)); row < bottom; row++) {
      const start = row * columns;
      this.taken.fill(1, start + Math.max(0, left), start + Math.max(0, Math.min(columns, right)));
    }
  }

  /**
   * Returns a function that takes the free area of a given size that is nearest to the point, or
   * gives null if there is none.
   * @param {Point} point
   * @returns {(width?: number, height?: number) => Rect | null}
   */
  around(point) {
    const { pitch, columns, taken } = this;
    const [x, y] = [point.x / pitch - 0.5, point.y / pitch - 0.5];
    const distances = Float32Array.from(taken, (_, place) =>
      Math.hypot((place % columns) - x, Math.floor(place / columns) - y),
    );
    const order = Uint32Array.from(taken.keys()).sort((a, b) => distances[a] - distances[b]);
    let first = 0;
    return (width = pitch, height = pitch) => {
      const [across, down] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
      while (taken[order[first]]) first++;
      for (let index = first; index < order.length; index++) {
        const left = (order[index] % columns) - (across >> 1);
        const top = Math.floor(order[index] / columns) - (down >> 1);
        if (!this.#isFree(left, top, across, down)) continue;
        const found = between(
          left * pitch,
          top * pitch,
          (left + across) * pitch,
          (top + down) * pitch,
        );
        this.take(found);
        return found;
      }
      return null;
    };
  }

  /** @type {(left: number, top: number, across: number, down: number) => boolean} */
  #isFree(left, top, across, down) {
    if (left < 0 || top < 0 || left + across > this.columns || top + down > this.rows) return false;
    for (let row = top; row < top + down; row++) {
      const start = row * this.columns + left;
      if (this.taken.subarray(start, start + across).includes(1)) return false;
    }
    return true;
  }
}

/**
 * Lays groups side by side in the free places nearest to a point, the largest first.
 * @param {Layout} layout
 * @param {number[]} groups Each group's lowest piece.
 * @param {FreePlaces} places
 * @param {Point} point
 */
export function gather(layout, groups, places, point) {
  const next = places.around(point);
  return [...groups]
    .sort((a, b) => layout.sizes[b] - layout.sizes[a])
    .flatMap((group) => {
      const box = grown(boundsOf(layout, layout.membersOf(group)), places.pitch / 2);
      const free = next(box.width, box.height);
      if (!free) return [];
      const x = layout.x[group] - box.x + free.x + (free.width - box.width) / 2;
      const y = layout.y[group] - box.y + free.y + (free.height - box.height) / 2;
      return tidyMove(layout, group, x, y);
    });
}

/**
 * The single pieces that lie mostly under or on another piece.
 * @param {Layout} layout
 * @param {number[]} shown
 */
export function overlapping(layout, shown) {
  const near = 0.8 * Math.min(layout.cut.cellWidth, layout.cut.cellHeight);
  /** @type {Map<number, number[]>} */
  const staying = new Map();
  const keyOf = (/** @type {number} */ p) =>
    Math.floor(layout.x[p] / near) * 2 ** 16 + Math.floor(layout.y[p] / near);
  const touches = (/** @type {number} */ p) =>
    [-1, 0, 1].some((across) =>
      [-1, 0, 1].some((down) =>
        staying
          .get(keyOf(p) + across * 2 ** 16 + down)
          ?.some((q) => Math.hypot(layout.x[p] - layout.x[q], layout.y[p] - layout.y[q]) < near),
      ),
    );
  return [...shown]
    .sort((a, b) => layout.sizeOf(b) - layout.sizeOf(a))
    .filter((piece) => {
      if (layout.sizeOf(piece) === 1 && touches(piece)) return true;
      staying.set(keyOf(piece), [...(staying.get(keyOf(piece)) ?? []), piece]);
      return false;
    });
}

/**
 * Exchanges the places of the single pieces outside the frame and the trays, so that their
 * colours run in order around the frame.
 * @param {Surface} surface
 * @param {Layout} layout
 * @param {number[]} shown
 * @param {{trays: Tray[], colourOrder: ArrayLike<number>}} options
 */
export function sortByColour(surface, layout, shown, { trays, colourOrder }) {
  const { x, y } = layout;
  const left = [frameOf(surface), ...trays];
  const loose = shown.filter(
    (p) => layout.sizeOf(p) === 1 && !left.some((rect) => holds(rect, x[p], y[p])),
  );
  const places = loose
    .map((p) => [Math.atan2(y[p] - surface.height / 2, x[p] - surface.width / 2), x[p], y[p]])
    .sort((a, b) => a[0] - b[0]);
  return loose
    .sort((a, b) => colourOrder[a] - colourOrder[b])
    .map((piece, index) => tidyMove(layout, piece, places[index][1], places[index][2]))
    .filter((move) => move.x !== x[move.piece] || move.y !== y[move.piece]);
}
