/**
 * How near a board is to the day's goal, for the live display alone: the server does the scoring.
 * tests/vectors/daily.json keeps this and challenges/daily/rules.py in agreement.
 */
import { gridSizeOf } from "#js/tiles/rules/board.js";
import { joinedShare } from "./timeline.js";

/**
 * @import {Tiles} from "#js/tiles/rules/board.js"
 * @import {GoalType} from "./types.js"
 *
 * @typedef {object} Play
 * @property {Tiles[]} boards The deal, and the board after each move.
 * @property {number} elapsedMs
 * @property {number} timeLimitMs
 * @property {boolean} assisted
 */

/** @type {(part: number, whole: number) => number} */
const share = (part, whole) => Math.min(1, part / Math.max(1, whole));

/** @param {Tiles[]} boards The most moves in a row that each joined more. */
export function longestRise(boards) {
  const shares = boards.map(joinedShare);
  let [longest, run] = [0, 0];
  for (let index = 1; index < shares.length; index++) {
    run = shares[index] > shares[index - 1] ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** @type {(type: GoalType, play: Play) => number} */
export function completion(type, { boards, elapsedMs, timeLimitMs, assisted }) {
  const tiles = boards[boards.length - 1];
  const factors = {
    classic: () => 1,
    thrift: () => share(tiles.length, boards.length - 1),
    sprint: () => share(timeLimitMs / 2, elapsedMs),
    unaided: () => (assisted ? 0.5 : 1),
    flow: () => share(longestRise(boards), gridSizeOf(tiles)),
  };
  return joinedShare(tiles) * factors[type]();
}

/** @param {number} completed Rounded down, so that a near miss never reads 100. */
export const asPercent = (completed) => Math.floor(completed * 100 + 1e-6);
