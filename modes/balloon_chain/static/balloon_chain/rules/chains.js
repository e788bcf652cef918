/** What counts as a chain, what it becomes and what it scores. */
import { gap } from "./physics.js";
import { TUNING } from "./tuning.js";

export const RAINBOW = 0;
export const TOP_NUMBER = 4;

/**
 * @typedef {import("./physics.js").Circle & {number: number}} Numbered
 * @typedef {object} Outcome
 * @property {"same" | "run"} kind
 * @property {number | null} becomes The merged balloon's number, or null when the chain flies away.
 * @property {number} points Before the relay's multiplier.
 */

/** @param {import("./physics.js").Circle} a @param {import("./physics.js").Circle} b */
export function touching(a, b) {
  return gap(a, b) <= TUNING.touchGap;
}

/** @param {number[]} numbers */
function isSame(numbers) {
  const first = numbers.find((number) => number !== RAINBOW);
  return numbers.every((number) => number === RAINBOW || number === first);
}

/** @param {number[]} numbers */
function isRun(numbers) {
  return (
    numbers.length <= TOP_NUMBER &&
    numbers.every((number, index) => number === RAINBOW || number === index + 1)
  );
}

/** Whether these numbers are a chain or the beginning of one. @param {number[]} numbers */
export function beginsChain(numbers) {
  if (numbers.indexOf(RAINBOW) !== numbers.lastIndexOf(RAINBOW)) return false;
  return isSame(numbers) || isRun(numbers);
}

/** @param {number[]} numbers @returns {Outcome | null} */
export function outcomeOf(numbers) {
  if (numbers.length < TUNING.shortestChain || !beginsChain(numbers)) return null;
  const kind = isRun(numbers) ? "run" : "same";
  const values = numbers.map((_, index) => (kind === "run" ? index + 1 : Math.max(...numbers)));
  const last = values[values.length - 1];
  let points = TUNING.pointsPerNumber * values.reduce((sum, value) => sum + value);
  if (kind === "run" && last === TOP_NUMBER) points *= TUNING.fullRunFactor;
  if (numbers.includes(RAINBOW)) points *= TUNING.rainbowFactor;
  return { kind, becomes: last === TOP_NUMBER ? null : last + 1, points };
}

/** @param {Numbered[]} balloons */
export function numbersOf(balloons) {
  return balloons.map((balloon) => balloon.number);
}

/** Whether `next` may be the next link. @param {Numbered[]} chain @param {Numbered} next */
export function canFollow(chain, next) {
  const last = chain.at(-1);
  if (!last) return true;
  return (
    touching(last, next) && !chain.includes(next) && beginsChain([...numbersOf(chain), next.number])
  );
}

/**
 * Every chain of up to four balloons. Each longer chain begins with one of them.
 * @template {Numbered} T
 * @param {T[]} balloons
 */
export function findChains(balloons) {
  /** @type {T[][]} */
  const found = [];
  /** @param {T[]} chain */
  const extend = (chain) => {
    if (chain.length >= TUNING.shortestChain) found.push(chain);
    if (chain.length === TOP_NUMBER) return;
    for (const next of balloons) if (canFollow(chain, next)) extend([...chain, next]);
  };
  extend([]);
  return found;
}
