/**
 * The outline of some cells at one board size, and the plain shapes that follow it. Those are
 * SVG, which the browser draws off the main thread. board.css gives them their colours.
 */
import { svg } from "#js/shell/dom.js";
import { boundsOf, placeOf } from "../rules/board.js";
import { outline } from "./outline.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Box In device pixels. */

let flashes = 0;

export class Shapes {
  #size;
  #cell;
  #ratio;
  #radius;

  /**
   * @param {number} size Of the grid.
   * @param {{width: number, height: number}} cell In device pixels.
   * @param {number} ratio Device pixels to a CSS pixel.
   */
  constructor(size, cell, ratio) {
    this.#size = size;
    this.#cell = cell;
    this.#ratio = ratio;
    const side = Math.min(cell.width, cell.height);
    /** From a piece's edge to its cell's. */
    this.gap = Math.max(1, Math.round(Math.min(2 * ratio, side / 40)));
    this.#radius = Math.min(12 * ratio, side / 8);
  }

  /** @type {(cells: number[]) => Box} */
  boxOf(cells) {
    const { left, right, top, bottom } = boundsOf(cells, this.#size);
    const { width, height } = this.#cell;
    return {
      left: left * width,
      top: top * height,
      width: (right - left + 1) * width,
      height: (bottom - top + 1) * height,
    };
  }

  /**
   * Lays an element over a part of the board.
   * @template {ElementCSSInlineStyle} Placed
   * @param {Placed} element
   * @param {Box} box
   */
  place(element, box) {
    for (const [name, pixels] of Object.entries(box)) {
      element.style.setProperty(name, `${pixels / this.#ratio}px`);
    }
    return element;
  }

  /**
   * SVG path data, in device pixels.
   * @param {number[]} cells
   * @param {number} [inset] From the cells' edges.
   */
  path(cells, inset = this.gap) {
    const loops = outline(cells, this.#size).map((loop) =>
      loop.map(({ x, y, inX, inY, convex }, index) => {
        const [last, next] = [loop.at(index - 1) ?? loop[0], loop[index + 1] ?? loop[0]];
        // Concentric with the corner of the piece that nests in it.
        const radius = this.#radius + this.gap + (convex ? -inset : inset);
        const towards = (/** @type {{x: number, y: number}} */ other) => [
          x * this.#cell.width + inX * inset + Math.sign(other.x - x) * radius,
          y * this.#cell.height + inY * inset + Math.sign(other.y - y) * radius,
        ];
        return `${towards(last)}A${radius},${radius} 0 0 ${+convex} ${towards(next)}`;
      }),
    );
    return loops.map((corners) => `M${corners.join("L")}Z`).join("");
  }

  /**
   * An amber frame: a landing place, a selection.
   * @param {number[]} cells
   * @param {string} role
   */
  frame(cells, role) {
    const d = this.path(cells);
    return this.#shape(cells, `board-frame board-${role}`, svg("path", { d }), svg("path", { d }));
  }

  /** @param {number[]} cells Their resting pieces are hidden under the board's background colour. */
  vacancy(cells) {
    return this.#shape(cells, "board-vacancy", svg("path", { d: this.path(cells, 0) }));
  }

  /** @param {number[]} group */
  shadow(group) {
    return this.#shape(group, "board-shadow", svg("path", { d: this.path(group) }));
  }

  /**
   * Light that spreads from a group's centre to its outline.
   * @param {number[]} group
   */
  flash(group) {
    const { width, height } = this.#cell;
    const places = group.map((cell) => placeOf(cell, this.#size));
    const id = `board-flash-${flashes++}`;
    const light = {
      id,
      gradientUnits: "userSpaceOnUse",
      cx: (places.reduce((sum, { x }) => sum + x, 0) / group.length + 0.5) * width,
      cy: (places.reduce((sum, { y }) => sum + y, 0) / group.length + 0.5) * height,
      r: Math.sqrt(group.length * width * height) * 0.7,
    };
    return this.#shape(
      group,
      "board-flash",
      svg("radialGradient", light, ...[0, 0.35, 1].map((offset) => svg("stop", { offset }))),
      svg("path", { d: this.path(group), fill: `url(#${id})` }),
    );
  }

  /** @type {(cells: number[], classes: string, ...parts: Node[]) => SVGElement} */
  #shape(cells, classes, ...parts) {
    const box = this.boxOf(cells);
    const viewBox = [box.left, box.top, box.width, box.height];
    return this.place(svg("svg", { class: classes, viewBox }, ...parts), box);
  }
}
