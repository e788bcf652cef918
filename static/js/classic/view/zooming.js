/** Two fingers, the wheel and a trackpad move a camera. */

/** @import {Camera} from "./camera.js" */

const LINE_PX = 32;

/**
 * The input layer has already put back whatever the first finger held when the second lands.
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {{signal: AbortSignal, oneFingerPans?: boolean, takesWheel?: (event: WheelEvent, by: number) => boolean}} options
 */
export function listenToZooming(element, camera, { signal, oneFingerPans = false, takesWheel }) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  let active = false;
  let box = element.getBoundingClientRect();
  const pointOf = (/** @type {MouseEvent} */ event) => ({
    x: event.clientX - box.left,
    y: event.clientY - box.top,
  });

  function measure() {
    const [a, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.pointerType !== "touch" && !oneFingerPans) return;
    if (event.isPrimary) fingers.clear();
    box = element.getBoundingClientRect();
    fingers.set(event.pointerId, pointOf(event));
    active = oneFingerPans || fingers.size > 1;
    if (active) element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!fingers.has(event.pointerId)) return;
    const before = active && measure();
    fingers.set(event.pointerId, pointOf(event));
    if (!before) return;
    const after = measure();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.span && after.span) camera.zoom(after.span / before.span, after);
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const unit = event.deltaMode ? LINE_PX : 1;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (takesWheel?.(event, dx + dy)) return;
    box = element.getBoundingClientRect();
    // A trackpad's pinch arrives with `ctrlKey`, and its scroll in small or sideways steps.
    if (!event.ctrlKey && (dx || Math.abs(dy) < 40)) camera.pan(-dx, -dy);
    else camera.zoom(2 ** (-Math.sign(dy) * Math.min(Math.abs(dy), 30) * 0.012), pointOf(event));
  }

  const up = (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId);
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
}
