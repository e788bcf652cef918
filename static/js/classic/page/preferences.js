/** How the player likes the table, and where they last looked. Kept in this browser. */

/** @import {Framing} from "../view/camera.js" */

const KEY = "tilelight:classic";
const VIEWS_KEPT = 20;
export const SURFACES = /** @type {const} */ (["ink", "felt", "slate", "linen"]);

/**
 * @typedef {object} Preferences
 * @property {boolean} [strip] By default, on for a phone.
 * @property {boolean} [faintPicture]
 * @property {string} [surface] By default, it follows the theme.
 * @property {boolean} [hasMoved] The first hint is no longer needed.
 * @property {[string, Framing][]} [views] By table, the latest last.
 */

/** @returns {Preferences} */
export function readPreferences() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Preferences} changes */
export function savePreferences(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readPreferences(), ...changes }));
  } catch {
    // The change still holds for this page.
  }
}

/** @param {string} tableId */
export const savedView = (tableId) => new Map(readPreferences().views).get(tableId);

/** @type {(tableId: string, framing: Framing) => void} */
export function saveView(tableId, { x, y, scale }) {
  const others = (readPreferences().views ?? []).filter(([id]) => id !== tableId);
  savePreferences({ views: [...others.slice(1 - VIEWS_KEPT), [tableId, { x, y, scale }]] });
}
