/** Number Stroke's rules. No DOM. A cell is its index among the open cells, in reading order. */

/**
 * An entry of levels.json. Never edit that file: `python -m modes.number_stroke.generate` writes it.
 * It starts from a seeded random path, and removes clues while the solver proves the path unique.
 * A pack is ordered by the positions that the solver visits for that proof.
 * Saves refer to levels by id, so add new ones at the end of a pack.
 * Places are `[row, column]`, counted from 0 at the top left.
 * @typedef {object} Level
 * @property {string} id
 * @property {string} pack
 * @property {number} rows
 * @property {number} cols
 * @property {number[][]} holes
 * @property {number[][]} numbers
 * @property {boolean} openEnd
 * @property {number[][]} solution
 *
 * @typedef {{path: number[]}} State Never changed in place.
 * @typedef {"far" | "hole" | "visited" | "order" | "ended"} Refusal
 * @typedef {{state: State, refusal?: Refusal}} Outcome
 */

export class Grid {
  /** @type {Map<string, number>} */
  #index;

  /** @param {Level} level */
  constructor({ rows, cols, holes, numbers, openEnd, solution }) {
    const missing = new Set(holes.map(String));
    this.cells = Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols])
      .filter((place) => !missing.has(String(place)))
      .map(([row, col]) => ({ row, col }));
    this.#index = new Map(this.cells.map(({ row, col }, cell) => [`${row},${col}`, cell]));
    this.numbers = numbers.map(([row, col]) => this.cellAt(row, col));
    this.solution = solution.map(([row, col]) => this.cellAt(row, col));
    this.openEnd = openEnd;
    /** @type {State} */
    this.start = { path: [this.numbers[0]] };
  }

  /** The cell at a place, or -1 for a hole or off the grid. @param {number} row @param {number} col */
  cellAt(row, col) {
    return this.#index.get(`${row},${col}`) ?? -1;
  }

  /** 0 or 1, as on a chessboard. @param {number} cell */
  colour(cell) {
    return (this.cells[cell].row + this.cells[cell].col) % 2;
  }

  /** Every step changes colour, so the number of cells decides the last cell's colour. */
  get endColour() {
    return (this.colour(this.numbers[0]) + this.cells.length - 1) % 2;
  }

  /** How many numbers the path has passed. @param {State} state */
  passed({ path }) {
    return this.numbers.filter((cell) => path.includes(cell)).length;
  }

  /** Legal steps keep the numbers in order, so a full path is a win. @param {State} state */
  solved({ path }) {
    return path.length === this.cells.length;
  }

  /** @param {State} state @param {number} down @param {number} right */
  beside({ path }, down, right) {
    const { row, col } = this.cells[path[path.length - 1]];
    return this.cellAt(row + down, col + right);
  }

  /** The cells that the path may enter next. @param {State} state */
  exits(state) {
    return [-1, 1]
      .flatMap((way) => [this.beside(state, way, 0), this.beside(state, 0, way)])
      .filter((cell) => !this.#refuse(state, cell));
  }

  /** Touching the path cuts it there. @param {State} state @param {number} cell @returns {Outcome} */
  press(state, cell) {
    const at = state.path.indexOf(cell);
    if (at < 0) return this.#run(state, cell);
    return { state: at === state.path.length - 1 ? state : { path: state.path.slice(0, at + 1) } };
  }

  /**
   * A drag removes only the cells that it retraces. Crossing an earlier part removes nothing.
   * @param {State} state @param {number} cell @returns {Outcome}
   */
  drag(state, cell) {
    const at = state.path.indexOf(cell);
    if (at < 0) return this.#run(state, cell);
    const tail = state.path.slice(at).map((each) => this.cells[each]);
    const straight =
      tail.every(({ row }) => row === tail[0].row) || tail.every(({ col }) => col === tail[0].col);
    return straight || tail.length <= 3 ? this.press(state, cell) : { state, refusal: "visited" };
  }

  /** The correct start of the path and one step more. @param {State} state @returns {State} */
  hint({ path }) {
    const wrong = path.findIndex((cell, step) => cell !== this.solution[step]);
    return { path: this.solution.slice(0, (wrong < 0 ? path.length : wrong) + 1) };
  }

  /** Replays a saved path as far as it is legal. @param {any} saved @returns {State} */
  restore(saved) {
    let state = this.start;
    for (const cell of Array.isArray(saved?.path) ? saved.path.slice(1) : []) {
      if (!this.exits(state).includes(cell)) break;
      state = { path: [...state.path, cell] };
    }
    return state;
  }

  /**
   * Goes straight toward a cell, as far as the rules allow.
   * @param {State} from @param {number} target @returns {Outcome}
   */
  #run(from, target) {
    if (target < 0) return { state: from, refusal: "hole" };
    const head = this.cells[from.path[from.path.length - 1]];
    const down = Math.sign(this.cells[target].row - head.row);
    const right = Math.sign(this.cells[target].col - head.col);
    if (down && right) return { state: from, refusal: "far" };
    let state = from;
    while (state.path.at(-1) !== target) {
      const cell = this.beside(state, down, right);
      const refusal = this.#refuse(state, cell);
      if (refusal) return { state, refusal };
      state = { path: [...state.path, cell] };
    }
    return { state };
  }

  /** @param {State} state @param {number} cell @returns {Refusal | null} */
  #refuse(state, cell) {
    if (cell < 0) return "hole";
    if (state.path.includes(cell)) return "visited";
    const passed = this.passed(state);
    if (passed === this.numbers.length && !this.openEnd) return "ended";
    return this.numbers.indexOf(cell) > passed ? "order" : null;
  }
}
