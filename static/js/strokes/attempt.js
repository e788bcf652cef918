/** One attempt at a level: its state, what Undo goes back to, and whether it had a hint. No DOM. */

/** @import {Rules, Stroke} from "./puzzle.js" */

const UNDO_DEPTH = 200;

/** @template {Stroke} State */
export class Attempt {
  #rules;
  /** @type {State[]} */
  #past = [];

  /** @param {Rules<State>} rules @param {{draft: unknown, hinted: boolean}} saved */
  constructor(rules, { draft, hinted }) {
    this.#rules = rules;
    const restored = rules.restore(draft);
    /** A drag changes this many times, and `commit` makes one move of them. */
    this.state = rules.solved(restored) ? rules.start : restored;
    this.hinted = Boolean(hinted);
    this.committed = this.state;
  }

  get solved() {
    return this.#rules.solved(this.state);
  }

  get untouched() {
    return same(this.state, this.#rules.start);
  }

  get canUndo() {
    return this.#past.length > 0 || this.state.path.length > 1;
  }

  /** @returns {boolean} Whether anything has changed since the last commit. */
  commit() {
    if (same(this.state, this.committed)) return false;
    this.#past = [...this.#past, this.committed].slice(-UNDO_DEPTH);
    this.committed = this.state;
    return true;
  }

  /** Takes back the last move. A restored draft has no moves, so it loses one step at a time. */
  undo() {
    const { path } = this.state;
    this.state = this.#past.pop() ?? this.#rules.press(this.state, path.at(-2) ?? path[0]).state;
    this.committed = this.state;
  }
}

/** @param {unknown} a @param {unknown} b */
function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
