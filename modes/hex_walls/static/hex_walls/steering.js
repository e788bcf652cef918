/** Maps a key's direction to one of a hexagon's six sides. No DOM. */
import { headOf } from "./rules.js";

/** @import {Maze, Outcome, State} from "./rules.js" */

const [EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST] = [0, 1, 2, 3, 4, 5];

/**
 * Up and Down each face two sides. They take the one on the side to which the path last moved,
 * unless only the other is open.
 * @param {Maze} maze @param {State} state @param {{x: number, y: number}} direction
 * @returns {Outcome}
 */
export function steer(maze, state, { x, y }) {
  const around = maze.around[headOf(state)];
  const previous = state.path[state.path.length - 2];
  const eastward = x ? x > 0 : ![EAST, SOUTH_EAST, NORTH_EAST].includes(around.indexOf(previous));
  const pair = [
    [NORTH_WEST, NORTH_EAST],
    [WEST, EAST],
    [SOUTH_WEST, SOUTH_EAST],
  ][y + 1];
  const [leaning, other] = eastward ? pair.toReversed() : pair;
  const sides = x ? [leaning] : [leaning, other];
  const forward = sides.map((side) => maze.step(state, side)).find(({ refusal }) => !refusal);
  if (forward) return forward;
  const back = sides.some((side) => around[side] === previous);
  return back ? maze.press(state, previous) : maze.step(state, leaning);
}
