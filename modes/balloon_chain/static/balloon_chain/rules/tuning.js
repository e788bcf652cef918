/** Every value that decides how the game plays. Lengths are in radii and times in seconds. */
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
  /** A drop point earns `chain` for each chain it opens and loses `height` for each radius up. */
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
  /** After this long undisturbed the pile stiffens, so that it never creeps under a finger. */
  stiffenAfter: 0.7,
  stiffening: 70,
  /** Overlapping balloons are eased apart, where a rigid push would fire them out of the pile. */
  topPushSpeed: 12,
  inflateSpeed: 1.2,
  restSpeed: 0.15,
  restTime: 0.15,
});

/** @param {number} seconds */
export function toSteps(seconds) {
  return Math.round(seconds * TUNING.stepsPerSecond);
}
