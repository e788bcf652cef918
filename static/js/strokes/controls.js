/** Connects every input device to a board. The mode's rules decide what each touch does. */
import { distance } from "#js/input/geometry.js";
import { attachInput } from "#js/input/input.js";
import { announce } from "#js/shell/announce.js";
import { cellNear, Drag } from "./drag.js";

/**
 * @import {Board} from "./board.js"
 * @import {Outcome, Puzzle, Stroke} from "./puzzle.js"
 */

/**
 * @template {Stroke} State
 * @typedef {object} Player
 * @property {() => State} state
 * @property {(outcome: Outcome<State>, options: {cell?: number | null, moving?: boolean}) => void} play
 * @property {() => void} commit Ends a move.
 */

/**
 * @template {Stroke} State
 * @param {Board<State>} board
 * @param {Puzzle<State>} puzzle
 * @param {Player<State>} player
 */
export function attachControls(board, puzzle, { state, play, commit }) {
  const { rules, layout, switches } = puzzle;
  /** @type {Drag<State> | null} */
  let drag = null;
  /** The switch that the keyboard taps. @type {number | null} */
  let ringed = null;

  /** @param {number | null} cell */
  function ring(cell) {
    ringed = cell;
    board.ring(cell);
  }

  function ringNearest() {
    const { path } = state();
    /** @param {number} cell */
    const gap = (cell) => distance(layout.centres[cell], layout.centres[path[path.length - 1]]);
    ring(switches?.cells(state()).toSorted((a, b) => gap(a) - gap(b))[0] ?? null);
  }

  /** @param {number} cell */
  function tap(cell) {
    if (!switches?.cells(state()).includes(cell)) return;
    play(switches.tap(state(), cell), { cell });
    ring(cell);
    announce(switches.describe(state(), cell));
  }

  const input = attachInput(board.element, {
    stride: 0.02,
    handTaps: true,
    pick(point, device) {
      if (rules.solved(state())) return null;
      return device === "keyboard" ? ringed : cellNear(layout, board.toCells(point));
    },
    press({ target: cell, device }) {
      if (device === "keyboard") {
        // Nothing is carried in these games, so one press of Space is a whole tap.
        tap(cell);
        input.cancel();
        return;
      }
      if (!switches?.cells(state()).includes(cell)) play(rules.press(state(), cell), { cell });
      drag = new Drag(rules, layout, { cell, drawing: state().path.at(-1) === cell });
      board.element.classList.add("is-held");
    },
    move(gesture) {
      if (!drag || rules.solved(state())) return;
      const point = board.toCells(gesture.point);
      const outcome = drag.move(state(), point);
      if (outcome.refusal || outcome.state !== state()) {
        play(outcome, { cell: cellNear(layout, point), moving: true });
      }
      if (drag && !rules.solved(state())) board.lean(state(), drag.lean(state(), point));
    },
    tap: ({ target }) => tap(target),
    // A cancelled drag keeps what it drew: an accidental touch must not erase the path.
    release() {
      drag = null;
      board.element.classList.remove("is-held");
      board.lean(state(), { toward: null, by: 0 });
      commit();
    },
    cursor: {
      keys: puzzle.keys,
      position: () => ({ x: 0, y: 0 }),
      step(direction) {
        if (drag || rules.solved(state())) return null;
        play(puzzle.steer(state(), direction), {});
        commit();
        return null;
      },
    },
  });
  ringNearest();

  return {
    ...input,
    ringNearest,
    ringNext() {
      const cells = switches?.cells(state()) ?? [];
      if (!switches || ringed === null) return;
      ring(cells[(cells.indexOf(ringed) + 1) % cells.length]);
      announce(switches.describe(state(), ringed));
    },
  };
}
