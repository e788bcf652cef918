/** What a player can do: link a balloon, let go of the chain, or play it. */
import { canFollow, numbersOf, outcomeOf, RAINBOW, touching } from "./chains.js";
import { addBalloon, glowLeft, startGlow } from "./game.js";
import { disturbed } from "./physics.js";
import { TUNING, toSteps } from "./tuning.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Balloon} Balloon
 * @typedef {"apart" | "secondRainbow" | "wrongNumber"} Refusal
 * @typedef {import("./chains.js").Outcome & {relay: number}} Forecast With the multiplier applied.
 * @typedef {Forecast & {chain: Balloon[], merged: Balloon | null, earnedRainbow: boolean}} Played
 */

/** @param {number} relay */
export function multiplierOf(relay) {
  return Math.min(1 + relay * TUNING.multiplierStep, TUNING.topMultiplier);
}

/**
 * Draw to a balloon. Drawing back to the previous link undoes the last one.
 * @param {Game} game @param {Balloon} balloon
 * @returns {"linked" | "unlinked" | "unchanged" | Refusal}
 */
export function drawTo(game, balloon) {
  const { chain } = game;
  if (balloon === chain.at(-2)) {
    chain.pop();
    return "unlinked";
  }
  if (chain.includes(balloon) || !game.balloons.includes(balloon)) return "unchanged";
  if (canFollow(chain, balloon)) {
    chain.push(balloon);
    return "linked";
  }
  if (!touching(chain[chain.length - 1], balloon)) return "apart";
  const second = balloon.number === RAINBOW && numbersOf(chain).includes(RAINBOW);
  return second ? "secondRainbow" : "wrongNumber";
}

/** @param {Game} game */
export function dropChain(game) {
  game.chain = [];
}

/** What playing the drawn chain now would do. @param {Game} game @returns {Forecast | null} */
export function forecast(game) {
  const outcome = outcomeOf(numbersOf(game.chain));
  if (!outcome) return null;
  const relay = game.chain.some((balloon) => glowLeft(game, balloon) > 0) ? game.relay + 1 : 0;
  return { ...outcome, relay, points: Math.round(outcome.points * multiplierOf(relay)) };
}

/** Play the drawn chain, or drop it if it is too short. @param {Game} game @returns {Played | null} */
export function playChain(game) {
  const { chain } = game;
  const result = forecast(game);
  dropChain(game);
  if (!result) return null;

  game.score += result.points;
  game.relay = result.relay;
  const earnedRainbow = result.relay > 0 && result.relay % TUNING.stepsPerRainbow === 0;
  if (earnedRainbow) game.rainbowsOwed++;

  // Quick chains must not delay the drops that are already due.
  if (game.balloons.length >= TUNING.balloons) {
    game.nextDropAt = game.step + toSteps(TUNING.firstDropDelay);
  }
  game.balloons = game.balloons.filter((balloon) => !chain.includes(balloon));
  game.motion = disturbed();
  const end = chain[chain.length - 1];
  const merged = result.becomes === null ? null : addBalloon(game, result.becomes, end);
  if (merged) startGlow(game, merged);
  return { ...result, chain, merged, earnedRainbow };
}
