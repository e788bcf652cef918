/** Where the player stopped in Relaxed play, for each level and grid. Only this browser knows. */
import { readStored, writeStored } from "./storage.js";

/**
 * @typedef {object} Place
 * @property {string} workId
 * @property {string} workTitle
 * @property {string} levelId
 * @property {number} levelIndex
 * @property {number} gridSize
 * @property {string} [coverUrl]
 * @property {boolean} [isNext] The level after a cleared one, with no move yet.
 */

/** @returns {Place[]} The latest first. */
export function relaxedPlaces() {
  const stored = readStored("relaxed-places");
  return Array.isArray(stored) ? stored.filter((place) => place?.workId) : [];
}

/** @type {(a: Place, b: Place) => boolean} */
const isSame = (a, b) => a.levelId === b.levelId && a.gridSize === b.gridSize;

/** @param {Place} place It is dropped, with the next level that its work was offering. */
export function dropPlace(place) {
  const isDropped = (/** @type {Place} */ other) =>
    isSame(other, place) || (other.isNext && other.workId === place.workId);
  writeStored(
    "relaxed-places",
    relaxedPlaces().filter((other) => !isDropped(other)),
  );
}

/** @param {Place} place It becomes the latest. */
export function keepPlace(place) {
  const isBegun = relaxedPlaces().some((other) => isSame(other, place) && !other.isNext);
  dropPlace(place);
  const kept = { ...place, isNext: place.isNext && !isBegun };
  writeStored("relaxed-places", [kept, ...relaxedPlaces()]);
}
