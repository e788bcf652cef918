/** A leaderboard belongs to a picture, so a level with a new picture starts with empty ones. */

import { ApiError, request } from "#js/shell/api.js";
import { confirmDialog } from "#js/shell/dialog.js";
import { gettext } from "#js/shell/i18n.js";

/**
 * Resolves to whether to go ahead. Asks the creator only if players have cleared the level.
 * @param {import("./store.js").WorkStore} store
 * @param {string} levelId
 * @param {string} confirmLabel
 */
export async function mayChangePicture(store, levelId, confirmLabel) {
  if (!(await mayHaveTimes(store, levelId))) return true;
  return confirmDialog({
    title: gettext("Start new leaderboards?"),
    text: gettext(
      "Players' times belong to this picture. With another picture or crop, the level's leaderboards start empty. This cannot be undone.",
    ),
    confirmLabel,
    danger: true,
  });
}

/**
 * @param {import("./store.js").WorkStore} store
 * @param {string} levelId
 */
async function mayHaveTimes(store, levelId) {
  if (store.work.publishedAtMs === null) return false;
  try {
    /** @type {{ levels: { levelId: string, variants: { clears: number }[] }[] }} */
    const { levels } = await request("GET", `${store.path}/stats`);
    const level = levels.find((each) => each.levelId === levelId);
    return level?.variants.some(({ clears }) => clears > 0) ?? false;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return true;
  }
}
