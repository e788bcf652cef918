/** Makes a drawn board playable: tells the input layer what is at a point and what a drop means. */
import { cellAt, cellCentre, clamp, stepOnGrid } from "#js/input/geometry.js";
import { attachInput } from "#js/input/input.js";
import { announce } from "#js/shell/announce.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { playSound } from "#js/shell/sound.js";
import { boundsOf, groupAt, nearestLegalOffset, offsetBetween } from "../rules/board.js";
import { Cells } from "./cells.js";

/**
 * @import {Gesture} from "#js/input/controller.js"
 * @import {Point} from "#js/input/geometry.js"
 * @import {Move, Offset} from "../rules/board.js"
 * @import {BoardRenderer} from "./renderer.js"
 */

/** How far, in cells, a lifted group may hang over the board's edge. */
const OVERHANG = 0.3;

export class BoardControls {
  #renderer;
  #onMove;
  #input;
  #cells = new Cells();
  #enabled = false;
  /** @type {number | null} The first cell of a swap. */
  #selected = null;
  /** @type {{bounds: ReturnType<typeof boundsOf>, grip: Point, landing: Offset} | null} */
  #drag = null;

  /**
   * @param {BoardRenderer} renderer
   * @param {(move: Move) => void} onMove Gets legal moves only, and has the result drawn.
   */
  constructor(renderer, onMove) {
    this.#renderer = renderer;
    this.#onMove = onMove;
    renderer.element.append(this.#cells.element);
    this.#input = attachInput(renderer.element, {
      pick: (point) => (this.#enabled ? cellAt(point, this.#size) : null),
      // A pointer lifts nothing until it moves, so that a tap makes no piece jump.
      press: (gesture) => {
        if (gesture.device === "keyboard" || gesture.device === "motion") this.#lift(gesture);
      },
      // Browsers send one pointer move a frame, just before they draw it. Moving the
      // sprite here is measurably cheaper than asking for an animation frame to do it.
      move: (gesture) => this.#follow(gesture),
      tap: ({ target }) => this.#tap(target),
      drop: (gesture) => this.#drop(gesture),
      cancel: () => {
        this.#selected = null;
        this.#putBack();
      },
      release: () => {
        this.#drag = null;
      },
      cursor: {
        position: () => cellCentre(this.#cells.cursor, this.#size),
        step: (direction) => this.#step(direction),
      },
    });
    renderer.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    // A redrawn board has lost its sprites, and an unseen selection would swap at the next tap.
    renderer.onRefit = () => this.cancel();
  }

  /**
   * Call after every change of the tiles or of the game's state.
   * @param {{enabled: boolean, covered: boolean}} state
   */
  update({ enabled, covered }) {
    if (!enabled) this.cancel();
    this.#enabled = enabled;
    this.#renderer.element.toggleAttribute("data-playable", enabled);
    this.#cells.update(this.#renderer.tiles, covered);
  }

  /** Puts back whatever is held or selected. */
  cancel() {
    this.#input.cancel();
    if (this.#selected !== null) this.#renderer.select(null);
    this.#selected = null;
  }

  focus() {
    this.#cells.focus(this.#cells.cursor);
  }

  detach() {
    this.#input.detach();
    this.#cells.element.remove();
  }

  get #size() {
    return Math.sqrt(this.#renderer.tiles.length);
  }

  /** @param {Gesture<number>} gesture */
  #lift({ target, start, device }) {
    const group = groupAt(this.#renderer.tiles, target);
    // Hand tracking is imprecise, so the piece is centred under the hand.
    const grip = device === "motion" ? cellCentre(target, this.#size) : start;
    this.#drag = { bounds: boundsOf(group, this.#size), grip, landing: { x: 0, y: 0 } };
    this.#renderer.lift(group, device === "keyboard");
    this.#renderer.element.dataset.device = device;
    playSound("pick");
    if (device === "keyboard") {
      const count = group.length;
      const text = ngettext("Picked up %(count)s piece.", "Picked up %(count)s pieces.", count);
      announce(format(text, { count }));
    }
    return this.#drag;
  }

  /** @param {Gesture<number>} gesture */
  #follow(gesture) {
    const drag = this.#drag ?? this.#lift(gesture);
    const { left, right, top, bottom } = drag.bounds;
    const size = this.#size;
    const x = (gesture.point.x - drag.grip.x) * size;
    const y = (gesture.point.y - drag.grip.y) * size;
    this.#renderer.carry({
      x: clamp(x, -left - OVERHANG, size - 1 - right + OVERHANG),
      y: clamp(y, -top - OVERHANG, size - 1 - bottom + OVERHANG),
    });
    const landing = nearestLegalOffset(drag.bounds, { x, y }, size);
    if (landing.x !== drag.landing.x || landing.y !== drag.landing.y) this.#renderer.aim(landing);
    drag.landing = landing;
    return landing;
  }

  /** @param {Gesture<number>} gesture */
  #drop(gesture) {
    const { x, y } = this.#follow(gesture);
    const from = gesture.target;
    // A small drag on the second cell of a swap counts as a tap.
    if (!x && !y && this.#selected !== null) return this.#tap(from);
    this.#selected = null;
    if (x || y) this.#onMove({ kind: "drag", from, to: from + y * this.#size + x });
    else this.#putBack();
  }

  /** @param {number} cell */
  #tap(cell) {
    const from = this.#selected;
    this.#selected = from === null ? cell : null;
    if (from !== null && from !== cell) return this.#onMove({ kind: "swap", from, to: cell });
    this.#renderer.select(this.#selected);
    playSound("tap");
    announce(from === null ? gettext("Selected. Choose a cell to swap with.") : gettext("Let go."));
  }

  #putBack() {
    if (this.#drag) this.#renderer.show(this.#renderer.tiles);
    else this.#renderer.select(null);
  }

  /** @param {Point} direction */
  #step(direction) {
    const size = this.#size;
    const point = stepOnGrid(cellCentre(this.#cells.cursor, size), direction, size);
    const cell = point && cellAt(point, size);
    if (cell === null) return null;
    if (this.#drag) {
      const wanted = offsetBetween(cellAt(this.#drag.grip, size) ?? cell, cell, size);
      const legal = nearestLegalOffset(this.#drag.bounds, wanted, size);
      if (legal.x !== wanted.x || legal.y !== wanted.y) return null;
    }
    this.#cells.focus(cell);
    return point;
  }
}
