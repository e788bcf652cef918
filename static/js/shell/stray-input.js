/** Stops a double tap or a held key from pressing a second button. */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
const CONTROLS = "button, a, summary";

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A held Enter or Space presses a control once. The second tap of a double tap on a control is
 * ignored if something else has appeared under the finger.
 */
export function ignoreStrayInput() {
  const first = { capture: true };
  /** @type {{ control: Element, x: number, y: number, at: number } | null} */
  let tapped = null;
  let isStray = false;

  addEventListener(
    "keydown",
    (event) => {
      isStray = false;
      if (event.repeat && ["Enter", " "].includes(event.key) && controlOf(event)) ignore(event);
    },
    first,
  );
  addEventListener(
    "pointerdown",
    (event) => {
      isStray =
        tapped !== null &&
        event.timeStamp - tapped.at < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - tapped.x, event.clientY - tapped.y) < DOUBLE_TAP_PX &&
        controlOf(event) !== tapped.control;
      if (isStray) ignore(event);
    },
    first,
  );
  addEventListener(
    "click",
    (event) => {
      if (isStray) {
        isStray = false;
        return ignore(event);
      }
      const control = controlOf(event);
      tapped = control && { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
    },
    first,
  );
}
