/** Paints groups, at one board size, on canvases. Everything here is in device pixels. */
import { boundsOf, groupsOf, offsetBetween, placeOf } from "../rules/board.js";
import { outline } from "./outline.js";
import { createSurface, present, presentCopy } from "./surface.js";

/**
 * @import {Tiles} from "../rules/board.js"
 * @import {Surface} from "./surface.js"
 * @typedef {object} Art
 * @property {OffscreenCanvas} picture
 * @property {number} gridSize
 * @property {readonly number[]} lookAlikes
 */

/** These lie on the picture and not on the page, so they are the same in every theme. */
const OUTLINE = "#fff8ebb3";
const SHADOW = "#000000a6";
const MARK = "#0c0e18cc";
const GLOW = "#ffc15e";

export class Painter {
  #art;
  #ratio;
  #scaled;
  #gap;
  #radius;
  #resting;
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
    const side = Math.min(this.cellWidth, this.cellHeight);
    this.#gap = Math.max(1, Math.round(Math.min(2 * ratio, side / 40)));
    this.#radius = Math.min(12 * ratio, side / 8);

    const scaled = createSurface(this.width, this.height);
    scaled.imageSmoothingQuality = "high";
    scaled.drawImage(picture, 0, 0, this.width, this.height);
    this.#scaled = scaled.canvas;
    this.#resting = createSurface(this.width, this.height);
  }

  /** @param {HTMLCanvasElement} [canvas] Gets the whole picture, without a line on it. */
  paintPicture(canvas) {
    return presentCopy(this.#scaled, canvas);
  }

  /**
   * Repaints only the rectangle that has changed since the last call.
   * @type {(canvas: HTMLCanvasElement, tiles: Tiles, cells: number[]) => void}
   */
  paintBoard(canvas, tiles, cells) {
    const size = this.#art.gridSize;
    const groups = groupsOf(tiles, cells);
    const painted = tiles.map(() => "");
    for (const group of groups) {
      const name = `${tiles[group[0]]} at ${group}`;
      for (const cell of group) painted[cell] = name;
    }
    const changed = [...tiles.keys()].filter((cell) => painted[cell] !== this.#painted[cell]);
    this.#painted = painted;

    if (changed.length) {
      const { left, right, top, bottom } = boundsOf(changed, size);
      // A neighbour's concave corner reaches a little into a changed cell.
      const isNear = (/** @type {number} */ cell) => {
        const { x, y } = placeOf(cell, size);
        return x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
      };
      const context = this.#resting;
      const [width, height] = [this.cellWidth, this.cellHeight];
      context.save();
      context.beginPath();
      context.rect(
        left * width,
        top * height,
        (right - left + 1) * width,
        (bottom - top + 1) * height,
      );
      context.clip();
      context.clearRect(0, 0, this.width, this.height);
      for (const group of groups) if (group.some(isNear)) this.#paintGroup(context, tiles, group);
      context.restore();
    }
    presentCopy(this.#resting.canvas, canvas);
  }

  /**
   * A group on a canvas of its own, placed over its cells, to be moved by transforms.
   * @param {Tiles} tiles
   * @param {number[]} group
   * @param {boolean} raised
   */
  groupSprite(tiles, group, raised) {
    const { context, done } = this.#sprite(group, raised ? 24 : 0);
    if (raised) {
      context.save();
      context.shadowColor = SHADOW;
      context.shadowBlur = 14 * this.#ratio;
      context.shadowOffsetY = 6 * this.#ratio;
      context.fill(this.#path(group));
      context.restore();
    }
    this.#paintGroup(context, tiles, group);
    return done();
  }

  /**
   * An amber frame: a landing place, a selection.
   * @param {number[]} cells
   */
  frameSprite(cells) {
    const { context, done } = this.#sprite(cells, 3);
    const path = this.#path(cells);
    context.fillStyle = `${GLOW}38`;
    context.fill(path);
    // The dark edge keeps the frame visible on an amber picture.
    this.#stroke(context, path, SHADOW, 5);
    this.#stroke(context, path, GLOW, 3);
    return done();
  }

  /**
   * Light that spreads from a group's centre to its outline.
   * @param {number[]} group
   */
  flashSprite(group) {
    const { context, done } = this.#sprite(group, 2);
    const places = group.map((cell) => placeOf(cell, this.#art.gridSize));
    const x = (places.reduce((sum, { x }) => sum + x, 0) / group.length + 0.5) * this.cellWidth;
    const y = (places.reduce((sum, { y }) => sum + y, 0) / group.length + 0.5) * this.cellHeight;
    const reach = Math.sqrt(group.length * this.cellWidth * this.cellHeight) * 0.7;
    const light = context.createRadialGradient(x, y, 0, x, y, reach);
    light.addColorStop(0, "#fffdf5e6");
    light.addColorStop(0.35, `${GLOW}66`);
    light.addColorStop(1, `${GLOW}00`);
    const path = this.#path(group);
    context.fillStyle = light;
    context.fill(path);
    this.#stroke(context, path, "#fff3d6", 2.5);
    return done();
  }

  /** @param {number[]} cells @param {number} marginCssPx */
  #sprite(cells, marginCssPx) {
    const ratio = this.#ratio;
    const margin = Math.ceil(marginCssPx * ratio);
    const bounds = boundsOf(cells, this.#art.gridSize);
    const left = bounds.left * this.cellWidth - margin;
    const top = bounds.top * this.cellHeight - margin;
    const width = (bounds.right + 1) * this.cellWidth + margin - left;
    const height = (bounds.bottom + 1) * this.cellHeight + margin - top;
    const context = createSurface(width, height);
    context.translate(-left, -top);
    const canvas = document.createElement("canvas");
    for (const [name, pixels] of Object.entries({ left, top, width, height })) {
      canvas.style.setProperty(name, `${pixels / ratio}px`);
    }
    return { context, done: () => present(context, canvas) };
  }

  /** @param {number[]} cells */
  #path(cells) {
    const path = new Path2D();
    for (const loop of outline(cells, this.#art.gridSize)) {
      const corners = loop.map(({ x, y, inX, inY, convex }) => ({
        x: x * this.cellWidth + inX * this.#gap,
        y: y * this.cellHeight + inY * this.#gap,
        // Concentric with the corner of the piece that nests in it.
        radius: convex ? this.#radius : this.#radius + 2 * this.#gap,
      }));
      const [first, last] = [corners[0], corners[corners.length - 1]];
      path.moveTo((first.x + last.x) / 2, (first.y + last.y) / 2);
      corners.forEach(({ x, y, radius }, index) => {
        const next = corners[index + 1] ?? first;
        path.arcTo(x, y, next.x, next.y, radius);
      });
      path.closePath();
    }
    return path;
  }

  /** @type {(context: Surface, tiles: Tiles, group: number[]) => void} */
  #paintGroup(context, tiles, group) {
    const path = this.#path(group);
    const { x, y } = offsetBetween(tiles[group[0]], group[0], this.#art.gridSize);
    context.save();
    context.clip(path);
    context.drawImage(this.#scaled, x * this.cellWidth, y * this.cellHeight);
    // The clip hides the outer half of the line.
    this.#stroke(context, path, OUTLINE, 2);
    context.restore();
    for (const cell of group) {
      if (this.#art.lookAlikes.includes(tiles[cell])) this.#paintMark(context, cell, tiles[cell]);
    }
  }

  /**
   * Prints the home row and column of a piece that its picture alone cannot place.
   * @type {(context: Surface, cell: number, piece: number) => void}
   */
  #paintMark(context, cell, piece) {
    const [at, home] = [cell, piece].map((index) => placeOf(index, this.#art.gridSize));
    const em = Math.min(12 * this.#ratio, this.cellHeight / 4.6);
    const left = at.x * this.cellWidth + this.#gap + em / 3;
    const top = at.y * this.cellHeight + this.#gap + em / 3;
    context.fillStyle = MARK;
    context.beginPath();
    context.roundRect(left, top, em * 2.3, em * 1.35, em / 2.5);
    context.fill();
    context.fillStyle = "#fff";
    context.font = `600 ${em}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.fillText(`${home.y + 1}·${home.x + 1}`, left + em * 1.15, top + em * 1.03);
  }

  /** @type {(context: Surface, path: Path2D, colour: string, px: number) => void} */
  #stroke(context, path, colour, cssPx) {
    context.strokeStyle = colour;
    context.lineWidth = cssPx * this.#ratio;
    context.stroke(path);
  }
}
