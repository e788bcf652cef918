/** Paints groups, at one board size, on canvases. Everything here is in device pixels. */

import { createSurface, present } from "#js/shell/surface.js";
import { token } from "#js/shell/tokens.js";
import { boundsOf, groupsOf, offsetBetween, placeOf } from "../rules/board.js";
import { Shapes } from "./shapes.js";

/**
 * @import {Tiles} from "../rules/board.js"
 * @import {Surface} from "#js/shell/surface.js"
 * @typedef {object} Art
 * @property {OffscreenCanvas} picture
 * @property {number} gridSize
 * @property {readonly number[]} lookAlikes
 */

export class Painter {
  #art;
  #ratio;
  #scaled;
  #colours = {
    outline: token("--piece-outline"),
    mark: token("--over-picture"),
    markText: token("--on-picture"),
  };
  /** @type {string[]} For each cell, the group that is painted on it. */
  #painted = [];

  /**
   * Cells are a whole number of device pixels, so the picture is copied and never resampled.
   * @param {Art} art
   * @param {{width: number, height: number}} room In CSS pixels.
   * @param {number} ratio Device pixels to a CSS pixel.
   */
  constructor(art, room, ratio) {
    const { picture, gridSize } = art;
    const scale = Math.min(room.width / picture.width, room.height / picture.height) * ratio;
    this.cellWidth = Math.max(1, Math.floor((picture.width * scale) / gridSize));
    this.cellHeight = Math.max(1, Math.floor((picture.height * scale) / gridSize));
    this.width = this.cellWidth * gridSize;
    this.height = this.cellHeight * gridSize;
    this.#art = art;
    this.#ratio = ratio;
    this.shapes = new Shapes(gridSize, { width: this.cellWidth, height: this.cellHeight }, ratio);

    const scaled = createSurface(this.width, this.height);
    scaled.imageSmoothingQuality = "high";
    scaled.drawImage(picture, 0, 0, this.width, this.height);
    this.#scaled = scaled.canvas;
  }

  /** @param {HTMLCanvasElement} [canvas] Gets the whole picture, without a line on it. */
  paintPicture(canvas) {
    if (canvas) this.#painted = [];
    const context = createSurface(this.width, this.height);
    context.drawImage(this.#scaled, 0, 0);
    return present(context, canvas);
  }

  /**
   * Repaints only the rectangle that has changed since the last call.
   * @type {(canvas: HTMLCanvasElement, tiles: Tiles) => void}
   */
  paintBoard(canvas, tiles) {
    const size = this.#art.gridSize;
    const groups = groupsOf(tiles);
    const painted = tiles.map(() => "");
    for (const group of groups) {
      const name = `${tiles[group[0]]} at ${group}`;
      for (const cell of group) painted[cell] = name;
    }
    const changed = [...tiles.keys()].filter((cell) => painted[cell] !== this.#painted[cell]);
    this.#painted = painted;
    if (!changed.length) return;

    const context = createSurface(this.width, this.height);
    if (changed.length < tiles.length) context.drawImage(canvas, 0, 0);
    const box = this.shapes.boxOf(changed);
    context.rect(box.left, box.top, box.width, box.height);
    context.clip();
    context.clearRect(box.left, box.top, box.width, box.height);
    const { left, right, top, bottom } = boundsOf(changed, size);
    // A neighbour's concave corner reaches a little into a changed cell.
    const isNear = (/** @type {number} */ cell) => {
      const { x, y } = placeOf(cell, size);
      return x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
    };
    for (const group of groups) if (group.some(isNear)) this.#paintGroup(context, tiles, group);
    present(context, canvas);
  }

  /**
   * Some pieces on a canvas of their own, placed over their cells, to be moved by transforms.
   * @type {(tiles: Tiles, cells: number[]) => HTMLCanvasElement}
   */
  sprite(tiles, cells) {
    const box = this.shapes.boxOf(cells);
    const context = createSurface(box.width, box.height);
    context.translate(-box.left, -box.top);
    for (const group of groupsOf(tiles, cells)) this.#paintGroup(context, tiles, group);
    return this.shapes.place(present(context), box);
  }

  /** @type {(context: Surface, tiles: Tiles, group: number[]) => void} */
  #paintGroup(context, tiles, group) {
    const path = new Path2D(this.shapes.path(group));
    const { x, y } = offsetBetween(tiles[group[0]], group[0], this.#art.gridSize);
    context.save();
    context.clip(path);
    context.drawImage(this.#scaled, x * this.cellWidth, y * this.cellHeight);
    // The clip hides the outer half of the line.
    context.strokeStyle = this.#colours.outline;
    context.lineWidth = 2 * this.#ratio;
    context.stroke(path);
    context.restore();
    for (const cell of group) {
      if (this.#art.lookAlikes.includes(tiles[cell])) this.#paintMark(context, cell, tiles[cell]);
    }
  }

  /**
   * Prints the home row and column of a piece that looks like another.
   * @type {(context: Surface, cell: number, piece: number) => void}
   */
  #paintMark(context, cell, piece) {
    const [at, home] = [cell, piece].map((index) => placeOf(index, this.#art.gridSize));
    const em = Math.min(12 * this.#ratio, this.cellHeight / 4.6);
    const left = at.x * this.cellWidth + this.shapes.gap + em / 3;
    const top = at.y * this.cellHeight + this.shapes.gap + em / 3;
    context.fillStyle = this.#colours.mark;
    context.beginPath();
    context.roundRect(left, top, em * 2.3, em * 1.35, em / 2.5);
    context.fill();
    context.fillStyle = this.#colours.markText;
    context.font = `600 ${em}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.fillText(`${home.y + 1}·${home.x + 1}`, left + em * 1.15, top + em * 1.03);
  }
}
