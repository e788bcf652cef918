/** The saved progress: records, lessons learned and the pile in progress. */
import { TOP_NUMBER } from "./chains.js";
import { addBalloon, emptyGame } from "./game.js";
import { TUNING } from "./tuning.js";

/**
 * @typedef {object} SavedGame
 * @property {number} playedAtMs
 * @property {number} seed
 * @property {number} score
 * @property {number} rainbowsOwed
 * @property {number[]} bag
 * @property {number[][]} balloons Each is [number, x, y, radius].
 *
 * @typedef {{bestScore: number, bestRelay: number, learned: string[], game: SavedGame | null}} Save
 */

/** @param {number} length */
const rounded = (length) => Math.round(length * 1e4) / 1e4;
/** @param {unknown} value @param {number} low @param {number} high */
const within = (value, low, high) => typeof value === "number" && value >= low && value <= high;
/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && within(value, 0, Infinity);

/** @returns {Save} */
export function emptySave() {
  return { bestScore: 0, bestRelay: 0, learned: [], game: null };
}

/** @param {import("./game.js").Game} game @param {number} playedAtMs @returns {SavedGame} */
export function packGame({ seed, score, rainbowsOwed, bag, balloons }, playedAtMs) {
  return {
    playedAtMs,
    seed,
    score,
    rainbowsOwed,
    bag: [...bag],
    balloons: balloons.map((b) => [b.number, rounded(b.x), rounded(b.y), b.fullRadius]),
  };
}

/** @param {SavedGame} saved */
export function unpackGame({ seed, score, rainbowsOwed, bag, balloons }) {
  const game = { ...emptyGame(seed), score, rainbowsOwed, bag: [...bag] };
  for (const [number, x, y, radius] of balloons) {
    Object.assign(addBalloon(game, number, { x, y, radius }), { radius, fullRadius: radius });
  }
  return game;
}

/** @param {any} data @returns {data is Save} */
export function isSave(data) {
  return (
    isCount(data?.bestScore) &&
    isCount(data.bestRelay) &&
    Array.isArray(data.learned) &&
    data.learned.every((/** @type {unknown} */ lesson) => typeof lesson === "string") &&
    (data.game === null || isSavedGame(data.game))
  );
}

/** @param {any} game */
function isSavedGame(game) {
  return (
    [game?.playedAtMs, game?.seed, game?.score, game?.rainbowsOwed].every(isCount) &&
    Array.isArray(game.bag) &&
    game.bag.every((/** @type {unknown} */ n) => isCount(n) && within(n, 1, TOP_NUMBER)) &&
    Array.isArray(game.balloons) &&
    game.balloons.length <= TUNING.balloons &&
    game.balloons.every(isSavedBalloon)
  );
}

/** @param {unknown} balloon */
function isSavedBalloon(balloon) {
  if (!Array.isArray(balloon)) return false;
  const [number, x, y, radius] = balloon;
  return (
    isCount(number) &&
    number <= TOP_NUMBER &&
    within(x, 0, TUNING.trough.width) &&
    within(y, 0, 10 * TUNING.trough.height) &&
    within(radius, Math.min(...TUNING.radii), Math.max(...TUNING.radii))
  );
}

/** Keep both devices' records and lessons, and the pile played last. @param {Save} a @param {Save} b @returns {Save} */
export function mergeSaves(a, b) {
  return {
    bestScore: Math.max(a.bestScore, b.bestScore),
    bestRelay: Math.max(a.bestRelay, b.bestRelay),
    learned: [...new Set([...a.learned, ...b.learned])].sort(),
    game: laterGame(a.game, b.game),
  };
}

/** @param {SavedGame | null} a @param {SavedGame | null} b */
function laterGame(a, b) {
  if (!a || !b) return a ?? b;
  return b.playedAtMs > a.playedAtMs ? b : a;
}
