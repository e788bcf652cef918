/**
 * Reduces every device to press / move / tap / drop / release. It knows no rule of any game
 * and touches no DOM.
 */
import { between, distance } from "./geometry.js";

/**
 * @import {Point} from "./geometry.js"
 * @typedef {"mouse" | "touch" | "pen" | "keyboard" | "motion"} Device
 */

/**
 * One object lives from press to release and is updated in place.
 * @template Target
 * @typedef {object} Gesture
 * @property {Device} device
 * @property {Target} target What `pick` found at the press.
 * @property {Point} start
 * @property {Point} point
 * @property {boolean} dragging It has left the tap radius at least once.
 */

/**
 * @typedef {object} Cursor
 * @property {() => Point} position Where the keyboard cursor is now.
 * @property {(direction: Point, holding: boolean) => Point | null} step
 *   Moves the cursor and returns its new place, or null if it stays.
 * @property {Record<string, Point>} [keys] More directions, by `KeyboardEvent.code`.
 */

/**
 * @template Target
 * @typedef {object} Game
 * @property {(point: Point, device: Device) => Target | null} pick Null refuses the press.
 * @property {(gesture: Gesture<Target>) => void} [press]
 * @property {(gesture: Gesture<Target>) => void} [move]
 * @property {(gesture: Gesture<Target>) => void} [tap]
 * @property {(gesture: Gesture<Target>) => void} [drop]
 * @property {(gesture: Gesture<Target>) => void} [cancel]
 * @property {(gesture: Gesture<Target>) => void} [release] Follows tap, drop and cancel alike.
 * @property {number} [stride] For strokes: the longest gap between the points `move` sees.
 * @property {boolean} [handTaps] A tracked hand that grabs and lets go in place taps.
 * @property {Cursor} [cursor] Without it the keyboard does nothing.
 */

/** @template Target */
export class DragController {
  /** @type {Gesture<Target> | null} */
  #gesture = null;
  #tapRadius = 0;
  #game;

  /** @param {Game<Target>} game */
  constructor(game) {
    this.#game = game;
  }

  /** The device that holds something, if any. Only one can at a time. */
  get device() {
    return this.#gesture?.device ?? null;
  }

  /**
   * @param {Device} device
   * @param {Point} point
   * @param {number} [tapRadius] How far the point may move and still be a tap.
   * @returns {boolean} Whether a gesture began.
   */
  press(device, point, tapRadius = 0) {
    if (this.#gesture) return false;
    const target = this.#game.pick(point, device);
    if (target === null) return false;
    this.#tapRadius = tapRadius;
    this.#gesture = { device, target, start: point, point, dragging: false };
    this.#game.press?.(this.#gesture);
    return true;
  }

  /** @param {Device} device @param {Point} point */
  move(device, point) {
    const gesture = this.#gesture;
    if (gesture?.device !== device) return;
    gesture.dragging ||= distance(gesture.start, point) > this.#tapRadius;
    const from = gesture.point;
    if (!gesture.dragging || (from.x === point.x && from.y === point.y)) return;
    const { stride } = this.#game;
    // A keyboard cursor jumps, so it gets no points in between.
    const steps = stride && device !== "keyboard" ? Math.ceil(distance(from, point) / stride) : 1;
    for (let step = 1; step <= steps && this.#gesture === gesture; step++) {
      gesture.point = step === steps ? point : between(from, point, step / steps);
      this.#game.move?.(gesture);
    }
  }

  /** @param {Device} device @param {Point} [point] */
  release(device, point) {
    if (point) this.move(device, point);
    if (this.#gesture?.device !== device) return;
    const canTap = device !== "motion" || this.#game.handTaps;
    this.#end(canTap && !this.#gesture.dragging ? "tap" : "drop");
  }

  /** @param {Device} [device] Cancel only this device's gesture. */
  cancel(device) {
    if (!device || this.device === device) this.#end("cancel");
  }

  /** @param {"tap" | "drop" | "cancel"} outcome */
  #end(outcome) {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = null;
    this.#game[outcome]?.(gesture);
    this.#game.release?.(gesture);
  }
}
