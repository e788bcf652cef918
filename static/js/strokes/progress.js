/** The save of a game made of levels, and how two devices' saves merge. No DOM. */

export const UNSOLVED = 0;
export const SOLVED = 1;
export const STARRED = 2;

/**
 * @typedef {object} Entry
 * @property {number} mark The best result so far. It never falls.
 * @property {unknown} draft The unfinished board, which only the mode can read, or null.
 * @property {boolean} hinted Whether the draft has had a hint.
 * @property {number} at When the level was last played.
 *
 * @typedef {{levels: Record<string, Entry>}} Progress
 */

/** @type {Entry} */
const UNPLAYED = { mark: UNSOLVED, draft: null, hinted: false, at: 0 };

/** @returns {Progress} */
export function noProgress() {
  return { levels: {} };
}

/** @param {any} save @returns {save is Progress} */
export function isProgress(save) {
  if (!save?.levels || typeof save.levels !== "object" || Array.isArray(save.levels)) return false;
  return Object.values(save.levels).every(
    (entry) => [UNSOLVED, SOLVED, STARRED].includes(entry?.mark) && Number.isFinite(entry.at),
  );
}

/** @param {Progress} progress @param {string} id @returns {Entry} */
export function entryOf(progress, id) {
  return Object.hasOwn(progress.levels, id) ? progress.levels[id] : UNPLAYED;
}

/**
 * @param {Progress} progress
 * @param {string} id
 * @param {Partial<Entry>} change
 * @param {number} now
 * @returns {Progress}
 */
export function record(progress, id, change, now) {
  const old = entryOf(progress, id);
  const mark = Math.max(old.mark, change.mark ?? UNSOLVED);
  // Another device's clock may run ahead, and what is played now must still be the latest.
  const at = Math.max(now, ...Object.values(progress.levels).map((entry) => entry.at + 1));
  return { ...progress, levels: { ...progress.levels, [id]: { ...old, ...change, mark, at } } };
}

/**
 * Keeps each level's best mark and its latest draft. On a tie `a` is the later.
 * @param {Progress} a @param {Progress} b @returns {Progress}
 */
export function mergeProgress(a, b) {
  const ids = [...new Set([...Object.keys(a.levels), ...Object.keys(b.levels)])].sort();
  const merged = ids.map((id) => {
    const [x, y] = [entryOf(a, id), entryOf(b, id)];
    return [id, { ...(x.at >= y.at ? x : y), mark: Math.max(x.mark, y.mark) }];
  });
  return { levels: Object.fromEntries(merged) };
}

/**
 * The first unsolved level after this one, going round the end; null once all are solved.
 * @param {Progress} progress @param {string[]} ids @param {string} id
 */
export function nextUnsolved(progress, ids, id) {
  const after = ids.indexOf(id) + 1;
  const round = [...ids.slice(after), ...ids.slice(0, after)];
  return round.find((each) => entryOf(progress, each).mark === UNSOLVED) ?? null;
}

/** The level to open on arrival. @param {Progress} progress @param {string[]} ids */
export function levelToResume(progress, ids) {
  const last = ids.reduce((a, b) => (entryOf(progress, b).at > entryOf(progress, a).at ? b : a));
  const { mark, draft } = entryOf(progress, last);
  return draft || mark === UNSOLVED ? last : nextUnsolved(progress, ids, last);
}
