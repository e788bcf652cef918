/** Paints on a canvas in the named colours of palette.css. Shapes are SVG path data, with y down. */
import { h } from "#js/shell/dom.js";
import { createSurface, present } from "#js/shell/surface.js";
import { randomFor } from "../rules/random.js";

/** @typedef {string | CanvasGradient} Paint A colour's name without `--rt-`, or a gradient. */

export const TURN = 2 * Math.PI;
const GRAIN_SIZE = 160;

/** @type {Map<string, string>} */
const colours = new Map();
/** @type {OffscreenCanvas | undefined} */
let grain;

/** @param {string} scene @param {string} name */
function colourIn(scene, name) {
  const key = `${scene} ${name}`;
  let colour = colours.get(key);
  if (!colour) {
    const probe = document.body.appendChild(h("i", { "data-scene": scene, hidden: true }));
    colour = getComputedStyle(probe).getPropertyValue(`--rt-${name}`);
    probe.remove();
    if (!colour) throw new Error(`palette.css has no colour named ${name}.`);
    colours.set(key, colour);
  }
  return colour;
}

/** Faint light and dark specks, like paper's. */
function makeGrain() {
  const { canvas } = createSurface(GRAIN_SIZE, GRAIN_SIZE);
  const { context, paint } = new Brush(canvas, "summer");
  const { between } = randomFor("grain");
  for (let speck = 0; speck < 2600; speck++) {
    context.fillStyle = paint(speck % 2 ? "white" : "shadow");
    context.globalAlpha = between(0.02, speck % 2 ? 0.13 : 0.06);
    context.fillRect(between(0, GRAIN_SIZE), between(0, GRAIN_SIZE), between(1, 3), between(1, 2));
  }
  return canvas;
}

export class Brush {
  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas @param {string} scene A season or a detour's place. */
  constructor(canvas, scene) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.lineCap = "round";
    this.context.lineJoin = "round";
    this.scene = scene;
  }

  /** @param {Paint} paint */
  paint = (paint) => (typeof paint === "string" ? colourIn(this.scene, paint) : paint);

  /** @param {Paint} paint @param {string} path */
  fill(paint, path) {
    this.context.fillStyle = this.paint(paint);
    this.context.fill(new Path2D(path));
  }

  /** @param {Paint} paint @param {number} width @param {string} path */
  line(paint, width, path) {
    this.context.strokeStyle = this.paint(paint);
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /** A filled shape with an edge. @param {Paint} paint @param {Paint} edge @param {string} path */
  shape(paint, edge, path, width = 3) {
    this.line(edge, width, path);
    this.fill(paint, path);
  }

  /** @param {Paint} paint @param {number} x @param {number} y @param {number} rx */
  oval(paint, x, y, rx, ry = rx, angle = 0) {
    const { context } = this;
    context.fillStyle = this.paint(paint);
    context.beginPath();
    context.ellipse(x, y, rx, ry, angle, 0, TURN);
    context.fill();
  }

  /** @param {Paint} paint @param {number} x @param {number} y @param {number} width @param {number} height */
  box(paint, x, y, width, height, radius = 0) {
    const { context } = this;
    context.fillStyle = this.paint(paint);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  /** From one colour at the top to another below. @param {string} top @param {number} fromY @param {string} low @param {number} toY */
  blend(top, fromY, low, toY) {
    const gradient = this.context.createLinearGradient(0, fromY, 0, toY);
    gradient.addColorStop(0, colourIn(this.scene, top));
    gradient.addColorStop(1, colourIn(this.scene, low));
    return gradient;
  }

  /**
   * Draws something moved, turned, scaled or faded.
   * @param {{x?: number, y?: number, size?: number, wide?: number, tall?: number, angle?: number,
   *   alpha?: number, clip?: string}} how `wide: -1` mirrors.
   * @param {(brush: Brush) => void} draw
   */
  put({ x = 0, y = 0, size = 1, wide = 1, tall = 1, angle = 0, alpha = 1, clip }, draw) {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(size * wide, size * tall);
    context.globalAlpha *= Math.max(0, alpha);
    if (clip) context.clip(new Path2D(clip));
    draw(this);
    context.restore();
  }

  /** Draws something several times, turned evenly about the origin. @param {number} count @param {() => void} draw */
  around(count, draw) {
    for (let step = 0; step < count; step++) this.put({ angle: (TURN * step) / count }, draw);
  }

  /** Lays paper grain over all that has been painted. */
  addGrain() {
    grain ??= makeGrain();
    const { context } = this;
    context.save();
    context.resetTransform();
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(grain, "repeat"));
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.restore();
  }
}

/** @typedef {{scene: string, width: number, height: number, scale: number}} Sheet `scale` is pixels a unit. */

/** @param {Sheet} sheet @param {(brush: Brush) => void} draw */
function paintedSurface({ scene, width, height, scale }, draw) {
  const surface = createSurface(Math.ceil(width * scale), Math.ceil(height * scale));
  new Brush(surface.canvas, scene).put({ size: scale }, draw);
  return surface;
}

/** @param {Sheet} sheet @param {(brush: Brush) => void} draw */
export const paintedBitmap = (sheet, draw) =>
  paintedSurface(sheet, draw).canvas.transferToImageBitmap();

/** A canvas that shows a finished picture. @param {Sheet} sheet @param {(brush: Brush) => void} draw */
export const painted = (sheet, draw) => present(paintedSurface(sheet, draw));

/**
 * Spreads things along the x axis. Each keeps its place and looks, whichever stretch is asked for.
 * @param {{name: string, from: number, to: number, every: number, reach: number}} row
 *   `reach` is how far a thing extends to either side.
 * @param {(x: number, random: import("../rules/random.js").Random) => void} draw
 */
export function scatter({ name, from, to, every, reach }, draw) {
  for (let cell = Math.floor((from - reach) / every); cell * every < to + reach; cell++) {
    const random = randomFor(`${cell} ${name}`);
    draw((cell + random.between(0.1, 0.9)) * every, random);
  }
}

/** The path along a curve. @param {number} from @param {number} to @param {(x: number) => number} yAt */
export function curve(from, to, yAt) {
  const points = [];
  for (let x = Math.floor(from / 8 - 3) * 8; x <= to + 32; x += 8) points.push(`${x} ${yAt(x)}`);
  return `M${points.join("L")}`;
}

/** All that lies under a curve. @param {number} from @param {number} to @param {(x: number) => number} yAt */
export const under = (from, to, yAt) => `${curve(from, to, yAt)}V2000H${from - 32}Z`;
