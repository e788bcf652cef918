/** A move's sound, vibration and screen-reader announcement. */
import { announce } from "#js/shell/announce.js";
import { format, gettext } from "#js/shell/i18n.js";
import { playSound } from "#js/shell/sound.js";
import { vibrate } from "#js/shell/vibration.js";
import { gridSizeOf, isCleared, mergesBetween } from "../rules/board.js";
import { nameOfCell } from "./cells.js";

/** @import {Move, Tiles} from "../rules/board.js" */

/** @type {(move: Move, before: Tiles, after: Tiles) => void} */
export function reportMove({ kind, from, to }, before, after) {
  if (isCleared(after)) {
    playSound("clear");
    vibrate("clear");
    return announce(gettext("The picture is complete."), { urgent: true });
  }
  const size = gridSizeOf(after);
  const cells = { from: nameOfCell(from, size), to: nameOfCell(to, size) };
  const moved =
    kind === "swap" ? gettext("Swapped %(from)s with %(to)s.") : gettext("Moved to %(to)s.");
  announce(format(moved, cells));
  playSound(kind === "swap" ? "swap" : "drop");

  const [merged] = mergesBetween(before, after);
  vibrate(merged ? "merge" : "drop");
  if (!merged) return;
  playSound("merge", { size: merged.length });
  announce(format(gettext("Joined into a group of %(count)s."), { count: merged.length }));
}
