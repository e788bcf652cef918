/** The one thing that the player should aim for next. */
import { canAscend } from "./ascension.js";
import { unclaimed } from "./beacon.js";
import { bonusesOf } from "./bonuses.js";
import { MINING, OPENINGS, TECHS } from "./data.js";
import { crystalCost, isFragmentDue, suggestedTier } from "./decoding.js";
import { energyOf } from "./expeditions.js";
import { capOf, costOf, outputOf } from "./mining.js";
import { nextTech } from "./research.js";
import { contactShare } from "./rewards.js";
import { isOpen } from "./state.js";

/**
 * @typedef {object} Goal
 * @property {string} id
 * @property {string} screen Where to work on it.
 * @property {number} [progress] From 0 to 1.
 * @property {string} [tech]
 */

/** @param {import("./state.js").Game} game @returns {Goal} */
export function goalOf(game, bonuses = bonusesOf(game)) {
  const { run, totals } = game;
  if (game.offer) return { id: "perk", screen: "stars" };
  if (!isOpen(game, "decode")) {
    const progress = run.shards / costOf(game, "drone");
    return progress < 1
      ? { id: "pulse", screen: "core", progress }
      : { id: "drone", screen: "core" };
  }
  if (run.crystal) return { id: "trace", screen: "decode" };
  if (run.trip && !run.trip.end) return { id: "trip", screen: "explore" };
  if (unclaimed(game)) return { id: "claim", screen: "beacon" };

  const price = crystalCost(game, bonuses, suggestedTier(game, bonuses));
  const canOpen = run.shards >= price;
  if (canOpen && isFragmentDue(game)) return { id: "fragment", screen: "decode" };
  if (canAscend(game)) return { id: "ascend", screen: "stars" };

  const tech = isOpen(game, "tech") ? nextTech(game) : undefined;
  if (tech && run.insight >= TECHS[tech].cost) return { id: "research", screen: "tech", tech };
  const cap = capOf(game, bonuses);
  const isWasting = run.shards >= cap && totals.decoded > 0;
  if (isWasting || (!canOpen && price > cap)) {
    return { id: "store", screen: "core", progress: run.shards / costOf(game, "store") };
  }
  const isNewToTrips = totals.expeditions < OPENINGS.beacon[1];
  if (isOpen(game, "explore") && energyOf(game) > 0 && (isNewToTrips || !canOpen)) {
    return { id: "explore", screen: "explore" };
  }
  const bargain = Math.min(run.shards, MINING.bargainSeconds * outputOf(game, bonuses));
  if (totals.decoded > 0 && costOf(game, "drone") <= bargain)
    return { id: "drone", screen: "core" };
  if (bonuses.antennas && costOf(game, "antenna") <= bargain) {
    return { id: "antenna", screen: "core" };
  }
  if (!canOpen) return { id: "shards", screen: "core", progress: run.shards / price };
  if (tech)
    return { id: "insight", screen: "decode", tech, progress: run.insight / TECHS[tech].cost };
  if (!isOpen(game, "tech")) return { id: "decode", screen: "decode" };
  return { id: "contact", screen: "decode", progress: contactShare(game) };
}
