/** How a clear's moves compare with what its deal needed. */
import { applyMove, hint } from "./board.js";

/** @import {Tiles} from "./board.js" */

/**
 * The moves that following every hint would take, and a quarter more.
 * @param {Tiles} deal
 */
export function parOf(deal) {
  let count = 0;
  for (let tiles = deal, move = hint(tiles); move; move = hint(tiles)) {
    tiles = /** @type {Tiles} */ (applyMove(tiles, move));
    count++;
  }
  return Math.ceil(count * 1.25);
}

/** @type {(moveCount: number, par: number) => number} */
export function starsFor(moveCount, par) {
  if (moveCount <= par) return 3;
  return moveCount <= par * 1.5 ? 2 : 1;
}
