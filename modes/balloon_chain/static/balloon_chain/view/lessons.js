/** What a new player is shown next. A lesson is learned by playing it, in any order. */
import { findChains, numbersOf, outcomeOf, RAINBOW } from "../rules/chains.js";
import { glowLeft } from "../rules/game.js";
import { distance } from "../rules/physics.js";
import { MIDDLE } from "./coordinates.js";

/**
 * @import {Balloon, Game} from "../rules/game.js"
 * @typedef {"same" | "run" | "relay" | "fullRun" | "rainbow"} Lesson
 */

/** @type {Lesson[]} */
const LESSONS = ["same", "run", "rainbow", "relay", "fullRun"];

/** The lessons that a chain is an example of. @param {Balloon[]} chain @param {boolean} relays */
export function lessonsIn(chain, relays) {
  const numbers = numbersOf(chain);
  const outcome = outcomeOf(numbers);
  const rainbow = numbers.includes(RAINBOW);
  const shows = {
    same: !rainbow && outcome?.kind === "same" && outcome.becomes !== null,
    run: !rainbow && outcome?.kind === "run" && outcome.becomes !== null,
    fullRun: !rainbow && outcome?.kind === "run" && outcome.becomes === null,
    relay: relays,
    rainbow,
  };
  return LESSONS.filter((lesson) => shows[lesson]);
}

/** @param {Game} game @param {Balloon[]} chain */
function relays(game, chain) {
  return chain.some((balloon) => glowLeft(game, balloon) > 0);
}

/** The clearest example is short, runs from left to right and lies mid-trough. @param {Balloon[]} chain */
function exampleCost(chain) {
  const rightwards = chain[2].x - chain[0].x;
  return 4 * chain.length - rightwards + distance(chain[1], MIDDLE);
}

/**
 * The first lesson not yet learned that the pile has an example of.
 * @param {Game} game @param {string[]} learned
 * @returns {{lesson: Lesson, chain: Balloon[]} | null}
 */
export function nextLesson(game, learned) {
  const open = LESSONS.filter((lesson) => !learned.includes(lesson));
  const chains = open.length > 0 ? findChains(game.balloons) : [];
  chains.sort((a, b) => exampleCost(a) - exampleCost(b));
  for (const lesson of open) {
    const chain = chains.find((found) => lessonsIn(found, relays(game, found)).includes(lesson));
    if (chain) return { lesson, chain };
  }
  return null;
}

/** A chain that keeps the relay going, if there is one; the best-scoring among those. @param {Game} game */
export function hintChain(game) {
  const chains = findChains(game.balloons.filter((balloon) => balloon.landed));
  const relaying = chains.filter((chain) => relays(game, chain));
  /** @param {Balloon[]} chain */
  const points = (chain) => outcomeOf(numbersOf(chain))?.points ?? 0;
  return (relaying.length > 0 ? relaying : chains).sort((a, b) => points(b) - points(a))[0] ?? [];
}
