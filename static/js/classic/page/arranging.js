/** The tools that arrange pieces: gathering, spreading, sorting and trays. */
import { clamp } from "#js/input/geometry.js";
import { labelOf } from "../draw/backdrop.js";
import { boundsOf, frameOf, grown, holds, reachOf } from "../rules/surface.js";
import { FreePlaces, gather, overlapping, sortByColour, tidyMove } from "../rules/tidying.js";
import { colourOrder } from "../shape/colours.js";

/** @import {Move, Rect, Tray} from "../types.js" */
/** @import {TableView} from "../view/view.js" */

export const MOST_TRAYS = 20;

/** @type {(rect: Rect) => {x: number, y: number}} */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Arranger {
  #view;
  #make;
  #setTray;

  /**
   * @param {TableView} view
   * @param {(moves: Move[]) => void} make
   * @param {(id: string, tray: Tray | null) => void} setTray
   */
  constructor(view, make, setTray) {
    this.#view = view;
    this.#make = make;
    this.#setTray = setTray;
  }

  get trays() {
    return this.#view.scene.trays;
  }

  get #layout() {
    return this.#view.scene.placed.layout;
  }

  gatherSelected() {
    const groups = this.#view.selectedGroups;
    this.#gather(groups, this.#view.camera.centre, [frameOf(this.#view.table), ...this.trays]);
  }

  /** @returns {number} How many pieces were moved. */
  spreadHidden() {
    const hidden = overlapping(this.#layout, this.#view.scene.placed.shown());
    const near = centreOf(boundsOf(this.#layout, hidden));
    if (hidden.length) this.#gather(hidden, near, [frameOf(this.#view.table), ...this.trays]);
    return hidden.length;
  }

  /** @param {boolean} stripOn Then only the strip is sorted, which moves no piece. */
  sortByColour(stripOn) {
    const { table, scene } = this.#view;
    const order = colourOrder(table, scene.art.picture);
    if (stripOn) return this.#view.update({ stripOrder: order });
    const options = { trays: this.trays, colourOrder: order };
    this.#make(sortByColour(table, this.#layout, scene.placed.shown(), options));
  }

  /**
   * Marks a free area near the view, large enough for the selection, and puts that in it.
   * @param {string} name
   * @returns {boolean} False if there is no room.
   */
  addTray(name) {
    const { table, camera, selectedGroups } = this.#view;
    const wanted = Math.max(table.cols * table.rows * 0.04, selectedGroups.length * 1.4, 6);
    const places = this.#placesWithout(selectedGroups, [frameOf(table), ...this.trays]);
    const next = places.around(camera.centre);
    for (let side = Math.ceil(Math.sqrt(wanted)); side >= 2; side--) {
      const area = next(side * places.pitch, (side + 1) * places.pitch);
      if (!area) continue;
      const id = `${crypto.getRandomValues(new Uint32Array(1))}`;
      this.#setTray(id, { id, name, ...area });
      this.putSelectedIn(this.trays.length - 1);
      this.showTray(this.trays.length - 1);
      return true;
    }
    return false;
  }

  /** @param {number} index What does not fit is laid beside the tray. */
  putSelectedIn(index) {
    const [{ table, selectedGroups }, tray] = [this.#view, this.trays[index]];
    const others = this.trays.filter((each) => each !== tray);
    const label = labelOf(table, tray);
    const inside = { ...tray, y: tray.y + label.height, height: tray.height - label.height };
    this.#gather(selectedGroups, centreOf(inside), [frameOf(table), grown(label, -1), ...others]);
    this.#view.clearSelection();
  }

  /** @type {(index: number, to: Rect) => void} Its pieces go along. */
  moveTray(index, to) {
    const [{ table, scene }, tray, layout] = [this.#view, this.trays[index], this.#layout];
    const x = Math.round(clamp(to.x, 0, table.width - tray.width));
    const y = Math.round(clamp(to.y, 0, table.height - tray.height));
    const groups = scene.placed
      .within(tray)
      .filter(
        (p) =>
          layout.group[p] === p &&
          layout.membersOf(p).every((q) => holds(tray, layout.x[q], layout.y[q])),
      );
    this.#setTray(tray.id, { ...tray, x, y });
    this.#make(
      groups.map((p) => tidyMove(layout, p, layout.x[p] + x - tray.x, layout.y[p] + y - tray.y)),
    );
  }

  /** @type {(index: number, name: string) => void} */
  renameTray(index, name) {
    this.#setTray(this.trays[index].id, { ...this.trays[index], name });
  }

  /** @param {number} index Its pieces stay where they lie. */
  removeTray(index) {
    this.#setTray(this.trays[index].id, null);
  }

  /** @param {number} index */
  showTray(index) {
    const view = this.#view;
    view.glideTo(view.camera.fitting(grown(this.trays[index], 2 * reachOf(view.table))));
  }

  /** @type {(groups: number[], near: {x: number, y: number}, keptFree: Rect[]) => void} */
  #gather(groups, near, keptFree) {
    const moves = gather(this.#layout, groups, this.#placesWithout(groups, keptFree), near);
    this.#make(moves);
    if (moves.length) this.#view.reveal(moves[0]);
  }

  /** @type {(groups: number[], keptFree: Rect[]) => FreePlaces} */
  #placesWithout(groups, keptFree) {
    const [leaving, layout] = [new Set(groups), this.#layout];
    const staying = this.#view.onSurface().filter((piece) => !leaving.has(layout.group[piece]));
    return new FreePlaces(this.#view.table, layout, staying, keptFree);
  }
}
