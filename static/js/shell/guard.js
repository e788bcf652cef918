/** Keeps a double tap or a held key from pressing a control that the player has not yet seen. */

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 30;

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

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? target.closest("a, button, summary") : null;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * For a page whose screens do not call `guardScreen`. It is called for them when the second tap of
 * a double tap on a control finds something else under the finger.
 */
export function guardEveryTap() {
  /** @type {{ control: Element, x: number, y: number, at: number } | null} */
  let tapped = null;
  /** @param {MouseEvent} event */
  function noteTap(event) {
    const control = controlOf(event);
    tapped = control && { control, x: event.x, y: event.y, at: event.timeStamp };
  }
  /** @param {MouseEvent} event */
  function checkTap(event) {
    if (!tapped || event.timeStamp - tapped.at > DOUBLE_TAP_MS) return;
    if (Math.hypot(event.x - tapped.x, event.y - tapped.y) > DOUBLE_TAP_PX) return;
    if (controlOf(event) === tapped.control) return;
    ignore(event);
    guardScreen();
  }
  addEventListener("click", noteTap, true);
  addEventListener("pointerdown", checkTap, true);
}

/** @param {KeyboardEvent} event A held key acts once, wherever the focus goes meanwhile. */
function ignoreHeldKey(event) {
  const { repeat, key } = event;
  const pressesControl = controlOf(event) && (key === "Enter" || key === " ");
  if (repeat && (key === "Escape" || pressesControl)) ignore(event);
}

globalThis.addEventListener?.("keydown", ignoreHeldKey, true);
