/** Checking a save, and merging two. This is all that other pages load to sync the game. */
import { solve } from "./crystals.js";
import {
  ACHIEVEMENTS,
  ASCENSION,
  BEACON,
  CONSTELLATIONS,
  DECODING,
  EXPEDITIONS,
  TECHS,
  TIDES,
} from "./data.js";
import { FRAGMENTS } from "./memory.js";
import { COUNTS, todayOf } from "./state.js";

/**
 * @import {BeaconResult, Crystal, Entry, Game, Trip} from "./state.js"
 * @typedef {(value: any) => boolean} Check
 */

/** The last time that a `Date` can hold. */
const LAST_TIME = 8.64e15;

/** @type {Check} */
const amount = (value) => Number.isFinite(value) && value >= 0;
/** @type {Check} */
const whole = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {(limit: number) => Check} */
const under = (limit) => (value) => whole(value) && value < limit;
/** @type {(values: unknown[]) => Check} */
const oneOf = (values) => (value) => values.includes(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(values: string[]) => Check} */
const setOf = (values) => (value) =>
  listOf(oneOf(values))(value) && new Set(value).size === value.length;
/** @type {(fields: Record<string, Check>, also?: Check) => Check} */
const shape = (fields, also) => (value) =>
  value instanceof Object &&
  Object.entries(fields).every(([name, check]) => check(value[name])) &&
  (!also || also(value));
/** @type {(check: Check, names: readonly string[]) => Record<string, Check>} */
const each = (check, names) => Object.fromEntries(names.map((name) => [name, check]));

const PERKS = Object.values(CONSTELLATIONS).flatMap(Object.keys);
const time = under(LAST_TIME / 2);
const word = (/** @type {unknown} */ value) => typeof value === "string";
const counts = shape(each(amount, COUNTS), ({ ascensions }) => whole(ascensions));
const colours = listOf(under(Math.max(...DECODING.tiers.map((tier) => tier.colours))));

const crystal = shape(
  { tier: under(DECODING.tiers.length), nodes: colours, sequence: colours, undone: flag },
  (/** @type {Crystal} */ open) =>
    open.nodes.length === DECODING.tiers[open.tier].size ** 2 &&
    open.sequence.length === DECODING.tiers[open.tier].length &&
    listOf(under(open.nodes.length))(open.path) &&
    open.path.length < open.sequence.length &&
    solve(open, []) !== null,
);

const trip = shape(
  {
    sector: under(EXPEDITIONS.sectors),
    nodes: listOf(
      shape({ kind: oneOf([...Object.keys(EXPEDITIONS.weights), "boss"]), seed: whole }),
    ),
    ...each(amount, ["damage", "power"]),
    foe: optional(shape({ health: whole, most: whole, surging: flag })),
    haul: shape(each(amount, ["shards", "insight", "contact"])),
    log: listOf(shape({ what: word, amount })),
    end: oneOf([null, "won", "lost", "left"]),
  },
  (/** @type {Trip} */ { at, nodes }) => under(nodes.length)(at) && nodes.at(-1)?.kind === "boss",
);

export const isSave = shape({
  ...each(whole, ["seed", "rng", "effort", "greatHour", "blueprints"]),
  fragments: under(FRAGMENTS + 1),
  at: time,
  skew: (value) => Number.isInteger(value) && time(Math.abs(value)),
  achievements: setOf(Object.keys(ACHIEVEMENTS)),
  perks: setOf(PERKS),
  offer: optional(shape({ perks: setOf(PERKS), rerolls: whole }, ({ perks }) => perks.length > 0)),
  chronicle: listOf(
    shape({
      ...each(whole, ["ms", "decoded", "techs", "expeditions", "bosses", "tides"]),
      number: (value) => whole(value) && value > 0,
      endedAt: time,
      perk: optional(oneOf(PERKS)),
      milestones: listOf(word),
    }),
  ),
  beacon: shape({
    lit: optional(shape({ day: under(1e7), since: time, progress: amount })),
    results: listOf(
      shape({
        day: under(1e7),
        ...each(whole, ["seconds", "score", "streak"]),
        completion: amount,
        claimed: flag,
      }),
    ),
    weeks: listOf(whole),
  }),
  totals: counts,
  run: shape({
    ...each(whole, ["startedAt", "playedMs", "combo", "pulsedAt", "autoMs", "chargeMs"]),
    ...each(amount, ["shards", "insight", "contact"]),
    built: shape(each(whole, ["drone", "store", "antenna"])),
    techs: setOf(Object.keys(TECHS)),
    opened: (value) => listOf(whole)(value) && value.length === DECODING.tiers.length,
    crystal: optional(crystal),
    trip: optional(trip),
    tideKinds: setOf(Object.keys(TIDES.kinds)),
    counts,
  }),
});

/** @param {BeaconResult[]} results */
export const bestResults = (results) =>
  results.toSorted((a, b) => b.score - a.score || a.day - b.day).slice(0, BEACON.bestKept);

/**
 * One result a day, oldest first: the latest days, and the best of any age.
 * @param {BeaconResult[]} results
 */
export function keptResults(results) {
  /** @type {Map<number, BeaconResult>} */
  const byDay = new Map();
  for (const result of results) {
    const other = byDay.get(result.day) ?? result;
    const lead = result.completion - other.completion || result.score - other.score;
    const claimed = result.claimed || other.claimed;
    byDay.set(result.day, { ...(lead > 0 ? result : other), claimed });
  }
  const all = [...byDay.values()].sort((a, b) => a.day - b.day);
  const best = bestResults(all);
  return all.filter(
    (result, index) => index >= all.length - BEACON.daysKept || best.includes(result),
  );
}

/** @param {Entry[]} entries */
function keptEntries(entries) {
  /** @type {Map<string, Entry>} */
  const byRun = new Map();
  for (const entry of entries) {
    const key = `${entry.number}:${entry.endedAt}`;
    if (!byRun.get(key)?.perk) byRun.set(key, entry);
  }
  return [...byRun.values()]
    .sort((a, b) => a.number - b.number || a.endedAt - b.endedAt)
    .slice(-ASCENSION.entriesKept);
}

/** @type {<T>(a: T[], b: T[]) => T[]} */
const union = (a, b) => [...new Set([...a, ...b])];

/** @type {(a: Game, b: Game) => number} Positive if `a` is further on. */
const lead = (a, b) =>
  a.totals.ascensions - b.totals.ascensions ||
  a.run.techs.length - b.run.techs.length ||
  a.effort - b.effort ||
  a.at - b.at;

/**
 * The run and its currencies come whole from the save that is further on. What lasts is kept from
 * both, and counts take the larger, so nothing is ever added together.
 * @type {(fresher: Game, older: Game) => Game}
 */
export function mergeSaves(fresher, older) {
  const [ahead, behind] = lead(fresher, older) >= 0 ? [fresher, older] : [older, fresher];
  const totals = { ...ahead.totals };
  for (const name of COUNTS) totals[name] = Math.max(totals[name], behind.totals[name]);
  const perks = union(ahead.perks, behind.perks);
  const chronicle = keptEntries([...ahead.chronicle, ...behind.chronicle]);
  const results = keptResults([...ahead.beacon.results, ...behind.beacon.results]);

  const isChosen = chronicle.some(({ endedAt, perk }) => perk && endedAt === ahead.run.startedAt);
  const offered = isChosen ? [] : (ahead.offer?.perks.filter((id) => !perks.includes(id)) ?? []);
  const lit = ahead.beacon.lit ?? behind.beacon.lit;
  const isClosed = results.some(({ day, completion }) => day === lit?.day && completion === 1);
  const isStale = !ahead.beacon.lit && lit?.day !== todayOf(ahead);
  return {
    ...ahead,
    totals,
    perks,
    chronicle,
    blueprints: Math.max(ahead.blueprints, behind.blueprints),
    fragments: Math.max(ahead.fragments, behind.fragments),
    achievements: union(ahead.achievements, behind.achievements),
    offer: ahead.offer && offered.length ? { ...ahead.offer, perks: offered } : null,
    beacon: {
      lit: isClosed || isStale ? null : lit,
      results,
      weeks: union(ahead.beacon.weeks, behind.beacon.weeks),
    },
  };
}
