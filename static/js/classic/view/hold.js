/** The groups in the player's hand: drawn once on a sprite, which a drag only moves. */
import { clamp } from "#js/input/geometry.js";
import { JOINED, SELECTED } from "../draw/looks.js";
import { SNAP_DISTANCE } from "../rules/layout.js";
import { boundsOf, grown, homeOf } from "../rules/surface.js";

/** @import {Move} from "../types.js" */
/** @import {Scene} from "../draw/scene.js" */

export class Hold {
  #scene;
  #groups;
  /** The table as it was at the lift, with the held groups where the sprite shows them. */
  #layout;
  #sprite;

  /**
   * @param {Scene} scene
   * @param {number} piece The one that was grabbed.
   * @param {number[]} groups The lowest piece of each held group, that piece's included.
   * @param {{x: number, y: number}} [at] Where to lift it to, if not where it lies.
   */
  constructor(scene, piece, groups, at) {
    this.#scene = scene;
    this.#groups = groups;
    this.#layout = scene.placed.layout.clone();
    this.piece = piece;
    this.pieces = groups.flatMap((group) => this.#layout.membersOf(group));
    /** Where the grabbed piece's centre is. */
    this.x = Math.round(at?.x ?? this.#layout.x[piece]);
    this.y = Math.round(at?.y ?? this.#layout.y[piece]);
    this.#sprite = this.#paint(this.#layout.turn[piece]);
  }

  get element() {
    return this.#sprite.canvas;
  }

  turn() {
    if (this.#groups.length > 1) return;
    const sprite = this.#paint((this.#layout.turn[this.piece] + 1) % 4);
    this.element.replaceWith(sprite.canvas);
    this.#sprite = sprite;
    this.draw();
  }

  draw() {
    const { x, y } = this.#layout;
    this.#sprite.place(this.#scene.camera, this.x - x[this.piece], this.y - y[this.piece]);
  }

  /**
   * The moves that put the groups down here, or as near as the surface allows.
   * @returns {Move[]}
   */
  moves() {
    const { table } = this.#scene.art;
    const layout = this.#layout;
    const box = grown(boundsOf(layout, this.pieces), table.cellWidth / 2);
    const dx = clamp(this.x - layout.x[this.piece], -box.x, table.width - box.x - box.width);
    const dy = clamp(this.y - layout.y[this.piece], -box.y, table.height - box.y - box.height);
    /** @param {number} piece */
    const moveOf = (piece) => ({
      piece,
      x: clamp(Math.round(layout.x[piece] + dx), 0, table.width),
      y: clamp(Math.round(layout.y[piece] + dy), 0, table.height),
      turn: layout.turn[piece],
      size: layout.sizeOf(piece),
    });
    if (this.#groups.length > 1)
      return this.#groups.map((group) => ({ ...moveOf(group), snap: false }));

    // A group that joins nothing, and lies almost at its place in the frame, settles there.
    const [move, home] = [moveOf(this.piece), homeOf(table, this.piece)];
    const isNearHome = !move.turn && Math.hypot(move.x - home.x, move.y - home.y) <= SNAP_DISTANCE;
    const settles = isNearHome && !this.#scene.placed.layout.clone().apply(move);
    return [settles ? { ...move, ...home } : move];
  }

  /** @param {number} turn */
  #paint(turn) {
    const { camera, placed } = this.#scene;
    const layout = this.#layout;
    if (this.#groups.length === 1) {
      const [x, y] = [Math.round(this.x), Math.round(this.y)];
      layout.apply({ piece: this.piece, x, y, turn, snap: false });
    }
    const looks = placed.looks.map((look) => look & (JOINED | SELECTED));
    // The hand cannot leave the screen, so nothing farther away than this comes into view.
    const { width, height } = camera.area;
    const limit = { x: this.x - width, y: this.y - height, width: 2 * width, height: 2 * height };
    const batch = { pieces: this.pieces, layout, looks, lifted: true };
    return this.#scene.sprite("table-layer table-held", batch, { limit });
  }
}
