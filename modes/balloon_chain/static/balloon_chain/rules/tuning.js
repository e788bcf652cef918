/**
 * Every value that decides how the game plays. Lengths are in radii and times in seconds.
 * A saved pile must fit `balloons`, `radii` and `trough`, so a change to those needs a new
 * `saveVersion` and an `upgradeSave` that keeps the records.
 */
export const TUNING = Object.freeze({
  balloons: 36,
  /** How many of the numbers 1 to 4 a bag holds. */
  bag: [8, 6, 4, 2],
  /** The rainbow, then 1 to 4. Unequal sizes keep the pile from packing into a grid. */
  radii: [1, 0.93, 1, 1.06, 1.13],
  touchGap: 0.1,

  shortestChain: 3,
  pointsPerNumber: 10,
  fullRunFactor: 2,
  rainbowFactor: 2,

  relayWindow: 3,
  multiplierStep: 0.5,
  topMultiplier: 5,
  stepsPerRainbow: 5,

  /** The pile gets a moment to collapse, so that drops are aimed at hollows that will last. */
  firstDropDelay: 0.3,
  dropInterval: 0.1,
  dropSpeed: 9,
  /** A drop point gains `chain` for each chain it makes, and loses `height` for each radius up. */
  dropScore: { chain: 1, chainsCounted: 3, height: 1.1, chance: 0.5 },
  /** How far above the lowest hollow a drop may be aimed, which keeps the pile level. */
  dropRise: 1.6,
  rescueDelay: 0.5,

  trough: { width: 11.6, height: 16, corner: 2.8 },
  stepsPerSecond: 60,
  substeps: 6,
  gravity: 62,
  /** The share of its speed that a balloon loses each second, in the air and in the pile. */
  drag: { air: 0.6, pile: 2.2 },
  /** After this long undisturbed the drag rises, so that balloons stay still while one draws. */
  stiffenAfter: 0.7,
  stiffening: 70,
  /** Limits how fast overlapping balloons separate, so that none is thrown out of the pile. */
  topPushSpeed: 12,
  inflateSpeed: 1.2,
  restSpeed: 0.15,
  restTime: 0.15,
});

/** @param {number} seconds */
export function toSteps(seconds) {
  return Math.round(seconds * TUNING.stepsPerSecond);
}
