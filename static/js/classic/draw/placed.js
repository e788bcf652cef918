/** The pieces as they are drawn: their places, looks and order, with a spatial index. */
import { Layout, turned } from "../rules/layout.js";
import { grown, holds, reachOf } from "../rules/surface.js";
import { HIDDEN, SHADOW_REACH } from "./looks.js";

/** @import {Art, Rect} from "../types.js" */

const BUCKET = 400;

/** @type {(x: number, y: number) => number} */
const bucketAt = (x, y) => Math.floor(x / BUCKET) * 4096 + Math.floor(y / BUCKET);

export class Placed {
  /** @type {Map<number, number[]>} The pieces that are not hidden. */
  #buckets = new Map();
  /** By group: a higher number was moved later. */
  #movedAt;
  #updates = 0;
  #shapes;

  /** @param {Art} art */
  constructor({ table, shapes }) {
    this.#shapes = shapes;
    this.layout = new Layout(table);
    this.looks = new Uint8Array(this.layout.count).fill(HIDDEN);
    this.reach = reachOf(table) + SHADOW_REACH;
    this.#movedAt = new Uint32Array(this.layout.count);
  }

  /**
   * Takes a copy of the layout, and reports each area whose drawing is now out of date.
   * @param {Layout} next
   * @param {(piece: number) => number} flagsOf
   * @param {(area: Rect) => void} invalidate
   */
  update(next, flagsOf, invalidate) {
    const { layout: last, looks, reach } = this;
    const { count, group } = next;
    const { cols } = next.cut;
    /** @type {(layout: Layout, piece: number) => number[]} */
    const touch = ({ x, y }, piece) => {
      invalidate({ x: x[piece] - reach, y: y[piece] - reach, width: 2 * reach, height: 2 * reach });
      const key = bucketAt(x[piece], y[piece]);
      if (!this.#buckets.has(key)) this.#buckets.set(key, []);
      return /** @type {number[]} */ (this.#buckets.get(key));
    };
    this.#updates++;
    for (let p = 0; p < count; p++) {
      const [own, col] = [group[p], p % cols];
      const look =
        flagsOf(p) |
        (p >= cols && group[p - cols] === own ? 1 : 0) |
        (col < cols - 1 && group[p + 1] === own ? 2 : 0) |
        (p + cols < count && group[p + cols] === own ? 4 : 0) |
        (col > 0 && group[p - 1] === own ? 8 : 0);
      const moved =
        next.x[p] !== last.x[p] || next.y[p] !== last.y[p] || next.turn[p] !== last.turn[p];
      // A group that has grown much may now belong under others.
      if (!moved && look === looks[p] && next.sizeOf(p) < 2 * last.sizeOf(p)) continue;
      if (moved) this.#movedAt[own] = this.#updates;
      if (!(looks[p] & HIDDEN)) {
        const bucket = touch(last, p);
        bucket.splice(bucket.indexOf(p), 1);
      }
      if (!(look & HIDDEN)) touch(next, p).push(p);
      looks[p] = look;
    }
    this.layout = next.clone();
  }

  shown() {
    return [...this.#buckets.values()].flat();
  }

  /**
   * The pieces whose centres lie in an area, from the bottom up: small groups lie on large ones.
   * @param {Rect} area
   */
  within(area) {
    const { x, y, group, sizes } = this.layout;
    const found = [];
    for (let left = area.x; left < area.x + area.width + BUCKET; left += BUCKET) {
      for (let top = area.y; top < area.y + area.height + BUCKET; top += BUCKET) {
        for (const piece of this.#buckets.get(bucketAt(left, top)) ?? []) {
          if (holds(area, x[piece], y[piece])) found.push(piece);
        }
      }
    }
    return found.sort((p, q) => {
      const [a, b] = [group[p], group[q]];
      return sizes[b] - sizes[a] || this.#movedAt[a] - this.#movedAt[b] || a - b || p - q;
    });
  }

  /**
   * The top piece whose outline holds a point, or else the nearest within `slack`; -1 for none.
   * @type {(x: number, y: number, slack: number) => number}
   */
  at(x, y, slack) {
    const { layout } = this;
    let [nearest, least] = [-1, slack];
    for (const piece of this.within(
      grown({ x, y, width: 0, height: 0 }, this.reach + slack),
    ).reverse()) {
      const upright = turned(
        x - layout.x[piece],
        y - layout.y[piece],
        (4 - layout.turn[piece]) % 4,
      );
      const distance = this.#shapes.distance(piece, ...upright);
      if (distance <= 0) return piece;
      if (distance < least) [nearest, least] = [piece, distance];
    }
    return nearest;
  }
}
