/** Where the arrow keys lead in a pile that has no rows or columns. */
import { canFollow } from "../rules/chains.js";
import { distance } from "../rules/physics.js";

/**
 * @import {Balloon, Game} from "../rules/game.js"
 * @import {Point} from "../rules/physics.js"
 * @typedef {keyof typeof ARROWS} Arrow
 */

const ARROWS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
};
const ARROW_NAMES = /** @type {Arrow[]} */ (Object.keys(ARROWS));
const LEAST_ALIGNMENT = 0.3;

/** @param {Point} direction From the input layer, where y points down. @returns {Arrow} */
export function arrowOf({ x, y }) {
  if (x !== 0) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** 1 when `to` lies in the arrow's direction, -1 in the opposite one. @param {Point} from @param {Point} to @param {Arrow} arrow */
function alignment(from, to, arrow) {
  const { x, y } = ARROWS[arrow];
  return ((to.x - from.x) * x + (to.y - from.y) * y) / distance(from, to);
}

/** The next balloon for a cursor that holds nothing. @param {Balloon[]} balloons @param {Balloon} from @param {Arrow} arrow */
export function neighbourToward(balloons, from, arrow) {
  /** @param {Balloon} to */
  const cost = (to) => distance(from, to) * (2 - alignment(from, to, arrow));
  return balloons
    .filter((to) => to !== from && alignment(from, to, arrow) > LEAST_ALIGNMENT)
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}

/**
 * Gives an arrow key to each balloon that can follow the chain, and to the previous link. Two in
 * one direction get different arrows, so that both can be reached. Past four, the rest get none.
 * @param {Game} game
 * @returns {Map<Arrow, Balloon>}
 */
export function arrowTargets({ chain, balloons }) {
  const from = chain.at(-1);
  if (!from) return new Map();
  const onward = balloons.filter((balloon) => canFollow(chain, balloon));
  const options = [...onward, ...chain.slice(-2, -1)].slice(0, ARROW_NAMES.length);
  /** @param {Arrow[]} arrows */
  const fit = (arrows) => options.reduce((sum, to, i) => sum + alignment(from, to, arrows[i]), 0);
  const best = orderings(ARROW_NAMES).reduce((a, b) => (fit(b) > fit(a) ? b : a));
  return new Map(options.map((balloon, index) => [best[index], balloon]));
}

/** @param {Arrow[]} arrows @returns {Arrow[][]} */
function orderings(arrows) {
  if (arrows.length === 0) return [[]];
  return arrows.flatMap((first) =>
    orderings(arrows.filter((arrow) => arrow !== first)).map((rest) => [first, ...rest]),
  );
}
