/** Opening a crystal, tracing it, and what it pays. */
import { bonusesOf } from "./bonuses.js";
import { growCrystal, isStuck, nextNodes } from "./crystals.js";
import { DECODING } from "./data.js";
import { FRAGMENTS, needsOf } from "./memory.js";
import { randomOf } from "./random.js";
import { contactShare, pay } from "./rewards.js";
import { count } from "./state.js";

/**
 * @import {Bonuses} from "./bonuses.js"
 * @import {Game, Reward} from "./state.js"
 */

/** @param {Game} game A fragment missed in its own run needs no contact in a later one. */
export function isFragmentDue(game) {
  if (game.fragments >= FRAGMENTS) return false;
  const { ascensions, share } = needsOf(game.fragments);
  const lead = game.totals.ascensions - ascensions;
  return lead > 0 || (lead === 0 && contactShare(game) >= share);
}

/** @type {(game: Game, bonuses: Bonuses, tier: number) => number} */
export function crystalCost(game, bonuses, tier) {
  const { cost, growth } = DECODING.tiers[tier];
  return Math.round((cost * growth ** game.run.opened[tier]) / bonuses.thrift);
}

/** @type {(bonuses: Bonuses, tier: number, times?: number) => Reward} */
export function crystalReward(bonuses, tier, times = 1) {
  const { insight, contact } = DECODING.tiers[tier];
  const factor = bonuses.decoding * times;
  return {
    shards: 0,
    insight: insight * factor * bonuses.insight,
    contact: contact * factor * bonuses.contact,
  };
}

/**
 * The tier to suggest: the highest that is affordable, leaving out any that has become worse value
 * than a higher one. If none is affordable, the next to become so.
 * @type {(game: Game, bonuses: Bonuses) => number}
 */
export function suggestedTier(game, bonuses) {
  const cost = (/** @type {number} */ tier) => crystalCost(game, bonuses, tier);
  const value = (/** @type {number} */ tier) => DECODING.tiers[tier].insight / cost(tier);
  let suggested = bonuses.tiers - 1;
  for (let tier = suggested - 1; tier >= 0 && game.run.shards < cost(suggested); tier--) {
    if (value(tier) > value(suggested) && cost(tier) < cost(suggested)) suggested = tier;
  }
  return suggested;
}

/** @param {Game} game @param {number} tier */
export function openCrystal(game, tier) {
  const { run } = game;
  const bonuses = bonusesOf(game);
  if (run.crystal || !(tier in DECODING.tiers) || tier >= bonuses.tiers) return null;
  const cost = crystalCost(game, bonuses, tier);
  if (run.shards < cost) return null;
  run.shards -= cost;
  run.opened[tier]++;
  run.crystal = growCrystal(randomOf(game), tier);
  return { type: "opened", tier };
}

/** @param {Game} game @param {number} node */
export function trace(game, node) {
  const { crystal } = game.run;
  if (!crystal || !nextNodes(crystal, crystal.path).includes(node)) return null;
  crystal.path.push(node);
  const colour = crystal.nodes[node];
  if (crystal.path.length < crystal.sequence.length) {
    return { type: "traced", colour, stuck: isStuck(crystal) };
  }
  const flawless = !crystal.undone;
  const times = flawless ? 1 + DECODING.flawlessBonus : 1;
  const reward = pay(game, crystalReward(bonusesOf(game), crystal.tier, times));
  count(game, "decoded");
  if (flawless) count(game, "flawless");
  game.run.crystal = null;
  const fragment = isFragmentDue(game) ? game.fragments++ : null;
  return { type: "decoded", colour, crystal, reward, flawless, fragment };
}

/** @param {Game} game @param {number} length How many nodes of the path to keep. */
export function undo(game, length) {
  const { crystal } = game.run;
  if (!crystal || length < 0 || length >= crystal.path.length) return null;
  crystal.path.length = length;
  crystal.undone = true;
  return { type: "undone" };
}

/** @type {(game: Game, bonuses: Bonuses, ms: number) => void} */
export function autoDecode(game, bonuses, ms) {
  if (!bonuses.sources.technology.auto) return;
  const worked = game.run.autoMs + ms;
  const crystals = Math.floor(worked / DECODING.autoEveryMs);
  game.run.autoMs = worked % DECODING.autoEveryMs;
  pay(game, crystalReward(bonuses, bonuses.tiers - 1, bonuses.auto * crystals));
  count(game, "autoDecoded", crystals);
}
