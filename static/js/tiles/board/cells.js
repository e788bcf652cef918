/** The board for screen readers and the keyboard: a grid of named cells over the canvas. */
import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { groupsOf, placeOf } from "../rules/board.js";

/** @import {Tiles} from "../rules/board.js" */

/** @type {(cell: number, size: number) => string} */
export function nameOfCell(cell, size) {
  const { x, y } = placeOf(cell, size);
  return format(gettext("row %(row)s, column %(column)s"), { row: y + 1, column: x + 1 });
}

/** @type {(tiles: Tiles, cell: number, groupSize: number) => string} */
function describe(tiles, cell, groupSize) {
  const size = Math.sqrt(tiles.length);
  const names = { cell: nameOfCell(cell, size), home: nameOfCell(tiles[cell], size) };
  const piece = format(
    tiles[cell] === cell ? gettext("%(cell)s: at home") : gettext("%(cell)s: belongs in %(home)s"),
    names,
  );
  if (groupSize === 1) return piece;
  return format(gettext("%(piece)s, in a group of %(count)s"), { piece, count: groupSize });
}

export class Cells {
  element = h("div", {
    class: "board-cells",
    role: "grid",
    "aria-label": gettext("Puzzle board"),
    "aria-description": gettext(
      "Arrow keys move. Space picks a group up and puts it down. Shift and Space on two cells swaps them.",
    ),
  });
  /** The cell that has the focus, or gets it when the grid is tabbed to. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  #cells = [];

  constructor() {
    // The board has the focus from the start, but only a keyboard player needs to see its cursor.
    const showCursor = () => this.element.toggleAttribute("data-keyboard", true);
    for (const type of ["keydown", "keyup"]) this.element.addEventListener(type, showCursor);
    this.element.addEventListener("focusin", ({ target }) => {
      this.#cells[this.cursor].tabIndex = -1;
      this.cursor = Math.max(0, this.#cells.indexOf(/** @type {HTMLElement} */ (target)));
      this.#cells[this.cursor].tabIndex = 0;
    });
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell].focus({ preventScroll: true });
  }

  /**
   * @param {Tiles} tiles
   * @param {boolean} covered A covered board hides its pieces from screen readers too.
   */
  update(tiles, covered) {
    const size = Math.sqrt(tiles.length);
    if (this.#cells.length !== tiles.length) this.#build(size);
    for (const group of groupsOf(tiles)) {
      for (const cell of group) {
        const name = covered ? nameOfCell(cell, size) : describe(tiles, cell, group.length);
        if (this.#cells[cell].ariaLabel !== name) this.#cells[cell].ariaLabel = name;
      }
    }
  }

  /** @param {number} size */
  #build(size) {
    this.cursor = 0;
    this.#cells = Array.from({ length: size ** 2 }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell === 0 ? "0" : "-1" }),
    );
    const rows = Array.from({ length: size }, (_, row) =>
      h("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)),
    );
    this.element.replaceChildren(...rows);
  }
}
