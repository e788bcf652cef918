/** The click and the flash of a join, and its announcement. */
import { announce } from "#js/shell/announce.js";
import { format, ngettext } from "#js/shell/i18n.js";
import { reducedMotion } from "#js/shell/settings.js";
import { playSound } from "#js/shell/sound.js";
import { vibrate } from "#js/shell/vibration.js";
import { JOINED } from "../draw/looks.js";
import { sidesOf } from "../rules/layout.js";

/** @import {Scene} from "../draw/scene.js" */

/**
 * Lights up some pieces for a moment.
 * @param {Scene} scene
 * @param {HTMLElement} host
 * @param {number[]} pieces
 * @param {number} strength From 0 to 1.
 */
export function flash(scene, host, pieces, strength) {
  if (reducedMotion()) return;
  const { layout, looks } = scene.placed;
  const batch = { pieces, layout, looks: looks.map((look) => look & JOINED) };
  const sprite = scene.sprite("table-layer table-flash", batch, { limit: scene.camera.area });
  const follow = () => sprite.place(scene.camera);
  follow();
  scene.beforeFrame.add(follow);
  host.append(sprite.canvas);
  const fading = { duration: 380 + 500 * strength, easing: "ease-out" };
  sprite.canvas.animate({ opacity: [0.55 + 0.4 * strength, 0] }, fading).onfinish = () => {
    scene.beforeFrame.delete(follow);
    sprite.canvas.remove();
  };
}

/**
 * @param {Scene} scene It already shows the join.
 * @param {HTMLElement} host
 * @param {number[]} moved The pieces that were put down.
 */
export function celebrateJoin(scene, host, moved) {
  const { layout } = scene.placed;
  const [own, size] = [layout.group[moved[0]], layout.sizeOf(moved[0])];
  // One piece added to a large group is a small join. Two large groups make a large one.
  const smallerPart = Math.min(moved.length, size - moved.length);
  const touched = moved.flatMap((piece) => sidesOf(layout.cut, piece));
  const lit = smallerPart > 3 ? layout.membersOf(own) : [...new Set([...moved, ...touched])];
  flash(
    scene,
    host,
    lit.filter((piece) => layout.group[piece] === own),
    Math.min(1, Math.log2(smallerPart) / 5),
  );
  playSound("drop");
  playSound("merge", { size: smallerPart + 1 });
  vibrate("merge");
  const left = layout.groupCount - 1;
  const text = ngettext(
    "Joined: a group of %(size)s. %(left)s join is left.",
    "Joined: a group of %(size)s. %(left)s joins are left.",
    left,
  );
  announce(format(text, { size, left }));
}
