/**
 * The state of one game, and the fixed step that refills, settles and rescues its pile.
 * No DOM. The same seed and inputs give the same game.
 */

import { findChains, RAINBOW } from "./chains.js";
import { atRest, disturbed, stepBodies } from "./physics.js";
import { fractions } from "./random.js";
import { planRescue } from "./rescue.js";
import { chooseHollow, landingHeight, shuffledBag } from "./supply.js";
import { TUNING, toSteps } from "./tuning.js";

/**
 * @typedef {object} Marks
 * @property {number} id
 * @property {number} number
 * @property {number} glowsUntil The step at which it stops counting for a relay.
 * @property {import("./physics.js").Point | null} aim The hollow that a dropped balloon is falling to.
 * @typedef {import("./physics.js").Body & Marks} Balloon
 *
 * @typedef {object} Game
 * @property {number} seed Of the next random choice.
 * @property {number} step
 * @property {Balloon[]} balloons
 * @property {Balloon[]} chain The one being drawn.
 * @property {number[]} bag
 * @property {number} rainbowsOwed
 * @property {number} score
 * @property {number} relay Steps in the current relay.
 * @property {number} nextId
 * @property {number} nextDropAt
 * @property {number | null} rescueAt
 * @property {import("./physics.js").Motion} motion
 *
 * @typedef {{type: "landed", balloon: Balloon} | {type: "rescued", balloons: Balloon[]}
 *   | {type: "faded", relay: number} | {type: "settled"}} GameEvent
 */

/** @param {number} seed @returns {Game} */
export function emptyGame(seed) {
  return {
    seed,
    step: 0,
    balloons: [],
    chain: [],
    bag: [],
    rainbowsOwed: 0,
    score: 0,
    relay: 0,
    nextId: 1,
    nextDropAt: 0,
    rescueAt: null,
    motion: disturbed(),
  };
}

/** A game whose first pile is about to pour in from above. @param {number} seed */
export function newGame(seed) {
  const game = emptyGame(seed);
  while (game.balloons.length < TUNING.balloons) {
    const number = takeNumber(game);
    addBalloon(game, number, chooseHollow(game.balloons, number, nextRandom(game)));
  }
  for (const balloon of game.balloons) balloon.y = TUNING.trough.height + balloon.y * 1.8;
  return game;
}

/** @param {Game} game @param {number} number @param {import("./physics.js").Circle} place */
export function addBalloon(game, number, { x, y, radius }) {
  /** @type {Balloon} */
  const balloon = {
    id: game.nextId++,
    number,
    x,
    y,
    vx: 0,
    vy: 0,
    radius: Math.min(radius, TUNING.radii[number]),
    fullRadius: TUNING.radii[number],
    landed: false,
    glowsUntil: 0,
    aim: null,
  };
  game.balloons.push(balloon);
  game.motion = disturbed();
  game.rescueAt = null;
  return balloon;
}

/** Advance by one fixed step. @param {Game} game */
export function stepGame(game) {
  /** @type {GameEvent[]} */
  const events = [];
  const wasGlowing = relayTimeLeft(game) > 0;
  game.step++;
  if (game.balloons.length < TUNING.balloons && game.step >= game.nextDropAt) drop(game);

  const wasSettled = isSettled(game);
  stepBodies(game.balloons, game.motion);
  for (const balloon of game.balloons) {
    if (!balloon.aim || !balloon.landed) continue;
    balloon.aim = null;
    startGlow(game, balloon);
    events.push({ type: "landed", balloon });
  }
  if (!wasSettled && isSettled(game)) {
    events.push({ type: "settled" });
    if (findChains(game.balloons).length === 0) {
      game.rescueAt = game.step + toSteps(TUNING.rescueDelay);
    }
  }
  if (game.step === game.rescueAt) events.push({ type: "rescued", balloons: rescue(game) });
  if (wasGlowing && relayTimeLeft(game) === 0) {
    events.push({ type: "faded", relay: game.relay });
    game.relay = 0;
  }
  return events;
}

/** @param {Game} game */
export function isSettled(game) {
  return game.balloons.length >= TUNING.balloons && atRest(game.motion);
}

/** Whether stepping would change nothing until the player moves. @param {Game} game */
export function isIdle(game) {
  return isSettled(game) && game.rescueAt === null && relayTimeLeft(game) === 0;
}

/** @param {Game} game @param {Balloon} balloon */
export function startGlow(game, balloon) {
  balloon.glowsUntil = game.step + toSteps(TUNING.relayWindow);
}

/** The share of its relay window that a balloon has left, from 1 to 0. @param {Game} game @param {Balloon} balloon */
export function glowLeft(game, balloon) {
  if (balloon.aim) return 1;
  return Math.max(balloon.glowsUntil - game.step, 0) / toSteps(TUNING.relayWindow);
}

/** The longest glow left, counting balloons that are still to drop. @param {Game} game */
export function relayTimeLeft(game) {
  if (game.balloons.length < TUNING.balloons) return 1;
  return game.balloons.reduce((most, balloon) => Math.max(most, glowLeft(game, balloon)), 0);
}

/** Each choice gets a generator of its own, so that one saved number resumes the sequence. @param {Game} game */
function nextRandom(game) {
  const random = fractions(game.seed);
  game.seed = Math.floor(random() * 2 ** 32);
  return random;
}

/** @param {Game} game */
function takeNumber(game) {
  if (game.rainbowsOwed > 0) {
    game.rainbowsOwed--;
    return RAINBOW;
  }
  if (game.bag.length === 0) game.bag = shuffledBag(nextRandom(game));
  return game.bag.splice(0, 1)[0];
}

/** @param {Game} game */
function drop(game) {
  const number = takeNumber(game);
  const expectedPile = game.balloons.map(({ x, y, radius, number, aim }) => ({
    x: aim?.x ?? x,
    y: aim?.y ?? y,
    radius,
    number,
  }));
  const { x, y, radius } = chooseHollow(expectedPile, number, nextRandom(game));
  const clearOfOthers = landingHeight(game.balloons, x, radius) + TUNING.touchGap;
  const start = Math.max(TUNING.trough.height + radius, clearOfOthers);
  const balloon = addBalloon(game, number, { x, y: start, radius });
  balloon.vy = -TUNING.dropSpeed;
  balloon.aim = { x, y };
  game.nextDropAt = game.step + toSteps(TUNING.dropInterval);
}

/** Repainted balloons keep their size: a pile that moved could break the new chain. @param {Game} game */
function rescue(game) {
  const plan = planRescue(game.balloons, nextRandom(game));
  for (const { balloon, number } of plan) balloon.number = number;
  game.chain = [];
  game.rescueAt = null;
  return plan.map(({ balloon }) => balloon);
}
