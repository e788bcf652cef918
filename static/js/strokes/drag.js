/** Turns the points of an unsteady drag into the cells that the player meant. No DOM. */
import { distance } from "#js/input/geometry.js";

/**
 * @import {Point} from "#js/input/geometry.js"
 * @import {Layout, Outcome, Rules, Stroke} from "./puzzle.js"
 */

/** Further than this from every centre, a point is off the board. */
const CELL_REACH = 0.72;

/** @param {Layout} layout @param {Point} point @returns {number | null} */
export function cellNear({ centres }, point) {
  const gaps = centres.map((centre) => distance(centre, point));
  const least = Math.min(...gaps);
  return least <= CELL_REACH ? gaps.indexOf(least) : null;
}

/**
 * One drag, from press to release.
 * @template {Stroke} State
 */
export class Drag {
  #rules;
  #layout;
  #entered;
  /** A cell that the drag crossed without coming near its centre. @type {number | null} */
  #crossed = null;

  /**
   * @param {Rules<State>} rules
   * @param {Layout} layout
   * @param {{cell: number, drawing: boolean}} press
   */
  constructor(rules, layout, { cell, drawing }) {
    this.#rules = rules;
    this.#layout = layout;
    this.#entered = cell;
    /** A drag that starts away from the path draws only once it has reached the path's end. */
    this.drawing = drawing;
  }

  /** @param {State} state @param {Point} point @returns {Outcome<State>} */
  move(state, point) {
    const cell = cellNear(this.#layout, point);
    if (cell === null) return { state };
    const inCore = distance(this.#layout.centres[cell], point) <= this.#layout.core;
    if (cell === this.#entered) {
      if (inCore) this.#crossed = null;
      return { state };
    }
    if (!inCore) {
      if (this.#rules.exits(state).includes(cell)) this.#crossed = cell;
      return { state };
    }
    const crossed = this.#crossed;
    this.#entered = cell;
    this.#crossed = null;
    this.drawing ||= cell === state.path.at(-1);
    if (!this.drawing) return { state };

    const direct = this.#rules.drag(state, cell);
    if (direct.state !== state || direct.refusal !== "far" || crossed === null) return direct;
    // The drag cut a corner: go through the cell whose edge it crossed.
    const round = this.#rules.drag(this.#rules.drag(state, crossed).state, cell);
    return round.refusal ? direct : round;
  }

  /**
   * Where the drawn line should end so that it stays under the pointer between two centres.
   * @param {State} state @param {Point} point
   * @returns {{toward: number | null, by: number}} `by` is negative back along the path.
   */
  lean(state, point) {
    const { centres } = this.#layout;
    const head = centres[state.path[state.path.length - 1]];
    const lean = { toward: /** @type {number | null} */ (null), by: 0 };
    if (!this.drawing || distance(head, point) > 1) return lean;
    const behind = state.path.slice(-2, -1);
    for (const cell of [...behind, ...this.#rules.exits(state)]) {
      const { x, y } = centres[cell];
      const by = Math.min(
        0.6,
        (point.x - head.x) * (x - head.x) + (point.y - head.y) * (y - head.y),
      );
      if (by <= Math.abs(lean.by)) continue;
      Object.assign(lean, cell === behind[0] ? { toward: null, by: -by } : { toward: cell, by });
    }
    return lean;
  }
}

// Its former name, which other people's modes may import.
export { Drag as Finger };
