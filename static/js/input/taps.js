/**
 * Makes sure that the tap after a touch drag clicks.
 *
 * Even where nothing scrolls, Chromium treats a quick drag as a fling, and ignores the next tap
 * anywhere on the page, as if it only stopped the fling. Cancelling `touchstart` prevents that,
 * but a listener that may cancel it makes the browser wait for the page at every move of the drag
 * (1.55x the bench's control). So this clicks from that tap's `touchend`, which always arrives.
 */

const LONGEST_FLING_MS = 3000;
const CONTROLS = "a, button, label, select, summary";

/**
 * Call when a touch drag ends. The listener stays after `detach`, because a drag can end the
 * game and the next tap is then on its result.
 * @param {number} tapRadiusPx
 */
export function ensureNextTap(tapRadiusPx) {
  /** @param {TouchEvent} start */
  function follow({ target, touches: [first] }) {
    const control = /** @type {Element} */ (target).closest(CONTROLS);
    if (!(control instanceof HTMLElement)) return;
    if (control.matches("select") && !("showPicker" in control)) return;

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
