/** A canvas that caches a part of the table, and knows which of its pixels are out of date. */
import { between, overlap, union } from "../rules/surface.js";

/** @import {Rect, Region} from "../types.js" */
/** @import {Camera} from "../view/camera.js" */
/** @typedef {(context: OffscreenCanvasRenderingContext2D, region: Region) => void} Paint */

/** Painting goes tile by tile, so that it can stop between two for input. */
export const TILE_PX = 512;

export class Layer {
  canvas = document.createElement("canvas");
  x = 0;
  y = 0;
  scale = 1;
  /** @type {Map<number, Rect>} By tile, the pixels to paint again. */
  stale = new Map();
  /**
   * Painting happens off screen, and the page gets finished bitmaps. Chromium hands a 2D canvas to
   * the compositor again in every frame, changed or not, which was over half of a drag's cost.
   */
  #surface = new OffscreenCanvas(1, 1);
  #context = /** @type {OffscreenCanvasRenderingContext2D} */ (this.#surface.getContext("2d"));
  #paint;

  /** @param {string} className @param {Paint} paint */
  constructor(className, paint) {
    this.canvas.className = className;
    this.#paint = paint;
  }

  /**
   * Starts again, empty, on another part of the table.
   * @param {Rect} area
   * @param {number} scale Pixels for each unit.
   */
  cover(area, scale) {
    Object.assign(this, { x: area.x, y: area.y, scale });
    this.canvas.width = this.#surface.width = Math.max(1, Math.round(area.width * scale));
    this.canvas.height = this.#surface.height = Math.max(1, Math.round(area.height * scale));
    this.stale.clear();
    this.invalidate(area);
  }

  /** @param {Rect} area */
  invalidate({ x, y, width, height }) {
    const left = Math.max(0, Math.floor((x - this.x) * this.scale) - 5);
    const top = Math.max(0, Math.floor((y - this.y) * this.scale) - 5);
    const right = Math.min(this.canvas.width, Math.ceil((x + width - this.x) * this.scale) + 5);
    const bottom = Math.min(this.canvas.height, Math.ceil((y + height - this.y) * this.scale) + 5);
    if (right <= left || bottom <= top) return;
    const pixels = between(left, top, right, bottom);
    for (let row = Math.floor(top / TILE_PX); row * TILE_PX < bottom; row++) {
      for (let col = Math.floor(left / TILE_PX); col * TILE_PX < right; col++) {
        const tile = { x: col * TILE_PX, y: row * TILE_PX, width: TILE_PX, height: TILE_PX };
        const [key, part] = [row * 256 + col, overlap(pixels, tile)];
        this.stale.set(key, union(part, this.stale.get(key) ?? part));
      }
    }
  }

  /**
   * Paints at least one stale tile, and goes on until the deadline.
   * @param {number} [deadline] As `performance.now()` counts.
   * @returns {boolean} Whether all is up to date.
   */
  paint(deadline = Infinity) {
    const context = this.#context;
    for (const [key, rect] of this.stale) {
      this.stale.delete(key);
      context.save();
      context.beginPath();
      context.rect(rect.x, rect.y, rect.width, rect.height);
      context.clip();
      context.clearRect(rect.x, rect.y, rect.width, rect.height);
      this.#paint(context, { ...rect, originX: this.x, originY: this.y, scale: this.scale });
      context.restore();
      if (performance.now() >= deadline) break;
    }
    if (this.stale.size) return false;
    const bitmap = this.#surface.transferToImageBitmap();
    // The transfer has left the surface blank.
    context.drawImage(bitmap, 0, 0);
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    return true;
  }

  /**
   * The transform that puts the canvas in its place on screen, shifted by some units.
   * @type {(camera: Camera, dx?: number, dy?: number) => string}
   */
  transform(camera, dx = 0, dy = 0) {
    const [x, y] = [this.x + dx - camera.x, this.y + dy - camera.y];
    return `translate(${x * camera.scale}px,${y * camera.scale}px) scale(${camera.scale / this.scale})`;
  }

  /** @type {(camera: Camera, dx?: number, dy?: number) => void} */
  place(camera, dx, dy) {
    this.canvas.style.transform = this.transform(camera, dx, dy);
  }
}

/** @type {(region: Region) => Rect} The part of the table that a region shows. */
export const areaOf = ({ x, y, width, height, originX, originY, scale }) => ({
  x: originX + x / scale,
  y: originY + y / scale,
  width: width / scale,
  height: height / scale,
});
