/** Turns a tracker's noisy frames into presses, moves and releases. No DOM, no socket. */
import { between, clamp, distance } from "./geometry.js";

/**
 * @import {DragController} from "./controller.js"
 * @import {Point} from "./geometry.js"
 * @typedef {{x: number, y: number, grab: boolean}} Frame
 */

/** A step this long is followed at once; shorter ones are more likely jitter, and are damped. */
const UNSMOOTHED_STEP = 0.12;
const LEAST_FOLLOW = 0.25;
const TAP_RADIUS = 0.03;

/**
 * @param {unknown} text
 * @returns {Frame | "lost" | null} Null for anything that is not a frame.
 */
export function parseFrame(text) {
  try {
    const { x, y, grab } = JSON.parse(String(text));
    if (x === null || y === null) return "lost";
    if (!Number.isFinite(x) || !Number.isFinite(y) || typeof grab !== "boolean") return null;
    return { x: clamp(x, 0, 1), y: clamp(y, 0, 1), grab };
  } catch {
    return null;
  }
}

/** @template Target */
export class Hand {
  /** @type {Point | null} The smoothed position; null while the hand is not tracked. */
  point = null;
  closed = false;
  /** @type {Point | null} Where `grab` changed, until the next frame confirms or denies it. */
  #changedAt = null;
  #controller;

  /** @param {DragController<Target>} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /** @param {Frame} frame */
  see({ x, y, grab }) {
    const seen = { x, y };
    const last = this.point ?? seen;
    const follow = clamp(distance(last, seen) / UNSMOOTHED_STEP, LEAST_FOLLOW, 1);
    this.point = between(last, seen, follow);

    const changedAt = this.#changedAt;
    this.#changedAt = null;
    if (grab !== this.closed) {
      if (!changedAt) {
        this.#changedAt = this.point;
      } else {
        this.closed = grab;
        if (grab) this.#controller.press("motion", changedAt, TAP_RADIUS);
        else this.#controller.release("motion", changedAt);
      }
    }
    this.#controller.move("motion", this.point);
  }

  /** `closed` is kept: a fist that comes back into view must open before it grabs again. */
  lose() {
    this.point = null;
    this.#changedAt = null;
    this.#controller.cancel("motion");
  }
}
