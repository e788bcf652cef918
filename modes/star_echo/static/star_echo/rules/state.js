/** The game's state, which is also its save. */
import { DAY, EXPEDITIONS, OPENINGS } from "./data.js";

export const COUNTS = /** @type {const} */ ([
  "mined",
  "pulses",
  "decoded",
  "autoDecoded",
  "flawless",
  "insight",
  "expeditions",
  "bosses",
  "defeats",
  "tides",
  "greatTides",
  "ascensions",
  "bestCombo",
  "mostDrones",
  "mostTechs",
  "sectors",
  "bestStreak",
]);

/**
 * @typedef {typeof COUNTS[number]} Count
 * @typedef {{ tier: number, nodes: number[], sequence: number[], path: number[],
 *   undone: boolean }} Crystal
 * @typedef {{ shards: number, insight: number, contact: number }} Reward
 * @typedef {{ type: string, [fact: string]: any }} GameEvent
 *
 * @typedef {object} Trip An expedition.
 * @property {number} sector
 * @property {{ kind: string, seed: number }[]} nodes
 * @property {number} at The node being faced.
 * @property {number} damage Health is the maximum less this, since a tide moves the maximum.
 * @property {number} power Gained on this trip.
 * @property {{ health: number, most: number, surging: boolean } | null} foe
 * @property {Reward} haul
 * @property {{ what: string, amount: number }[]} log
 * @property {"won" | "lost" | "left" | null} end
 *
 * @typedef {object} Entry A finished run, in the chronicle.
 * @property {number} number
 * @property {number} endedAt
 * @property {number} ms
 * @property {number} decoded
 * @property {number} techs
 * @property {number} expeditions
 * @property {number} bosses
 * @property {number} tides
 * @property {string | null} perk
 * @property {string[]} milestones
 *
 * @typedef {object} BeaconResult
 * @property {number} day Days since 1970, in UTC.
 * @property {number} completion
 * @property {number} seconds
 * @property {number} score
 * @property {number} streak
 * @property {boolean} claimed
 *
 * @typedef {ReturnType<typeof newRun>} Run
 * @typedef {ReturnType<typeof newGame>} Game
 */

const noCounts = () =>
  /** @type {Record<Count, number>} */ (Object.fromEntries(COUNTS.map((name) => [name, 0])));

/**
 * All that an ascension resets.
 * @param {number} now
 */
export function newRun(now) {
  const { start, everyMs } = EXPEDITIONS.energy;
  return {
    startedAt: now,
    /** Time with the game on screen. Tides follow it. */
    playedMs: 0,
    shards: 0,
    insight: 0,
    contact: 0,
    built: { drone: 0, store: 0, antenna: 0 },
    combo: 0,
    pulsedAt: 0,
    techs: /** @type {string[]} */ ([]),
    /** Crystals opened, by tier. */
    opened: [0, 0, 0],
    crystal: /** @type {Crystal | null} */ (null),
    autoMs: 0,
    /** Energy, as the time that it took to gather. */
    chargeMs: start * everyMs,
    trip: /** @type {Trip | null} */ (null),
    tideKinds: /** @type {string[]} */ ([]),
    counts: noCounts(),
  };
}

/** @param {number} seed @param {number} now */
export function newGame(seed, now) {
  return {
    seed,
    rng: seed,
    /** The time up to which everything has been paid. It never goes back. */
    at: now,
    /** The server's clock less the game's. */
    skew: 0,
    /** Rises with every action, so that a merge can tell which save is further on. */
    effort: 0,
    /** The hour of the last great tide counted. */
    greatHour: 0,
    blueprints: 0,
    /** Fragments are found in order. */
    fragments: 0,
    achievements: /** @type {string[]} */ ([]),
    perks: /** @type {string[]} */ ([]),
    offer: /** @type {{ perks: string[], rerolls: number } | null} */ (null),
    chronicle: /** @type {Entry[]} */ ([]),
    beacon: {
      lit: /** @type {{ day: number, since: number, progress: number } | null} */ (null),
      results: /** @type {BeaconResult[]} */ ([]),
      /** The weeks whose task is done. */
      weeks: /** @type {number[]} */ ([]),
    },
    totals: noCounts(),
    run: newRun(now),
  };
}

/** The UTC day, by the server's clock. @param {Game} game */
export const todayOf = ({ at, skew }) => Math.floor((at + skew) / DAY);

/** @type {(game: Game, name: import("./data.js").Measure) => number} */
export function measure(game, name) {
  if (name === "fragments") return game.fragments;
  return name === "perks" ? game.perks.length : game.totals[name];
}

/** @type {(game: Game, system: string) => boolean} */
export function isOpen(game, system) {
  const opening = OPENINGS[system];
  return !opening || game.totals.ascensions > 0 || measure(game, opening[0]) >= opening[1];
}

/** @type {(game: Game, name: Count, amount?: number) => void} */
export function count(game, name, amount = 1) {
  game.totals[name] += amount;
  game.run.counts[name] += amount;
}

/** @type {(game: Game, name: Count, value: number) => void} */
export function record(game, name, value) {
  for (const counts of [game.totals, game.run.counts]) counts[name] = Math.max(counts[name], value);
}
