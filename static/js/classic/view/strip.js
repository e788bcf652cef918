/** The untouched pieces, in a row under the thumb. Only those in sight exist as elements. */
import { clamp } from "#js/input/geometry.js";
import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { reducedMotion } from "#js/shell/settings.js";
import { reachOf } from "../rules/surface.js";

/** @import {Scene} from "../draw/scene.js" */

const CELL_PX = 80;
const FRICTION_MS = 320;
/** With more screens of pieces than this, the strip gets a slider. */
const SLIDER_FROM_SCREENS = 6;

export class Strip {
  /** @type {number[]} */
  pieces = [];
  #rows = 1;
  #scrolled = 0;
  /** In pixels for each millisecond. */
  #speed = 0;
  #lastFrameAt = 0;
  #cursor = -1;
  #isStale = false;
  /** @type {Map<number, HTMLElement>} */
  #items = new Map();
  #track = h("div", { class: "table-strip__track" });
  #count = h("span");
  #slider = h("input", {
    type: "range",
    min: 0,
    value: 0,
    "aria-label": gettext("Scroll the strip"),
    oninput: () => this.scrollBy(this.#slider.valueAsNumber - this.#scrolled),
    // The table's own keys must not take the slider's.
    onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
  });
  element = h(
    "div",
    { class: "table-strip", hidden: true },
    h("div", { class: "table-strip__head" }, this.#count, this.#slider),
    this.#track,
  );
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    scene.beforeFrame.add((now) => this.#draw(now));
  }

  /**
   * @param {number[] | null} pieces Null hides the strip.
   * @param {number} cursor The piece that the keyboard is on.
   */
  show(pieces, cursor) {
    const { camera, art } = this.#scene;
    this.pieces = pieces ?? [];
    this.element.hidden = !pieces;
    this.#rows = camera.height > 620 && art.dealt.count > 40 && camera.width < 700 ? 2 : 1;
    this.#track.style.height = `${this.#rows * CELL_PX}px`;
    const text = format(gettext("%(count)s in the strip"), { count: this.pieces.length });
    this.#count.textContent = this.pieces.length ? text : gettext("The strip is empty");
    this.#slider.max = `${this.#longestScroll}`;
    this.#slider.hidden = this.#longestScroll < SLIDER_FROM_SCREENS * camera.width;
    const index = cursor === this.#cursor ? -1 : this.pieces.indexOf(cursor);
    if (index >= 0)
      this.#scrolled = (Math.floor(index / this.#rows) + 0.5) * CELL_PX - camera.width / 2;
    this.#cursor = cursor;
    this.scrollBy(0);
  }

  /** Paints the pieces again, as when the picture has become sharper. */
  repaint() {
    this.#items.clear();
    this.#track.replaceChildren();
    this.scrollBy(0);
  }

  /** @type {(point: {x: number, y: number}) => number} The piece at a point of the view, or -1. */
  at({ x, y }) {
    const row = Math.floor((y - this.element.offsetTop - this.#track.offsetTop) / CELL_PX);
    const index = Math.floor((x + this.#scrolled) / CELL_PX) * this.#rows + row;
    return row >= 0 && row < this.#rows ? (this.pieces[index] ?? -1) : -1;
  }

  /** @type {(pixels: number, speed?: number) => void} With a speed, it glides on. */
  scrollBy(pixels, speed = 0) {
    this.#scrolled = clamp(this.#scrolled + pixels, 0, this.#longestScroll);
    this.#speed = reducedMotion() ? 0 : speed;
    this.#lastFrameAt = performance.now();
    this.#isStale = true;
    this.#scene.requestFrame();
  }

  get #longestScroll() {
    const length = Math.ceil(this.pieces.length / this.#rows) * CELL_PX;
    return Math.max(0, length - this.#scene.camera.width);
  }

  /** @param {number} now */
  #draw(now) {
    if (!this.#isStale) return;
    this.#isStale = false;
    if (Math.abs(this.#speed) > 0.03) {
      const ms = Math.max(0, now - this.#lastFrameAt);
      this.scrollBy(this.#speed * ms, this.#speed * Math.exp(-ms / FRICTION_MS));
    }
    const first = Math.floor(this.#scrolled / CELL_PX) * this.#rows;
    const count = (Math.ceil(this.#scene.camera.width / CELL_PX) + 1) * this.#rows;
    const inSight = this.pieces.slice(first, first + count);
    for (const [piece, item] of this.#items) {
      if (!inSight.includes(piece) && this.#items.delete(piece)) item.remove();
    }
    inSight.forEach((piece, index) => {
      const item = this.#items.get(piece) ?? this.#newItem(piece);
      const x = Math.floor((first + index) / this.#rows) * CELL_PX;
      item.style.translate = `${x}px ${(index % this.#rows) * CELL_PX}px`;
      item.classList.toggle("table-strip__piece--cursor", piece === this.#cursor);
    });
    this.#track.style.transform = `translateX(${-this.#scrolled}px)`;
    this.#slider.value = `${this.#scrolled}`;
  }

  /** @param {number} piece */
  #newItem(piece) {
    const { dealt, table } = this.#scene.art;
    const scale = CELL_PX / (2 * reachOf(table));
    const batch = { pieces: [piece], layout: dealt, looks: new Uint8Array(dealt.count) };
    const { canvas } = this.#scene.sprite("", batch, { scale });
    canvas.style.width = `${2 * this.#scene.placed.reach * scale}px`;
    const item = h("div", { class: "table-strip__piece", "data-piece": piece }, canvas);
    this.#items.set(piece, this.#track.appendChild(item));
    return item;
  }
}
