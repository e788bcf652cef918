/**
 * Draws a board. Resting pieces share one canvas; whatever moves gets a sprite and a transform,
 * and a patch hides its resting place, so the canvas is repainted only once a move has landed.
 * Animation comes from comparing two states, so this takes no moves and decides nothing.
 */
import { h } from "#js/shell/dom.js";
import { reducedMotion } from "#js/shell/settings.js";
import { groupAt, isCleared, mergesBetween, offsetBetween } from "../rules/board.js";
import { Painter } from "./painter.js";
import { Slider } from "./slider.js";

/**
 * @import {Move, Offset, Tiles} from "../rules/board.js"
 * @import {Art} from "./painter.js"
 *
 * @typedef {object} Lifted
 * @property {number[]} cells
 * @property {HTMLElement} sprite
 * @property {SVGElement} frame The landing preview.
 * @property {Offset} at
 * @property {Slider} [slider] Moves the sprite, unless it goes in steps.
 */

const GLIDE = { duration: 170, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
/** @type {KeyframeAnimationOptions} */
const GLIDE_AND_STAY = { ...GLIDE, fill: "forwards" };
const FLASH = { duration: 520, easing: "ease-out" };
const HINT = { duration: 2000, delay: 200 };
const STILL = { x: 0, y: 0 };

export class BoardRenderer {
  /** @type {Tiles} */
  tiles = [];
  /** Called before the board is redrawn at another size. */
  onRefit = () => {};
  #host;
  #resting = h("canvas");
  #sprites = h("div", { class: "board-sprites" });
  #flashes = h("div", { class: "board-sprites board-flashes" });
  #hintFrames = h("div", { class: "board-sprites" });
  #resizes = new ResizeObserver(() => this.#fit());
  #cell = { width: 0, height: 0 };
  /** @type {Art | undefined} */
  #art;
  /** @type {Painter | undefined} */
  #painter;
  /** @type {HTMLElement | undefined} */
  #original;
  /** @type {(() => void) | undefined} Completes the animation in progress. */
  #finish;
  /** @type {Lifted | undefined} */
  #lifted;
  /** @type {Move | undefined} The hint that is on show. */
  #hinted;

  /** @param {HTMLElement} host The board is centred in it, as large as fits. */
  constructor(host) {
    this.#host = host;
    /** Exactly the tiles' rectangle. */
    this.element = h(
      "div",
      { class: "board" },
      h(
        "div",
        { class: "board-pieces", "aria-hidden": "true" },
        this.#resting,
        this.#flashes,
        this.#sprites,
        this.#hintFrames,
      ),
    );
    host.classList.add("board-host");
    host.prepend(this.element);
    this.#resizes.observe(host);
  }

  /**
   * Starts on a picture.
   * @param {Art} art
   * @param {Tiles} tiles
   */
  load(art, tiles) {
    this.#art = art;
    this.tiles = tiles;
    this.#clearHint();
    this.showOriginal(false);
    this.#fit();
  }

  /**
   * Shows a new state: moved pieces glide to their cells, then new merges flash.
   * @param {Tiles} tiles
   * @param {{animate?: boolean}} [options]
   */
  show(tiles, { animate = true } = {}) {
    const [before, lifted, painter] = [this.tiles, this.#lifted, this.#painter];
    const animated = animate && painter && !reducedMotion();
    // Taking the lifted sprite out of the page and back would have it drawn again.
    this.#clearSprites(animated ? lifted?.sprite : undefined);
    if (tiles !== before) this.#clearHint();
    this.tiles = tiles;
    if (!animated) return this.#paint();
    if (isCleared(before)) {
      // A solved board has no outlines. Draw them again before a piece moves.
      this.element.removeAttribute("data-whole");
      painter.paintBoard(this.#resting, before);
    }

    const size = Math.sqrt(tiles.length);
    const origins = tiles.map((piece) => before.indexOf(piece));
    /** Pieces that move by the same offset share one sprite. */
    const byOffset = new Map();
    origins.forEach((origin, cell) => {
      const raised = Boolean(lifted?.cells.includes(origin));
      if (origin === cell && !raised) return;
      const back = offsetBetween(cell, origin, size);
      const held = raised && lifted ? lifted.at : STILL;
      const start = this.#translation({ x: back.x + held.x, y: back.y + held.y });
      const key = start + raised;
      if (!byOffset.has(key)) byOffset.set(key, { start, raised, cells: [] });
      byOffset.get(key).cells.push(cell);
    });

    const vacated = [...byOffset.values()].flatMap(({ cells }) => cells);
    if (vacated.length) this.#sprites.prepend(painter.shapes.vacancy(vacated));
    /** @type {Animation | undefined} */
    let glide;
    for (const { start, raised, cells } of byOffset.values()) {
      if (raised && lifted && cells.length === lifted.cells.length) {
        const end = this.#translation(offsetBetween(lifted.cells[0], cells[0], size));
        const transform = [this.#translation(lifted.at), end];
        lifted.sprite.className = "board-raised";
        glide = lifted.sprite.animate({ transform }, GLIDE_AND_STAY);
        continue;
      }
      if (raised) lifted?.sprite.remove();
      const sprite = this.#sprites.appendChild(painter.sprite(tiles, cells));
      glide = sprite.animate({ transform: [start, "none"] }, GLIDE);
    }
    this.#after(glide, () => {
      this.#clearSprites();
      this.#paint();
      for (const group of mergesBetween(before, tiles)) {
        const flash = this.#flashes.appendChild(painter.shapes.flash(group));
        flash.animate({ opacity: [0.4, 1, 0.5, 0] }, FLASH).onfinish = () => flash.remove();
      }
    });
  }

  /**
   * Raises a group off the board, until the next `show`.
   * @param {number[]} cells
   * @param {boolean} stepwise It will jump from cell to cell, so each step is eased.
   */
  lift(cells, stepwise) {
    this.#clearSprites();
    const painter = this.#painter;
    if (!painter) return;
    const sprite = this.#raise(painter, cells, "board-lifted");
    const frame = this.#sprites.appendChild(painter.shapes.frame(cells, "landing"));
    const slider = stepwise ? undefined : new Slider(sprite);
    this.#lifted = { cells, sprite, frame, at: STILL, slider };
  }

  /** @param {Offset} offset Where the lifted group is, in cells and their fractions. */
  carry(offset) {
    if (!this.#lifted) return;
    this.#lifted.at = offset;
    const { slider, sprite } = this.#lifted;
    if (slider) slider.moveTo(offset.x * this.#cell.width, offset.y * this.#cell.height);
    else sprite.style.transform = this.#translation(offset);
  }

  /** @param {Offset} offset Where the lifted group would land. */
  aim(offset) {
    if (this.#lifted) this.#lifted.frame.style.transform = this.#translation(offset);
  }

  /** @param {number | null} cell The first piece of a swap. */
  select(cell) {
    this.#clearSprites();
    if (cell === null || !this.#painter) return;
    this.#sprites.append(this.#painter.shapes.frame([cell], "selected"));
  }

  /**
   * Animates a drag and its return. The frames stay until a piece moves.
   * @param {Move} move
   */
  showHint(move) {
    this.#clearSprites();
    this.#hinted = move;
    const { from, to } = move;
    const painter = this.#painter;
    if (!painter) return;
    const group = groupAt(this.tiles, from);
    const target = group.map((cell) => cell + to - from);
    const { shapes } = painter;
    this.#hintFrames.replaceChildren(
      shapes.frame(group, "hinted"),
      shapes.frame(target, "hint-home"),
    );
    if (reducedMotion()) return;
    const sprite = this.#raise(painter, group, "board-raised");
    const home = this.#translation(offsetBetween(from, to, Math.sqrt(this.tiles.length)));
    const trip = { transform: ["none", home, home, "none"], easing: "ease-in-out" };
    this.#after(sprite.animate(trip, HINT), () => {
      sprite.remove();
      this.#sprites.querySelector(".board-vacancy")?.remove();
    });
  }

  /** @param {boolean} shown Shows the whole picture in place of the pieces. */
  showOriginal(shown) {
    if (shown && this.#painter) {
      if (this.#original) return;
      this.#clearSprites();
      this.#original = h("div", { class: "board-original" }, this.#painter.paintPicture());
      this.element.append(this.#original);
    } else {
      this.#original?.remove();
      this.#original = undefined;
    }
  }

  /** @param {boolean} covered Hides the pieces fully, so that they cannot be studied. */
  cover(covered) {
    this.element.toggleAttribute("data-covered", covered);
  }

  /** @param {() => void} changeLayout The board then glides to its new place and size. */
  rearrange(changeLayout) {
    const from = this.element.getBoundingClientRect();
    changeLayout();
    this.#fit();
    if (reducedMotion()) return;
    const to = this.element.getBoundingClientRect();
    const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    const transform = [`${shift} scale(${from.width / to.width})`, "none"];
    this.element.animate({ transform }, { ...GLIDE, duration: 420 });
  }

  destroy() {
    this.#resizes.disconnect();
    this.element.remove();
  }

  #fit() {
    if (!this.#art) return;
    this.onRefit();
    const ratio = Math.min(devicePixelRatio, 3);
    const painter = new Painter(this.#art, this.#host.getBoundingClientRect(), ratio);
    const { width, height } = painter;
    this.#painter = painter;
    this.#cell = { width: painter.cellWidth / ratio, height: painter.cellHeight / ratio };
    this.element.style.width = `${width / ratio}px`;
    this.element.style.height = `${height / ratio}px`;
    this.element.dataset.fitted = "";
    const hinted = this.#hinted;
    this.#finish = undefined;
    this.#clearSprites();
    this.#flashes.replaceChildren();
    this.#paint();
    if (hinted) this.showHint(hinted);
  }

  #paint() {
    const whole = isCleared(this.tiles);
    this.element.toggleAttribute("data-whole", whole);
    if (whole) this.#painter?.paintPicture(this.#resting);
    else this.#painter?.paintBoard(this.#resting, this.tiles);
  }

  /**
   * Finishes any running animation at once, so that a fast player never waits.
   * @param {Element} [kept]
   */
  #clearSprites(kept) {
    this.#finish?.();
    this.#lifted?.slider?.release();
    this.#lifted = undefined;
    for (const sprite of [...this.#sprites.children]) if (sprite !== kept) sprite.remove();
  }

  #clearHint() {
    this.#hinted = undefined;
    this.#hintFrames.replaceChildren();
  }

  /** @type {(animation: Animation | undefined, then: () => void) => void} */
  #after(animation, then) {
    const finish = () => {
      if (this.#finish !== finish) return;
      this.#finish = undefined;
      then();
    };
    this.#finish = finish;
    if (animation) animation.onfinish = finish;
    else finish();
  }

  /**
   * Puts a group above the board, with its shadow, and leaves its cells looking empty.
   * @type {(painter: Painter, group: number[], className: string) => HTMLElement}
   */
  #raise(painter, group, className) {
    const { shapes } = painter;
    const sprite = h(
      "div",
      { class: className },
      shapes.shadow(group),
      painter.sprite(this.tiles, group),
    );
    this.#sprites.prepend(shapes.vacancy(group), sprite);
    return sprite;
  }

  /** @param {Offset} offset */
  #translation({ x, y }) {
    return `translate(${x * this.#cell.width}px, ${y * this.#cell.height}px)`;
  }
}
