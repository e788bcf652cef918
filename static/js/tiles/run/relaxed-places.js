/** Where the player stopped in each work's Relaxed play. Only this browser knows. */
import { readStored, writeStored } from "./storage.js";

/**
 * @typedef {object} Place
 * @property {string} workId
 * @property {string} workTitle
 * @property {string} levelId
 * @property {number} levelIndex
 * @property {number} gridSize
 * @property {string} [coverUrl]
 */

/** @returns {Place[]} The latest first. */
export function relaxedPlaces() {
  const stored = readStored("relaxed-places");
  return Array.isArray(stored) ? stored.filter((place) => place?.workId) : [];
}

/** @param {string} workId @param {Place | null} place Null when nothing is left to go on with. */
export function keepPlace(workId, place) {
  const others = relaxedPlaces().filter((other) => other.workId !== workId);
  writeStored("relaxed-places", place ? [place, ...others] : others);
}
