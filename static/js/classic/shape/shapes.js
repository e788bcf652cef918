/**
 * The pieces' shapes, drawn from the table's seed.
 *
 * An edge runs between two corners along a gentle wave. Its tab is a circle, joined to the wave by
 * two smaller circles, then widened and leant. Two neighbours read the same edge, so they fit
 * exactly. The distance to an edge has a formula, which picking and the shader both use.
 */
import { mulberry32 } from "#js/shell/random.js";
import { shortSide } from "../rules/surface.js";

/** @import {Cut} from "../types.js" */

export const TAB_WIDENING = 1.14;
/**
 * The numbers of one edge. `head` is the tab's radius, negative if the tab points left or up and 0
 * if there is none. `rise` is the height of its centre. The two small circles have the radius
 * `fillet`, and their centres lie `spread` to either side.
 */
const EDGE = ["place", "head", "rise", "fillet", "bow", "ripple", "lean", "spread"];
/** Four corners clockwise from the top left, then the top, right, bottom and left edges. */
export const NUMBERS_A_PIECE = 8 + 4 * EDGE.length;

/** Half of each random range. Lengths are shares of the cell's short side. */
const STYLES = {
  classic: { wander: 0.035, place: 0.045, head: 0.119, bow: 0.014, ripple: 0.014, lean: 0.1 },
  wavy: { wander: 0.06, place: 0.06, head: 0.1, bow: 0.04, ripple: 0.06, lean: 0.3 },
  square: { wander: 0, place: 0, head: 0, bow: 0, ripple: 0, lean: 0 },
};

/** For each edge: the indexes of its first and last corner, and whether it runs downwards. */
const SIDES = /** @type {const} */ ([
  [0, 2, false],
  [2, 4, true],
  [6, 4, false],
  [0, 6, true],
]);

export class Shapes {
  /**
   * @param {Cut} cut
   * @param {keyof typeof STYLES} style
   * @param {number} seed
   */
  constructor(cut, style, seed) {
    const { cols, rows, cellWidth, cellHeight } = cut;
    const [ranges, unit, draw] = [STYLES[style], shortSide(cut), mulberry32(seed)];
    const within = (/** @type {number} */ half) => (draw() / 2 ** 31 - 1) * half;
    /** `NUMBERS_A_PIECE` for each piece, measured from its centre. */
    this.numbers = new Float32Array(cols * rows * NUMBERS_A_PIECE);

    /** @type {(col: number, row: number, at: number, values: number[]) => void} */
    const store = (col, row, at, values) => {
      if (col < 0 || row < 0 || col >= cols || row >= rows) return;
      this.numbers.set(values, (row * cols + col) * NUMBERS_A_PIECE + at);
    };
    const newEdge = () => {
      const side = draw() & 1 ? 1 : -1;
      const head = ranges.head * (1 + within(0.1)) * unit;
      const fillet = head * (0.56 + within(0.1));
      const spread = fillet + head * (0.6 + within(0.09));
      const rise = fillet + Math.sqrt((head + fillet) ** 2 - spread ** 2);
      // The edge bows away from its tab, as a cutting die's does.
      const bow = (within(ranges.bow) - side * ranges.head * 0.3) * unit;
      const [place, ripple] = [0.5 + within(ranges.place), within(ranges.ripple) * unit];
      return [place, side * head, rise, fillet, bow, ripple, within(ranges.lean), spread];
    };

    const [w, h] = [cellWidth / 2, cellHeight / 2];
    for (let row = 0; row <= rows; row++) {
      for (let col = 0; col <= cols; col++) {
        const [innerCol, innerRow] = [col > 0 && col < cols, row > 0 && row < rows];
        const dx = innerCol ? within(ranges.wander) * unit : 0;
        const dy = innerRow ? within(ranges.wander) * unit : 0;
        store(col, row, 0, [dx - w, dy - h]);
        store(col - 1, row, 2, [dx + w, dy - h]);
        store(col - 1, row - 1, 4, [dx + w, dy + h]);
        store(col, row - 1, 6, [dx - w, dy + h]);
        if (innerRow) {
          const edge = newEdge();
          store(col, row, 8, edge);
          store(col, row - 1, 24, edge);
        }
        if (innerCol) {
          const edge = newEdge();
          store(col - 1, row, 16, edge);
          store(col, row, 32, edge);
        }
      }
    }
  }

  /**
   * About how far a point is outside a piece; negative inside.
   * @type {(piece: number, x: number, y: number) => number} From the upright piece's centre.
   */
  distance(piece, x, y) {
    const distances = SIDES.map(([, , down], side) => {
      const across = this.#edge(piece, side).distance(down ? y : x, down ? x : y);
      return side === 1 || side === 2 ? across : -across;
    });
    return Math.max(...distances);
  }

  /**
   * The top, right, bottom and left edges as points, all clockwise.
   * @param {number} piece
   */
  outline(piece) {
    return SIDES.map(([, , down], side) => {
      const points = this.#edge(piece, side).points();
      if (down) for (const point of points) point.reverse();
      return side < 2 ? points : points.reverse();
    });
  }

  /**
   * Works in the edge's own axes: along it, then across it.
   * @param {number} piece
   * @param {number} side
   */
  #edge(piece, side) {
    const numbers = this.numbers.subarray(piece * NUMBERS_A_PIECE);
    const [first, last, down] = SIDES[side];
    const [start, end] = [numbers[first + +down], numbers[last + +down]];
    const [from, to] = [numbers[first + 1 - +down], numbers[last + 1 - +down]];
    const [place, signedHead, rise, fillet, bow, ripple, lean, spread] = numbers.subarray(
      8 + side * 8,
    );
    const [sign, head, middle] = [
      Math.sign(signedHead),
      Math.abs(signedHead),
      start + (end - start) * place,
    ];

    /** @param {number} along */
    function wave(along) {
      const share = (along - start) / (end - start);
      const s = Math.min(1, Math.max(0, share));
      return from + (to - from) * share + 4 * s * (1 - s) * (bow + 2.6 * ripple * (2 * s - 1));
    }

    return {
      /** @type {(along: number, across: number) => number} */
      distance(along, across) {
        if (!head) return across - wave(along);
        const up = (across - wave(along)) * sign;
        const out = Math.abs(along - middle - lean * up) / TAB_WIDENING;
        const atNeck = out < spread && spread * (up - rise) < (fillet - rise) * out;
        if (atNeck) return sign * (fillet - Math.hypot(out - spread, up - fillet));
        return sign * Math.min(Math.hypot(out, up - rise) - head, up);
      },
      points() {
        /** @type {(from: number, to: number, steps: number) => number[]} */
        const range = (from, to, steps) =>
          Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
        /** @type {(from: number, to: number) => number[][]} */
        const flat = (from, to) => range(from, to, 5).map((along) => [along, wave(along)]);
        if (!head) return flat(start, end);
        const touch = Math.atan2(rise - fillet, spread);
        const half = [
          ...range(-Math.PI / 2, touch, 6).map((a) => [
            fillet * Math.cos(a) - spread,
            fillet * Math.sin(a) + fillet,
          ]),
          ...range(Math.PI + touch, Math.PI / 2, 9).map((a) => [
            head * Math.cos(a),
            head * Math.sin(a) + rise,
          ]),
        ];
        const tab = [...half, ...half.map(([out, up]) => [-out, up]).reverse()].map(([out, up]) => {
          const along = middle + out * TAB_WIDENING + lean * up;
          return [along, wave(along) + sign * up];
        });
        return [...flat(start, tab[0][0]), ...tab, ...flat(tab[tab.length - 1][0], end)];
      },
    };
  }
}
