/** Paints pieces on a 2D canvas, where WebGL2 is missing or its context is lost. */
import { turned } from "../rules/layout.js";
import { CURSOR, JOINED, SELECTED } from "./looks.js";

/** @import {Art, Batch, Region} from "../types.js" */
/** @import {Palette} from "./palette.js" */

/** Below this scale a piece is a few pixels wide, and gets no shadow or bevel. */
const DETAIL_FROM = 0.14;

export class CanvasPainter {
  /** @type {Path2D[]} */
  #paths = [];
  #art;
  #palette;

  /** @param {Art} art @param {Palette} palette */
  constructor(art, palette) {
    this.#art = art;
    this.#palette = palette;
  }

  /**
   * @param {OffscreenCanvasRenderingContext2D} context Clipped to the region.
   * @param {Region} region
   * @param {Batch} batch
   */
  paint(context, { originX, originY, scale }, { pieces, layout, looks, lifted }) {
    const { picture, table } = this.#art;
    const { cols, rows, cellWidth, cellHeight } = table;
    const { cardboard, selection, cursor, light, shade } = this.#palette;
    const pattern = /** @type {CanvasPattern} */ (context.createPattern(picture, "no-repeat"));
    const [a, d] = [(cols * cellWidth) / picture.width, (rows * cellHeight) / picture.height];
    pattern.setTransform({ a, d });

    /**
     * Paths are in the picture's coordinates. `drop` shifts the piece away from the light.
     * @type {(piece: number, drop?: number) => Path2D}
     */
    const moveTo = (piece, drop = 0) => {
      const [cos, sin] = turned(scale, 0, layout.turn[piece]);
      const x = (layout.x[piece] - originX + drop * 0.5) * scale;
      const y = (layout.y[piece] - originY + drop * 0.87) * scale;
      context.setTransform(cos, sin, -sin, cos, x, y);
      const home = this.#home(piece);
      context.translate(-home[0], -home[1]);
      return this.#pathOf(piece);
    };
    /** @type {(path: Path2D, style: string | CanvasPattern, width: number, alpha?: number) => void} */
    const stroke = (path, style, width, alpha = 1) => {
      Object.assign(context, { strokeStyle: style, lineWidth: width, globalAlpha: alpha });
      context.stroke(path);
    };
    /** @type {(path: Path2D, style: string | CanvasPattern, alpha?: number) => void} */
    const fill = (path, style, alpha = 1) => {
      Object.assign(context, { fillStyle: style, globalAlpha: alpha });
      context.fill(path);
    };

    const detailed = scale >= DETAIL_FROM;
    context.lineJoin = "round";
    // A group's shadows come before all of its faces, so that none falls on a neighbour.
    for (let start = 0, end = 0; start < pieces.length; start = end) {
      while (layout.group[pieces[end]] === layout.group[pieces[start]]) end++;
      const group = pieces.slice(start, end);
      for (const piece of group) {
        if (detailed) fill(moveTo(piece, lifted ? 11 : 4.5), shade, 0.22);
        if (detailed) fill(moveTo(piece, 2), cardboard);
        if (looks[piece] >= SELECTED) {
          stroke(moveTo(piece), looks[piece] & CURSOR ? cursor : selection, Math.max(8, 6 / scale));
        }
      }
      for (const piece of group) {
        const path = moveTo(piece);
        fill(path, pattern);
        // Two smoothed edges that meet would let the surface show through.
        if (looks[piece] & JOINED) stroke(path, pattern, 1.5 / scale);
      }
      for (const piece of detailed ? group : []) {
        const strength = looks[piece] & JOINED ? 0.6 : 1;
        context.save();
        context.clip(moveTo(piece));
        stroke(moveTo(piece, 1.1), light, 1.8, 0.3 * strength);
        stroke(moveTo(piece, -0.9), shade, 1.8, 0.4 * strength);
        context.restore();
      }
    }
  }

  /** @param {number} piece */
  #home(piece) {
    const { cols, cellWidth, cellHeight } = this.#art.table;
    return [((piece % cols) + 0.5) * cellWidth, (Math.floor(piece / cols) + 0.5) * cellHeight];
  }

  /** @param {number} piece */
  #pathOf(piece) {
    if (!this.#paths[piece]) {
      const [path, home] = [new Path2D(), this.#home(piece)];
      for (const [x, y] of this.#art.shapes.outline(piece).flat())
        path.lineTo(home[0] + x, home[1] + y);
      path.closePath();
      this.#paths[piece] = path;
    }
    return this.#paths[piece];
  }
}
