/**
 * Keeps the tap that follows a touch drag.
 *
 * Even where nothing scrolls, Chromium takes a quick drag for a fling, and swallows the next tap
 * anywhere on the page as the one that stops it. Cancelling `touchstart` would prevent the fling,
 * but a listener that may cancel it makes the browser wait for the page at every move of the drag.
 * So that one tap is delivered from its `touchend`, which is never swallowed.
 */

const LONGEST_FLING_MS = 3000;
const CONTROLS = "a, button, label, select, summary";

/**
 * Call when a finger lets go of a drag. This outlives a game that the drag has ended, because
 * the next tap is then on its result.
 * @param {number} tapRadiusPx
 */
export function keepNextTap(tapRadiusPx) {
  /** @param {TouchEvent} start */
  function follow({ target, touches: [first] }) {
    const control = /** @type {Element} */ (target).closest(CONTROLS);
    if (!(control instanceof HTMLElement)) return;

    /** @param {TouchEvent} end */
    const deliver = (end) => {
      const [last] = end.changedTouches;
      const travel = Math.hypot(last.clientX - first.clientX, last.clientY - first.clientY);
      if (travel > tapRadiusPx || end.touches.length) return;
      if (!end.cancelable || end.defaultPrevented || control.matches(":disabled")) return;
      // The browser's own click, if there was going to be one, must not come as well.
      end.preventDefault();
      control.focus({ preventScroll: true, focusVisible: false });
      if (control instanceof HTMLSelectElement) control.showPicker();
      else control.click();
    };
    control.addEventListener("touchend", deliver, { once: true, signal });
  }

  const signal = AbortSignal.timeout(LONGEST_FLING_MS);
  addEventListener("touchstart", follow, { once: true, passive: true, signal });
}
