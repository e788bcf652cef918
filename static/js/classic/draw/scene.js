/**
 * Draws the resting pieces into two cached layers: a sharp one of what is on screen, over a coarse
 * one of the whole surface. A pan or a zoom only moves the two, and the sharp one is painted again
 * when the view comes to rest. With nothing left to paint, no frame is requested.
 */
import { boundsOf, grown, holds, overlap } from "../rules/surface.js";
import { paintBackdrop } from "./backdrop.js";
import { CanvasPainter } from "./canvas-painter.js";
import { GlPainter } from "./gl-painter.js";
import { areaOf, Layer } from "./layer.js";
import { readPalette } from "./palette.js";
import { Placed } from "./placed.js";

/** @import {Art, Batch, Rect, Region, Tray} from "../types.js" */
/** @import {Camera} from "../view/camera.js" */

const COARSE_SIDE_PX = 1536;
const MOST_PIXELS = 6_000_000;
const AT_REST_AFTER_MS = 110;
const PAINT_BUDGET_MS = 10;

export class Scene {
  /** @type {Tray[]} */
  trays = [];
  faintPicture = false;
  /** While set, the coarse layer waits, so that a drag gets whole frames. */
  isDragging = false;
  /** @type {Set<(now: number) => void>} Called at the start of each frame. */
  beforeFrame = new Set();
  /** Called in each frame, after those. */
  onFrame = () => {};
  /** @type {(share: number) => void} Told how much of the sharp layer is painted. */
  onPainted = () => {};

  #coarse = this.#newLayer();
  #sharp = this.#newLayer();
  /** Painted out of sight, and then exchanged with the sharp one. */
  #next = this.#newLayer();
  #nextTiles = 0;
  #frame = 0;
  #restTimer = 0;
  #cameraMoved = false;
  #cameraResting = true;
  #paintsWithinAFrame = false;
  #host;
  #gl;
  #canvas;

  /** @param {HTMLElement} host @param {Art} art @param {Camera} camera */
  constructor(host, art, camera) {
    this.#host = host;
    this.art = art;
    this.camera = camera;
    this.palette = readPalette(host);
    this.placed = new Placed(art);
    this.#gl = new GlPainter(art, this.palette, () => this.repaintAll());
    this.#canvas = new CanvasPainter(art, this.palette);
    const { width, height } = art.table;
    this.#coarse.cover({ x: 0, y: 0, width, height }, COARSE_SIDE_PX / Math.max(width, height));
    host.prepend(this.#coarse.canvas, this.#sharp.canvas);
  }

  /** @type {(layout: Batch["layout"], flagsOf: (piece: number) => number) => void} */
  show(layout, flagsOf) {
    this.placed.update(layout, flagsOf, (area) => this.invalidate(area));
  }

  /** @param {Rect} area */
  invalidate(area) {
    this.#coarse.invalidate(area);
    this.#sharp.invalidate(area);
    if (this.#nextTiles) this.#next.invalidate(area);
    this.requestFrame();
  }

  /** After a change of the colours, the picture or the painter. */
  repaintAll() {
    this.palette = readPalette(this.#host);
    this.#coarse.invalidate({ ...this.art.table, x: 0, y: 0 });
    this.#startSharpLayer();
  }

  /** @param {ImageBitmap} picture */
  setPicture(picture) {
    this.art.picture = picture;
    this.#gl.loadPicture();
    this.repaintAll();
  }

  cameraChanged() {
    this.#cameraMoved = true;
    if (this.#cameraResting) delete this.#host.dataset.atRest;
    this.#cameraResting = false;
    this.#nextTiles = 0;
    this.requestFrame();
  }

  requestFrame() {
    this.#frame ||= requestAnimationFrame((now) => this.#draw(now));
  }

  /**
   * Paints some pieces on a canvas of their own, as far as they lie within `limit`.
   * @param {string} className
   * @param {Batch} batch
   * @param {{limit?: Rect, scale?: number}} [options] `scale` is in CSS pixels for each unit.
   */
  sprite(className, batch, { limit, scale = this.camera.scale } = {}) {
    const { reach } = this.placed;
    const { x, y } = batch.layout;
    const layer = new Layer(className, (context, region) => {
      const area = grown(areaOf(region), reach);
      const pieces = batch.pieces.filter((piece) => holds(area, x[piece], y[piece]));
      this.#paintPieces(context, region, { ...batch, pieces });
    });
    const whole = grown(boundsOf(batch.layout, batch.pieces), reach);
    const area = limit ? overlap(whole, limit) : whole;
    layer.cover(area, pixelScale(area, scale));
    layer.paint();
    return layer;
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#restTimer);
    // Not 0, so that no frame is requested again.
    this.#frame = -1;
  }

  #newLayer() {
    return new Layer("table-layer", (context, region) => {
      paintBackdrop(context, region, this);
      const { layout, looks, reach } = this.placed;
      const pieces = this.placed.within(grown(areaOf(region), reach + 4 / region.scale));
      this.#paintPieces(context, region, { pieces, layout, looks });
    });
  }

  /** @type {(context: OffscreenCanvasRenderingContext2D, region: Region, batch: Batch) => void} */
  #paintPieces(context, region, batch) {
    if (batch.pieces.length)
      (this.#gl.works ? this.#gl : this.#canvas).paint(context, region, batch);
  }

  #startSharpLayer() {
    const { area, scale } = this.camera;
    this.#cameraResting = true;
    this.#next.cover(area, pixelScale(area, scale));
    this.#nextTiles = this.#next.stale.size;
    this.requestFrame();
  }

  /** @param {number} now */
  #draw(now) {
    this.#frame = 0;
    for (const step of this.beforeFrame) step(now);
    this.onFrame();
    if (this.#cameraMoved) {
      this.#cameraMoved = false;
      this.#coarse.place(this.camera);
      this.#sharp.place(this.camera);
      clearTimeout(this.#restTimer);
      // A fast GPU need not wait for the view to rest.
      if (this.#paintsWithinAFrame || this.#nextTiles) this.#startSharpLayer();
      else this.#restTimer = setTimeout(() => this.#startSharpLayer(), AT_REST_AFTER_MS);
    }
    const deadline = performance.now() + PAINT_BUDGET_MS;
    // What has just changed is painted whole, so that no piece shows twice or not at all.
    if (this.#sharp.stale.size) this.#sharp.paint();
    const coarseMayWait = this.isDragging && this.#cameraResting;
    if (this.#nextTiles) this.#paintNext(deadline);
    else if (this.#coarse.stale.size && !coarseMayWait) this.#coarse.paint(deadline);
    const coarseIsDue = this.#coarse.stale.size && !coarseMayWait;
    if (this.#nextTiles || coarseIsDue) this.requestFrame();
  }

  /** @param {number} deadline */
  #paintNext(deadline) {
    const isWhole = this.#next.stale.size === this.#nextTiles;
    const done = this.#next.paint(deadline);
    const share = 1 - this.#next.stale.size / this.#nextTiles;
    this.#paintsWithinAFrame = isWhole && done && performance.now() < deadline;
    if (done) {
      this.#sharp.canvas.replaceWith(this.#next.canvas);
      [this.#sharp, this.#next, this.#nextTiles] = [this.#next, this.#sharp, 0];
      this.#sharp.place(this.camera);
      const { x, y, scale } = this.camera;
      this.#host.dataset.camera = `${x} ${y} ${scale}`;
      this.#host.dataset.atRest = "";
      this.#host.dataset.painter = this.#gl.works ? "webgl" : "2d";
    }
    this.onPainted(share);
  }
}

/** @type {(area: Rect, scale: number) => number} The screen's own resolution, within limits. */
function pixelScale({ width, height }, scale) {
  const most = Math.sqrt(MOST_PIXELS / Math.max(1, width * height));
  return Math.min(scale * Math.min(devicePixelRatio, 3), most);
}
