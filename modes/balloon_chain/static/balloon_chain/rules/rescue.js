/** Making a chain in a pile that has none. */
import { touching } from "./chains.js";

const SHORTEST_CHAINS = [
  [1, 2, 3],
  [1, 1, 1],
  [2, 2, 2],
  [3, 3, 3],
  [4, 4, 4],
];

/**
 * The fewest repaints that make a chain, chosen at random among equals.
 * @template {import("./chains.js").Numbered} T
 * @param {T[]} balloons
 * @param {() => number} random
 * @returns {{balloon: T, number: number}[]}
 */
export function planRescue(balloons, random) {
  const plans = touchingTriples(balloons).flatMap((triple) =>
    SHORTEST_CHAINS.map((numbers) =>
      triple
        .map((balloon, index) => ({ balloon, number: numbers[index] }))
        .filter(({ balloon, number }) => balloon.number !== number),
    ),
  );
  const fewest = Math.min(...plans.map((plan) => plan.length));
  const best = plans.filter((plan) => plan.length === fewest);
  return best[Math.floor(random() * best.length)] ?? [];
}

/** @template {import("./chains.js").Numbered} T @param {T[]} balloons */
function touchingTriples(balloons) {
  return balloons.flatMap((middle) => {
    const around = balloons.filter((other) => other !== middle && touching(middle, other));
    return around.flatMap((first) =>
      around.filter((last) => last !== first).map((last) => [first, middle, last]),
    );
  });
}
