/** Keeps a double tap or a held key from pressing a control that the player has not yet seen. */

const DOUBLE_TAP_MS = 450;

/** @type {Animation | undefined} */
let timer;

/**
 * Call when other controls take the place of those on screen. For a moment no control takes a tap
 * or a click (see feedback.css). Dialogs call it as they open and close.
 */
export function guardScreen() {
  const root = document.documentElement;
  root.toggleAttribute("data-guarded", true);
  timer?.cancel();
  // An empty animation counts from the frame that shows the screen, which a timeout would not.
  timer = root.animate(null, DOUBLE_TAP_MS);
  timer.onfinish = () => root.removeAttribute("data-guarded");
}

export const isGuarded = () => document.documentElement.hasAttribute("data-guarded");

/** @param {KeyboardEvent} event A held key acts once, wherever the focus goes meanwhile. */
function ignoreHeldKey(event) {
  const { repeat, key, target } = event;
  const onControl = target instanceof Element && target.matches("a, button, summary");
  if (repeat && (key === "Escape" || (onControl && (key === "Enter" || key === " ")))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

globalThis.addEventListener?.("keydown", ignoreHeldKey, true);
