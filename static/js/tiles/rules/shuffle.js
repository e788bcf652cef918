import { mulberry32 } from "#js/shell/random.js";
import { groupsOf } from "./board.js";

/**
 * A single cycle with no two pieces joined, so every shuffle needs the same number of swaps.
 * @param {number} gridSize
 * @param {number} seed
 */
export function shuffle(gridSize, seed) {
  const draw = mulberry32(seed);
  for (;;) {
    const tiles = Array.from({ length: gridSize ** 2 }, (_, cell) => cell);
    for (let cell = tiles.length - 1; cell > 0; cell--) {
      const other = Math.floor((draw() * cell) / 2 ** 32);
      [tiles[cell], tiles[other]] = [tiles[other], tiles[cell]];
    }
    if (groupsOf(tiles).length === tiles.length) return tiles;
  }
}
