/** The tiles' `PuzzleView`. Pages use the board only through this class, and sheet.js to load it. */
import { announce } from "#js/shell/announce.js";
import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { gridSizeOf } from "../rules/board.js";
import { nameOfCell } from "./cells.js";
import { BoardControls } from "./controls.js";
import { reportMove } from "./feedback.js";
import { BoardRenderer } from "./renderer.js";

/**
 * @import {PuzzleView, ViewOptions, ViewState} from "#js/shell/puzzle-view.js"
 * @import {Move, Tiles} from "../rules/board.js"
 * @import {Art} from "./painter.js"
 * @typedef {PuzzleView<Art, Tiles, Move>} TilesView
 */

/** @implements {TilesView} */
export class BoardView {
  #renderer;
  #controls;
  #options;
  #frost = h("div", { class: "board-frost", hidden: true });
  #playable = false;
  #covered = false;

  /**
   * @param {HTMLElement} host The board is centred in it, as large as fits.
   * @param {ViewOptions<Move>} [options]
   */
  constructor(host, options = {}) {
    const { onMove, label, onClick, thumbnail } = options;
    this.#options = options;
    this.#renderer = new BoardRenderer(host);
    this.#controls = onMove && new BoardControls(this.#renderer, (move) => this.#offer(move));
    const { element } = this.#renderer;
    element.append(this.#frost);
    element.toggleAttribute("data-board", !thumbnail);
    if (label) Object.assign(element, { role: "img", ariaLabel: label });
    if (onClick) element.onclick = onClick;
  }

  /** @param {Art} art @param {Tiles} tiles */
  load(art, tiles) {
    this.cancel();
    // On a thumbnail, the marks on look-alike pieces would be too small to read.
    this.#renderer.load(this.#options.thumbnail ? { ...art, lookAlikes: [] } : art, tiles);
  }

  /** @param {Partial<ViewState<Tiles>>} changes */
  update({ pieces, status, playable, covered, originalShown, frozen }, { animate = true } = {}) {
    const renderer = this.#renderer;
    this.#playable = playable ?? this.#playable;
    this.#covered = covered ?? this.#covered;
    if (pieces && `${pieces}` !== `${renderer.tiles}`) {
      renderer.show(pieces, { animate: animate && !this.#covered });
    }
    renderer.cover(this.#covered);
    if (originalShown !== undefined) renderer.showOriginal(originalShown);
    if (status) renderer.element.dataset.status = status;
    if (frozen !== undefined) this.#frost.toggleAttribute("hidden", !frozen);
    // This names every cell again, which is too slow for a clock's tick during a drag.
    if (pieces || playable !== undefined || covered !== undefined) {
      this.#controls?.update({ enabled: this.#playable, covered: this.#covered });
    }
  }

  /** @param {Move} move */
  showHint(move) {
    this.cancel();
    this.#renderer.showHint(move);
    const size = gridSizeOf(this.#renderer.tiles);
    const [from, to] = [move.from, move.to].map((cell) => nameOfCell(cell, size));
    announce(format(gettext("Hint: move %(from)s to %(to)s."), { from, to }));
  }

  cancel() {
    this.#controls?.cancel();
  }

  focus() {
    this.#controls?.focus();
  }

  /** @param {() => void} changeLayout */
  rearrange(changeLayout) {
    this.#renderer.rearrange(changeLayout);
  }

  destroy() {
    this.#controls?.detach();
    this.#renderer.destroy();
  }

  /** @param {Move} move */
  #offer(move) {
    const before = this.#renderer.tiles;
    this.#options.onMove?.(move);
    const after = this.#renderer.tiles;
    if (after === before) this.#renderer.show(before);
    else reportMove(move, before, after);
  }
}
