/** Reorders cards by their grips: a drag with any pointer, or the arrow keys. */

import { reducedMotion } from "#js/shell/settings.js";

const EDGE_PX = 90;
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} list
 * @param {(card: HTMLElement, index: number) => void} onMove
 */
export function enableReordering(list, onMove) {
  /** @param {Event} event */
  const cardOf = ({ target }) =>
    target instanceof Element ? target.closest("[data-grip]")?.closest("li") : null;

  list.addEventListener("keydown", (event) => {
    const card = cardOf(event);
    const step = KEY_STEPS[event.key];
    if (!card || !step) return;
    event.preventDefault();
    if (event.repeat) return;
    const index = [...list.children].indexOf(card) + step;
    if (index >= 0 && index < list.childElementCount) onMove(card, index);
  });
  list.addEventListener("pointerdown", (event) => {
    const card = cardOf(event);
    if (card && event.isPrimary && event.button === 0) drag(list, card, event, onMove);
  });
}

/**
 * The cards keep their order in the document until the drop; meanwhile they are only shifted.
 * @param {HTMLElement} list
 * @param {HTMLElement} card
 * @param {PointerEvent} press
 * @param {(card: HTMLElement, index: number) => void} onMove
 */
function drag(list, card, press, onMove) {
  const cards = /** @type {HTMLElement[]} */ ([...list.children]);
  const origin = list.getBoundingClientRect();
  const slots = cards.map((each) => each.getBoundingClientRect());
  const from = cards.indexOf(card);
  const home = /** @type {DOMRect} */ (slots[from]);
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let pointer = press;
  let to = from;

  const place = () => {
    const dx = pointer.clientX - press.clientX;
    const dy = pointer.clientY - press.clientY + origin.top - list.getBoundingClientRect().top;
    const distances = slots.map((slot) => Math.hypot(slot.x - home.x - dx, slot.y - home.y - dy));
    to = distances.indexOf(Math.min(...distances));
    const order = cards.filter((each) => each !== card);
    order.splice(to, 0, card);
    cards.forEach((each, index) => {
      const [was, now] = [slots[index] ?? home, slots[order.indexOf(each)] ?? home];
      const shift = each === card ? [dx, dy] : [now.x - was.x, now.y - was.y];
      each.style.translate = `${shift[0]}px ${shift[1]}px`;
    });
  };
  const frame = () => {
    if (listening.signal.aborted) return;
    const { top, bottom } = list.getBoundingClientRect();
    const y = pointer.clientY;
    const up = top < 0 ? Math.min(0, y - EDGE_PX) : 0;
    const down = bottom > innerHeight - EDGE_PX ? Math.max(0, y - innerHeight + EDGE_PX) : 0;
    if (pointer !== press && up + down) scrollBy({ top: (up + down) / 6, behavior: "instant" });
    place();
    requestAnimationFrame(frame);
  };
  /** @param {boolean} dropped */
  const end = (dropped) => {
    listening.abort();
    place();
    const released = card.getBoundingClientRect();
    list.classList.remove("is-sorting");
    card.classList.remove("is-lifted");
    for (const each of cards) each.style.translate = "";
    if (dropped && to !== from) onMove(card, to);
    const { x, y } = card.getBoundingClientRect();
    const glide = { translate: [`${released.x - x}px ${released.y - y}px`, "0 0"] };
    if (!reducedMotion()) card.animate(glide, { duration: 160, easing: "ease-out" });
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId === press.pointerId) pointer = event;
  };
  /** @type {Element} */ (press.target).setPointerCapture(press.pointerId);
  list.classList.add("is-sorting");
  card.classList.add("is-lifted");
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", () => end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), options);
  requestAnimationFrame(frame);
}
