/** An embed's progress. Only this browser has it, and it may refuse to keep it. */
import { readStored, writeStored } from "#js/tiles/run/storage.js";

/** @typedef {{seed: number, state: number[][] | null}} Progress `seed` shuffles the tiles. */

/** @param {string} saveKey @returns {Progress} A new game if nothing usable is stored. */
export function readProgress(saveKey) {
  const { seed, state } = readStored(`embed.${saveKey}`) ?? {};
  const isRow = (/** @type {unknown} */ row) => Array.isArray(row) && row.every(Number.isInteger);
  if (Number.isInteger(seed) && Array.isArray(state) && state.every(isRow)) return { seed, state };
  return { seed: crypto.getRandomValues(new Uint32Array(1))[0], state: null };
}

/** @param {string} saveKey @param {Progress | null} progress @returns {boolean} It was kept. */
export function keepProgress(saveKey, progress) {
  writeStored(`embed.${saveKey}`, progress);
  return JSON.stringify(readStored(`embed.${saveKey}`)) === JSON.stringify(progress);
}

/** @param {string} placeKey @returns {string} The id of the level that was opened last. */
export const lastLevel = (placeKey) => String(readStored(`embed-level.${placeKey}`));

/** @type {(placeKey: string, levelId: string) => void} */
export const keepLevel = (placeKey, levelId) => writeStored(`embed-level.${placeKey}`, levelId);
