/** The daily task, its streak and the weekly task. Days are counted from 1970, in UTC. */
import { fnv1a } from "#js/shell/random.js";
import { bonusesOf } from "./bonuses.js";
import { BEACON, DAY, SECOND } from "./data.js";
import { FULL_CHARGE_MS } from "./expeditions.js";
import { below, byWeight, seeded } from "./random.js";
import { insightGift, pay } from "./rewards.js";
import { keptResults } from "./saves.js";
import { isOpen, record, todayOf } from "./state.js";

/** @import {Game, GameEvent} from "./state.js" */

/** @param {number} day "2027-01-06" */
export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** @param {number} day 1 January 1970 was a Thursday, and weeks begin on Monday. */
export const weekOf = (day) => Math.floor((day + 3) / 7);

/** @param {number} week */
export const daysOf = (week) => Array.from({ length: 7 }, (_, index) => week * 7 - 3 + index);

/** @param {number} day */
export function taskOf(day) {
  const random = seeded(fnv1a(dateOf(day)));
  const task = BEACON.tasks[below(random, BEACON.tasks.length)];
  const chances = BEACON.tiers.map(({ chance }) => chance);
  const { factor } = BEACON.tiers[byWeight(random, chances)];
  return { ...task, tier: factor, target: Math.ceil(task.target * factor) };
}

/** @type {(completion: number, tier: number, seconds: number) => number} */
export function scoreOf(completion, tier, seconds) {
  const { completion: full, speed, secondsPerPoint } = BEACON.score;
  return Math.round(completion * full * tier + Math.max(0, speed - seconds / secondsPerPoint));
}

/** @param {Game} game @param {number} day */
export const finishedOn = (game, day) =>
  game.beacon.results.find((result) => result.day === day && result.completion === 1);

/** @type {(game: Game, day: number) => number} The days in a row that end with this one. */
export function streakTo(game, day) {
  const result = finishedOn(game, day);
  // Days from two devices may join up, and the oldest days are no longer kept.
  return result ? Math.max(result.streak, 1 + streakTo(game, day - 1)) : 0;
}

/** @param {Game} game A streak lasts until a whole day is missed. */
export const streakOf = (game) =>
  streakTo(game, todayOf(game)) || streakTo(game, todayOf(game) - 1);

/** @param {Game} game @param {number} day */
export function beaconReward(game, day) {
  const { bonus, mostDays } = BEACON.streak;
  const streak = 1 + bonus * Math.min(streakTo(game, day - 1), mostDays);
  const crystals = BEACON.rewardCrystals * taskOf(day).tier * streak;
  return insightGift(bonusesOf(game, { tides: false }), crystals);
}

/** @param {Game} game A reward waits until it is claimed, also past its day. */
export const unclaimed = (game) =>
  game.beacon.results.findLast((result) => result.completion === 1 && !result.claimed);

/** @param {Game} game */
export function lightBeacon(game) {
  const day = todayOf(game);
  if (!isOpen(game, "beacon") || game.beacon.lit || finishedOn(game, day)) return null;
  game.beacon.lit = { day, since: game.at, progress: 0 };
  return { type: "lit", day };
}

/**
 * Counts what has been done towards the task, and closes it once it is done or its day is over.
 * @param {Game} game
 * @param {Game["totals"]} before The totals when this was last called.
 * @returns {GameEvent[]}
 */
export function followBeacon(game, before) {
  const { beacon } = game;
  if (!beacon.lit) return [];
  const { day, since } = beacon.lit;
  const { count, target, tier } = taskOf(day);
  const isOver = todayOf(game) !== day;
  if (!isOver) beacon.lit.progress += game.totals[count] - before[count];
  const completion = Math.min(1, beacon.lit.progress / target);
  if (completion < 1 && !isOver) return [];

  beacon.lit = null;
  if (completion === 0) return [];
  // It may have been lit on a device whose clock is ahead.
  const seconds = Math.max(0, Math.floor((game.at - since) / SECOND));
  const streak = completion === 1 ? streakTo(game, day - 1) + 1 : 0;
  const score = scoreOf(completion, tier, seconds);
  const result = { day, completion, seconds, score, streak, claimed: false };
  beacon.results = keptResults([...beacon.results, result]);
  if (completion < 1) return [];
  record(game, "bestStreak", streak);
  const week = weekOf(day);
  const done = daysOf(week).filter((each) => finishedOn(game, each)).length;
  const weekly = done >= BEACON.weekly && !beacon.weeks.includes(week);
  if (weekly) beacon.weeks.push(week);
  return [{ type: "beacon", day, score }, ...(weekly ? [{ type: "weekly" }] : [])];
}

/** @param {Game} game */
export function claimBeacon(game) {
  const result = unclaimed(game);
  if (!result) return null;
  result.claimed = true;
  game.run.chargeMs = FULL_CHARGE_MS;
  return { type: "claimed", reward: pay(game, beaconReward(game, result.day)) };
}
