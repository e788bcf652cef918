/** Which balloon comes next, and where it is dropped. */
import { findChains } from "./chains.js";
import { floorAt, gap } from "./physics.js";
import { TUNING } from "./tuning.js";

/**
 * @typedef {import("./physics.js").Circle} Circle
 * @typedef {import("./chains.js").Numbered} Numbered
 */

const SAMPLES = 180;
/** A balloon further off than this cannot share a chain of three with the dropped one. */
const NEARBY = 2 * Math.max(...TUNING.radii) + 2 * TUNING.touchGap;

/** @param {() => number} random */
export function shuffledBag(random) {
  /** @type {number[]} */
  const bag = [];
  TUNING.bag.forEach((count, index) => {
    for (let i = 0; i < count; i++) {
      bag.splice(Math.floor(random() * (bag.length + 1)), 0, index + 1);
    }
  });
  return bag;
}

/** The height at which a falling circle first meets something. @param {Circle[]} pile @param {number} x @param {number} radius */
export function landingHeight(pile, x, radius) {
  let height = floorAt(x, radius);
  for (const other of pile) {
    const reach = radius + other.radius;
    const dx = x - other.x;
    if (Math.abs(dx) < reach) {
      height = Math.max(height, other.y + Math.sqrt(reach * reach - dx * dx));
    }
  }
  return height;
}

/** The places on top of the pile where a balloon would stay. @param {Circle[]} pile @param {number} radius */
export function hollows(pile, radius) {
  const span = TUNING.trough.width - 2 * radius;
  const surface = Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const x = radius + (span * index) / SAMPLES;
    return { x, y: landingHeight(pile, x, radius), radius };
  });
  return surface.filter(
    ({ y }, index) =>
      y < (surface[index - 1]?.y ?? Infinity) && y <= (surface[index + 1]?.y ?? Infinity),
  );
}

/** How many different sets of three would be a chain with the balloon. @param {Numbered[]} pile @param {Numbered} balloon */
export function chainsOpened(pile, balloon) {
  const near = [balloon, ...pile.filter((other) => gap(balloon, other) <= NEARBY)];
  const sets = findChains(near)
    .filter((chain) => chain.length === TUNING.shortestChain && chain.includes(balloon))
    .map((chain) => chain.reduce((bits, link) => bits + 2 ** near.indexOf(link), 0));
  return new Set(sets).size;
}

/**
 * The best hollow for the next balloon.
 * @param {Numbered[]} pile @param {number} number @param {() => number} random
 * @returns {Circle}
 */
export function chooseHollow(pile, number, random) {
  const weights = TUNING.dropScore;
  const all = hollows(pile, TUNING.radii[number]);
  const ceiling = Math.min(...all.map(({ y }) => y)) + TUNING.dropRise;
  const scored = all
    .filter(({ y }) => y <= ceiling)
    .map((hollow) => {
      const chains = Math.min(
        chainsOpened(pile, { x: hollow.x, y: hollow.y, radius: hollow.radius, number }),
        weights.chainsCounted,
      );
      const score = chains * weights.chain - hollow.y * weights.height + random() * weights.chance;
      return { hollow, score };
    });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).hollow;
}
