/** Which part of a surface is on screen. No DOM. */
import { clamp } from "#js/input/geometry.js";

/** @import {Rect} from "../types.js" */
/** @typedef {{x: number, y: number, scale: number}} Framing `x` and `y` are at the top left. */

export class Camera {
  x = 0;
  y = 0;
  /** CSS pixels for each unit. */
  scale = 1;
  /** The size of the screen area, in CSS pixels. */
  width = 1;
  height = 1;
  /** How much of its foot something covers. */
  coveredBottom = 0;
  #surface;
  #onChange;

  /**
   * @param {{width: number, height: number, largestScale: number}} surface
   * @param {() => void} onChange
   */
  constructor(surface, onChange) {
    this.#surface = surface;
    this.#onChange = onChange;
  }

  /** @returns {Rect} */
  get area() {
    const { x, y, scale } = this;
    return { x, y, width: this.width / scale, height: this.height / scale };
  }

  /** @returns {Rect} The part of `area` that nothing covers. */
  get openArea() {
    const width = this.width / this.scale;
    return { x: this.x, y: this.y, width, height: (this.height - this.coveredBottom) / this.scale };
  }

  get centre() {
    const { x, y, width, height } = this.openArea;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** @param {{x: number, y: number}} onScreen */
  toTable({ x, y }) {
    return { x: this.x + x / this.scale, y: this.y + y / this.scale };
  }

  /**
   * The middle of the view stays on the surface, so the table cannot be lost.
   * @param {Framing} framing
   */
  set({ x, y, scale }) {
    this.scale = this.#allowed(scale);
    const { width, height } = this.openArea;
    this.x = clamp(x, -width / 2, this.#surface.width - width / 2);
    this.y = clamp(y, -height / 2, this.#surface.height - height / 2);
    this.#onChange();
  }

  /** @type {(dx: number, dy: number) => void} The surface follows by so many pixels. */
  pan(dx, dy) {
    this.set({ x: this.x - dx / this.scale, y: this.y - dy / this.scale, scale: this.scale });
  }

  /** @type {(factor: number, about: {x: number, y: number}) => void} */
  zoom(factor, about) {
    const [fixed, scale] = [this.toTable(about), this.#allowed(this.scale * factor)];
    this.set({ x: fixed.x - about.x / scale, y: fixed.y - about.y / scale, scale });
  }

  /** @type {(point: {x: number, y: number}, scale?: number) => Framing} */
  centredOn({ x, y }, scale = this.scale) {
    const [width, height] = [this.width, this.height - this.coveredBottom];
    return { x: x - width / 2 / scale, y: y - height / 2 / scale, scale };
  }

  /** @type {(rect: Rect, marginPx?: number) => Framing} */
  fitting({ x, y, width, height }, marginPx = 12) {
    const across = (this.width - 2 * marginPx) / width;
    const down = (this.height - this.coveredBottom - 2 * marginPx) / height;
    return this.centredOn(
      { x: x + width / 2, y: y + height / 2 },
      this.#allowed(Math.min(across, down)),
    );
  }

  /** @param {number} scale */
  #allowed(scale) {
    const { width, height, largestScale } = this.#surface;
    const whole = Math.min(this.width / width, (this.height - this.coveredBottom) / height);
    return clamp(scale, Math.max(0.9 * whole, 1e-4), Math.max(largestScale, whole));
  }
}
