/** Hex Walls' rules. No DOM. A cell is its index in the level's `cells`. */

/**
 * An entry of levels.json. Never edit that file: `python -m modes.hex_walls.generate` writes it.
 * It starts from a seeded random path, and removes clues while the solver proves the path unique.
 * A pack is ordered by the positions that the solver visits for that proof.
 * Saves refer to levels by id, so add new ones at the end of a pack.
 * Cells are axial `[q, r]` with pointed tops: `q` grows to the east and `r` to the south-east.
 * `walls` are as dealt, the turners' included. A turner has six neighbours, no number and no
 * turner beside it, so every wall has at most one owner.
 * @typedef {object} Level
 * @property {string} id
 * @property {string} pack
 * @property {number[][]} cells
 * @property {number[][][]} walls
 * @property {number[][]} numbers
 * @property {number[][]} turners
 * @property {number[][]} solution
 *
 * @typedef {object} State Never changed in place.
 * @property {number[]} path
 * @property {number[]} turns For each turner, its clockwise turns since the deal: 0 to 5.
 *
 * @typedef {"far" | "edge" | "wall" | "turner" | "visited" | "order" | "ended" | "touched"} Refusal
 * @typedef {{state: State, refusal?: Refusal}} Outcome
 */

/** Axial steps, clockwise from the east, so a turn of 60 degrees adds one to a side. */
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export class Maze {
  /** @param {Level} level */
  constructor(level) {
    const names = level.cells.map(String);
    /** @param {number[]} place */
    const find = (place) => names.indexOf(String(place));
    this.cells = level.cells;
    this.numbers = level.numbers.map(find);
    this.turners = level.turners.map(find);
    this.solution = level.solution.map(find);
    /** For each cell and side, the neighbour or -1. */
    this.around = level.cells.map(([q, r]) => SIDES.map(([dq, dr]) => find([q + dq, r + dr])));
    /** For each cell, the sides on which it owns a wall as dealt. @type {number[][]} */
    this.walls = level.cells.map(() => []);
    for (const [a, b] of level.walls.map((wall) => wall.map(find))) {
      const [owner, other] = this.turners.includes(b) ? [b, a] : [a, b];
      this.walls[owner].push(this.around[owner].indexOf(other));
    }
    /** @type {State} */
    this.start = { path: this.numbers.slice(0, 1), turns: this.turners.map(() => 0) };
  }

  /** How many numbers the path has passed. @param {State} state */
  passed(state) {
    const due = this.numbers.findIndex((cell) => !state.path.includes(cell));
    return due < 0 ? this.numbers.length : due;
  }

  /** @param {State} state */
  solved(state) {
    return state.path.length === this.cells.length;
  }

  /** The sides of a cell on which it now owns a wall. @param {State} state @param {number} cell */
  wallsOf(state, cell) {
    const turns = state.turns[this.turners.indexOf(cell)] ?? 0;
    return this.walls[cell].map((side) => (side + turns) % 6);
  }

  /** The turners that the path has not touched. @param {State} state */
  looseTurners(state) {
    return this.turners.filter((cell) => !state.path.includes(cell));
  }

  /** The cells that the path may enter next. @param {State} state */
  exits(state) {
    return this.around[headOf(state)].filter((_, side) => !this.step(state, side).refusal);
  }

  /** One step forward. @param {State} state @param {number} side @returns {Outcome} */
  step(state, side) {
    const head = headOf(state);
    const cell = this.around[head][side];
    if (cell < 0) return { state, refusal: "edge" };
    if (state.path.includes(cell)) return { state, refusal: "visited" };
    if (head === this.numbers.at(-1)) return { state, refusal: "ended" };
    if (this.#walled(state, head, cell) || this.#walled(state, cell, head)) {
      return { state, refusal: this.turners.includes(cell) ? "turner" : "wall" };
    }
    if (this.numbers.indexOf(cell) > this.passed(state)) return { state, refusal: "order" };
    return { state: { ...state, path: [...state.path, cell] } };
  }

  /**
   * Cuts the path at one of its cells, or runs straight toward any other as far as it may.
   * @param {State} state @param {number} cell @returns {Outcome}
   */
  press(state, cell) {
    if (cell === headOf(state)) return { state };
    const kept = state.path.indexOf(cell) + 1;
    if (kept) return { state: { ...state, path: state.path.slice(0, kept) } };
    const line = this.#lineTo(state, cell);
    if (!line) return { state, refusal: "far" };
    /** @type {Outcome} */
    let outcome = { state };
    for (let left = line.length; left && !outcome.refusal; left--) {
      outcome = this.step(outcome.state, line.side);
    }
    return outcome;
  }

  /**
   * A drag removes only the cells that it retraces. Crossing an earlier part removes nothing.
   * @param {State} state @param {number} cell @returns {Outcome}
   */
  drag(state, cell) {
    const at = state.path.indexOf(cell);
    const behind = state.path.length - 1 - at;
    const retraced = behind <= 2 || this.#lineTo(state, cell)?.length === behind;
    return at < 0 || retraced ? this.press(state, cell) : { state, refusal: "visited" };
  }

  /** @param {State} state @param {number} turner @returns {Outcome} */
  turn(state, turner) {
    if (state.path.includes(turner)) return { state, refusal: "touched" };
    const turns = state.turns.map((n, i) => (this.turners[i] === turner ? (n + 1) % 6 : n));
    return { state: { ...state, turns } };
  }

  /**
   * The correct start of the path and one step more. A turner that was entered facing the
   * wrong way is not correct: the hint turns it and enters again.
   * @param {State} state @returns {State}
   */
  hint(state) {
    const { solution } = this;
    let kept = 1;
    while (kept < solution.length && state.path[kept] === solution[kept]) {
      if (!this.#letsThrough(state, kept)) break;
      kept++;
    }
    let before = { ...state, path: solution.slice(0, kept) };
    for (let turns = 0; turns < 6 && !this.#letsThrough(before, kept); turns++) {
      before = this.turn(before, solution[kept]).state;
    }
    return { ...before, path: solution.slice(0, kept + 1) };
  }

  /** Replays a saved state as far as it is legal. @param {any} saved @returns {State} */
  restore(saved) {
    const turns = this.turners.map((_, i) =>
      Math.max(0, [0, 1, 2, 3, 4, 5].indexOf(saved?.turns?.[i])),
    );
    let state = { ...this.start, turns };
    const steps = Array.isArray(saved?.path) ? saved.path : [];
    while (this.exits(state).includes(steps[state.path.length])) {
      state = { turns, path: [...state.path, steps[state.path.length]] };
    }
    return state;
  }

  /** @param {State} state @param {number} owner @param {number} other */
  #walled(state, owner, other) {
    return this.wallsOf(state, owner).includes(this.around[owner].indexOf(other));
  }

  /** Whether no turner's wall blocks the entry or exit of a step of the solution. @param {State} state @param {number} at */
  #letsThrough(state, at) {
    const [before, cell, after] = this.solution.slice(at - 1, at + 2);
    if (!this.turners.includes(cell)) return true;
    return !this.#walled(state, cell, before) && !this.#walled(state, cell, after);
  }

  /** The straight line from the head to a cell, if any. @param {State} state @param {number} cell */
  #lineTo(state, cell) {
    const [dq, dr] = this.cells[cell].map((value, axis) => value - this.cells[headOf(state)][axis]);
    const length = Math.max(Math.abs(dq), Math.abs(dr));
    const side = SIDES.findIndex(([q, r]) => q * length === dq && r * length === dr);
    return side < 0 ? null : { side, length };
  }
}

/** @param {State} state */
export function headOf({ path }) {
  return path[path.length - 1];
}
