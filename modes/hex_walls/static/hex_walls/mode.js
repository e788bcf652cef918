import { gettext } from "#js/shell/i18n.js";
import { levelGame } from "#js/strokes/game.js";
import { packs } from "./texts.js";
import { present, solvedShape } from "./view.js";

export { isProgress as isSave, mergeProgress as mergeSaves } from "#js/strokes/progress.js";

export const id = "03-hex-walls";
export const title = gettext("Hex Walls");
export const saveVersion = 1;

export const { mount, unmount } = levelGame({
  title,
  levelsUrl: new URL("levels.json", import.meta.url),
  packs: packs(),
  present,
  solvedShape,
});
