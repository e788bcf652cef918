/** The boards that a list of timed moves passes through. No DOM. */
import { applyMove, gridSizeOf, joinedSeams } from "#js/tiles/rules/board.js";

/** @import {Move, Tiles, TimedMove} from "#js/tiles/rules/board.js" */

/**
 * The board before any move, and after each.
 * @param {Tiles} initialTiles
 * @param {readonly Move[]} moves
 */
export function boardsOf(initialTiles, moves) {
  const boards = [initialTiles];
  for (const [index, move] of moves.entries()) {
    boards.push(applyMove(boards[index], move) ?? boards[index]);
  }
  return boards;
}

/** @type {(moves: readonly TimedMove[], atMs: number) => number} */
export const movesMadeBy = (moves, atMs) => moves.findLastIndex((move) => move.atMs <= atMs) + 1;

/** @param {Tiles} tiles */
export function joinedShare(tiles) {
  const size = gridSizeOf(tiles);
  return joinedSeams(tiles) / (2 * size * (size - 1));
}
