/**
 * Draws a board. Resting pieces share one canvas; whatever moves gets a sprite and a transform.
 * Animation comes from comparing two states, so the view takes no moves and decides nothing.
 */
import { h } from "#js/shell/dom.js";
import { reducedMotion } from "#js/shell/settings.js";
import { groupAt, groupsOf, isCleared, mergesBetween, offsetBetween } from "../rules/board.js";
import { Painter } from "./painter.js";

/**
 * @import {Move, Offset, Tiles} from "../rules/board.js"
 * @import {Art} from "./painter.js"
 */

const GLIDE = { duration: 170, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
/** @type {KeyframeAnimationOptions} */
const GLIDE_AND_STAY = { ...GLIDE, fill: "forwards" };
const FLASH = { duration: 520, easing: "ease-out" };
const HINT = { duration: 2000, delay: 200 };
const STILL = { x: 0, y: 0 };

export class BoardView {
  /** @type {Tiles} */
  tiles = [];
  /** Called before the board is redrawn at another size. */
  onRefit = () => {};
  #host;
  #resting = h("canvas");
  #sprites = h("div", { class: "board-sprites" });
  #flashes = h("div", { class: "board-sprites board-flashes" });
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
  /** @type {{cells: number[], sprite: HTMLElement, frame: HTMLElement, at: Offset} | undefined} */
  #lifted;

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
    this.#clearSprites();
    this.tiles = tiles;
    if (!animate || !painter || reducedMotion()) return this.#paint();

    const size = Math.sqrt(tiles.length);
    const origins = tiles.map((piece) => before.indexOf(piece));
    /** Cells whose pieces make the same journey travel together. */
    const journeys = new Map();
    origins.forEach((origin, cell) => {
      const raised = Boolean(lifted?.cells.includes(origin));
      if (origin === cell && !raised) return;
      const back = offsetBetween(cell, origin, size);
      const held = raised && lifted ? lifted.at : STILL;
      const start = this.#translation({ x: back.x + held.x, y: back.y + held.y });
      const key = start + raised;
      if (!journeys.has(key)) journeys.set(key, { start, raised, cells: [] });
      journeys.get(key).cells.push(cell);
    });

    this.#paint([...journeys.values()].flatMap(({ cells }) => cells));
    /** @type {Animation | undefined} */
    let glide;
    for (const { start, raised, cells } of journeys.values()) {
      if (raised && lifted && cells.length === lifted.cells.length) {
        const end = this.#translation(offsetBetween(lifted.cells[0], cells[0], size));
        glide = this.#add(lifted.sprite, "raised").animate({ transform: end }, GLIDE_AND_STAY);
        continue;
      }
      for (const group of groupsOf(tiles, cells)) {
        const sprite = this.#add(painter.groupSprite(tiles, group, false), false);
        glide = sprite.animate({ transform: [start, "none"] }, GLIDE);
      }
    }
    this.#after(glide, () => {
      this.#clearSprites();
      this.#paint();
      for (const group of mergesBetween(before, tiles)) {
        const flash = this.#flashes.appendChild(painter.flashSprite(group));
        flash.animate({ opacity: [0.4, 1, 0.5, 0] }, FLASH).onfinish = () => flash.remove();
      }
    });
  }

  /**
   * Raises a group off the board, until the next `show`.
   * @param {number[]} cells
   */
  lift(cells) {
    this.#clearSprites();
    if (!this.#painter) return;
    this.#paint(cells);
    const frame = this.#add(this.#painter.frameSprite(cells), "landing");
    const sprite = this.#add(this.#painter.groupSprite(this.tiles, cells, true), "lifted");
    this.#lifted = { cells, sprite, frame, at: STILL };
  }

  /** @param {Offset} offset Where the lifted group is, in cells and their fractions. */
  carry(offset) {
    if (!this.#lifted) return;
    this.#lifted.at = offset;
    this.#lifted.sprite.style.transform = this.#translation(offset);
  }

  /** @param {Offset} offset Where the lifted group would land. */
  aim(offset) {
    if (this.#lifted) this.#lifted.frame.style.transform = this.#translation(offset);
  }

  /** @param {number | null} cell The first piece of a swap. */
  select(cell) {
    this.#clearSprites();
    if (cell !== null && this.#painter) this.#add(this.#painter.frameSprite([cell]), "selected");
  }

  /**
   * Acts out a drag and takes it back. The frames stay until the board is next touched.
   * @param {Move} move
   */
  demonstrate({ from, to }) {
    this.#clearSprites();
    const painter = this.#painter;
    if (!painter) return;
    const group = groupAt(this.tiles, from);
    this.#add(painter.frameSprite(group), "hinted");
    this.#add(painter.frameSprite(group.map((cell) => cell + to - from)), "hint-home");
    if (reducedMotion()) return;
    this.#paint(group);
    const sprite = this.#add(painter.groupSprite(this.tiles, group, true), "raised");
    const home = this.#translation(offsetBetween(from, to, Math.sqrt(this.tiles.length)));
    const trip = { transform: ["none", home, home, "none"], easing: "ease-in-out" };
    this.#after(sprite.animate(trip, HINT), () => {
      sprite.remove();
      this.#paint();
    });
  }

  /** @param {boolean} shown Lays the picture, half transparent, over the pieces. */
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

  /** @param {boolean} covered Takes the pieces off the screen; it is no mere veil. */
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
    this.#finish = undefined;
    this.#clearSprites();
    this.#flashes.replaceChildren();
    this.#paint();
  }

  /** @param {number[]} [away] Cells whose pieces are on sprites. */
  #paint(away = []) {
    const whole = away.length === 0 && isCleared(this.tiles);
    this.element.toggleAttribute("data-whole", whole);
    const resting = [...this.tiles.keys()].filter((cell) => !away.includes(cell));
    if (whole) this.#painter?.paintPicture(this.#resting);
    else this.#painter?.paintBoard(this.#resting, this.tiles, resting);
  }

  /** A quick hand never waits for an animation: whatever is under way completes first. */
  #clearSprites() {
    this.#finish?.();
    this.#lifted = undefined;
    this.#sprites.replaceChildren();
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

  /** @type {(sprite: HTMLElement, role: string | false) => HTMLElement} */
  #add(sprite, role) {
    if (role) sprite.className = `board-${role}`;
    return this.#sprites.appendChild(sprite);
  }

  /** @param {Offset} offset */
  #translation({ x, y }) {
    return `translate(${x * this.#cell.width}px, ${y * this.#cell.height}px)`;
  }
}
