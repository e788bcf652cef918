/** The saved progress. All of it only grows, except the place, so a merge loses nothing. */
import { waysOf } from "./clues.js";

/**
 * @import {Way} from "./course.js"
 * @typedef {object} Place
 * @property {string} level
 * @property {{index: number, way: Way} | null} fork The last one reached, and where it pointed.
 * @property {boolean} open False once the player has gone back to the meadow.
 *
 * @typedef {object} Save
 * @property {Record<string, string>} seeds By level, a hexadecimal number with a bit for each seed.
 * @property {string[]} finished
 * @property {string[]} keepsakes
 * @property {Record<string, Way>} clues Those met, and where each last pointed.
 * @property {Place | null} place
 * @property {number} playedAtMs
 */

/** @returns {Save} */
export function emptySave() {
  return { seeds: {}, finished: [], keepsakes: [], clues: {}, place: null, playedAtMs: 0 };
}

const bitsOf = (hex = "0") => BigInt(`0x${hex}`);

/** @param {Iterable<number>} indexes */
export function packSeeds(indexes) {
  return [...indexes].reduce((bits, index) => bits | (1n << BigInt(index)), 0n).toString(16);
}

/** The indexes of the seeds found in a level. @param {Save} save @param {string} levelId */
export function seedsFound(save, levelId) {
  const bits = [...bitsOf(save.seeds[levelId]).toString(2)].reverse();
  return new Set(bits.flatMap((bit, index) => (bit === "1" ? [index] : [])));
}

/** @param {Save} save */
export function seedCount(save) {
  return Object.keys(save.seeds).reduce((sum, id) => sum + seedsFound(save, id).size, 0);
}

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const isWay = (value) => waysOf(3).includes(value);
/** @type {(value: any, check: Check) => boolean} */
const isRecordOf = (value, check) =>
  value?.constructor === Object && Object.values(value).every(check);
/** @type {Check} */
const isPlace = (place) =>
  isText(place?.level) &&
  typeof place.open === "boolean" &&
  (place.fork === null || (isCount(place.fork?.index) && isWay(place.fork.way)));

/** @param {any} data @returns {data is Save} */
export function isSave(data) {
  return (
    isRecordOf(data?.seeds, (hex) => isText(hex) && /^[0-9a-f]{1,256}$/.test(hex)) &&
    [data.finished, data.keepsakes].every((list) => Array.isArray(list) && list.every(isText)) &&
    isRecordOf(data.clues, isWay) &&
    (data.place === null || isPlace(data.place)) &&
    isCount(data.playedAtMs)
  );
}

/** @param {string[]} a @param {string[]} b */
const union = (a, b) => [...new Set([...a, ...b])].sort();

/** @param {Save} fresher @param {Save} older @returns {Save} */
export function mergeSaves(fresher, older) {
  const [later, earlier] =
    older.playedAtMs > fresher.playedAtMs ? [older, fresher] : [fresher, older];
  const seeds = union(Object.keys(later.seeds), Object.keys(earlier.seeds)).map((id) => [
    id,
    (bitsOf(later.seeds[id]) | bitsOf(earlier.seeds[id])).toString(16),
  ]);
  return {
    seeds: Object.fromEntries(seeds),
    finished: union(later.finished, earlier.finished),
    keepsakes: union(later.keepsakes, earlier.keepsakes),
    clues: Object.fromEntries(Object.entries({ ...earlier.clues, ...later.clues }).sort()),
    place: later.place,
    playedAtMs: later.playedAtMs,
  };
}

/**
 * Adds a journey as it stands. A detour's keepsake is kept from its first step, so that leaving
 * halfway does not lose it.
 * @param {Save} save
 * @param {import("./journey.js").Journey} journey
 * @param {{nowMs: number, open: boolean}} moment
 */
export function record(save, { level, fork, phase, seeds, keepsake }, { nowMs, open }) {
  const lastFork = fork && { index: fork.index, way: fork.way };
  const progress = {
    seeds: { [level.id]: packSeeds(seeds) },
    finished: phase === "finished" ? [level.id] : [],
    keepsakes: keepsake ? [keepsake] : [],
    clues: fork ? { [fork.clue]: fork.way } : {},
    place: phase === "finished" ? null : { level: level.id, fork: lastFork, open },
    // Another device's clock may be ahead of this one's.
    playedAtMs: Math.max(nowMs, save.playedAtMs + 1),
  };
  return mergeSaves(progress, save);
}
