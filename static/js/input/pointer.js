/** Mouse, touch and pen. */
import { toNormalised } from "./geometry.js";
import { ensureNextTap } from "./taps.js";

/** @import {Device, DragController} from "./controller.js" */

const TAP_RADIUS_PX = { mouse: 4, pen: 8, touch: 10 };
const IS_CHROMIUM = navigator.userAgent.includes("Chrome/");

/** @param {Event} event */
const prevent = (event) => event.cancelable && event.preventDefault();

/**
 * @template Target
 * @param {HTMLElement} element
 * @param {DragController<Target>} controller
 * @param {{signal: AbortSignal, everySample: boolean}} options
 */
export function listenToPointers(element, controller, { signal, everySample }) {
  /** @type {{id: number, device: Device, box: DOMRect, moved: boolean} | null} */
  let held = null;
  /** @type {(event: PointerEvent, box: DOMRect) => import("./geometry.js").Point} */
  const pointOf = (event, box) => toNormalised({ x: event.clientX, y: event.clientY }, box);

  /** @param {PointerEvent} event */
  function down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const type = event.pointerType;
    const device = type === "touch" || type === "pen" ? type : "mouse";
    // Measured once per gesture, so that no move forces a layout.
    const box = element.getBoundingClientRect();
    if (!controller.press(device, pointOf(event, box), TAP_RADIUS_PX[device] / box.width)) return;
    held = { id: event.pointerId, device, box, moved: false };
    element.setPointerCapture(event.pointerId);
    // Otherwise a tap would also click a button that the game shows in response to it.
    if (device !== "mouse") event.target?.addEventListener("touchend", prevent, { once: true });
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (held?.id !== event.pointerId) return;
    held.moved = true;
    const samples = everySample ? event.getCoalescedEvents?.() : null;
    for (const sample of samples?.length ? samples : [event]) {
      controller.move(held.device, pointOf(sample, held.box));
    }
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (held?.id !== event.pointerId) return;
    const { device, box, moved } = held;
    held = null;
    if (IS_CHROMIUM && moved && device !== "mouse") ensureNextTap(TAP_RADIUS_PX.touch);
    if (event.type === "pointerup") controller.release(device, pointOf(event, box));
    else controller.cancel(device);
  }

  const options = { signal };
  element.addEventListener("pointerdown", down, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", end, options);
  element.addEventListener("pointercancel", end, options);
  element.addEventListener("lostpointercapture", end, options);
  // Any new pointer, anywhere on the page, ends what is held: a second finger, or a click
  // during a keyboard drag.
  addEventListener("pointerdown", () => controller.cancel(), { signal, capture: true });
  // `touch-action` does not stop all of Safari's gestures, such as the swipe back from the edge.
  if (!IS_CHROMIUM) {
    const keepTouch = (/** @type {Event} */ event) => held && prevent(event);
    element.addEventListener("touchstart", keepTouch, { signal, passive: false });
  }
  for (const type of ["contextmenu", "dragstart"]) {
    element.addEventListener(type, prevent, options);
  }
  element.style.touchAction = "none";
  element.style.userSelect = "none";
  element.style.setProperty("-webkit-user-select", "none");
  element.style.setProperty("-webkit-touch-callout", "none");
}
