/**
 * The keyboard. The cursor goes from group to group, and a held group goes from cell to cell of
 * the frame's grid, so whatever is put down beside its neighbour joins it.
 */
import { clamp } from "#js/input/geometry.js";
import { announce } from "#js/shell/announce.js";
import { format, gettext } from "#js/shell/i18n.js";
import { cellCentre } from "../rules/surface.js";

/** @import {Point} from "#js/input/geometry.js" */
/** @import {Action} from "./gestures.js" */
/** @import {TableView} from "./view.js" */

const LONG_STEPS = {
  Home: { x: -5, y: 0 },
  End: { x: 5, y: 0 },
  PageUp: { x: 0, y: -5 },
  PageDown: { x: 0, y: 5 },
};

/**
 * @param {TableView} view
 * @param {AbortSignal} signal
 */
export function tableKeys(view, signal) {
  const { camera, table } = view;
  const first = cellCentre(table, 0, 0);

  /** @param {number} piece */
  function goTo(piece) {
    const { layout } = view.scene.placed;
    view.setCursor(piece);
    if (!view.strip.pieces.includes(piece)) view.reveal({ x: layout.x[piece], y: layout.y[piece] });
    const facts = {
      row: Math.floor(piece / table.cols) + 1,
      column: (piece % table.cols) + 1,
      size: layout.sizeOf(piece),
      turns: (4 - layout.turn[piece]) % 4,
    };
    const words = [
      gettext("Piece of row %(row)s, column %(column)s."),
      facts.size > 1 && gettext("In a group of %(size)s."),
      facts.turns && gettext("Turns until upright: %(turns)s."),
    ];
    announce(format(words.filter(Boolean).join(" "), facts));
  }

  /** @param {1 | -1} step Goes through every group, in the strip too, in no telling order. */
  function goToNext(step) {
    const { layout } = view.scene.placed;
    const groups = view.scene.placed.shown().filter((piece) => layout.group[piece] === piece);
    const all = [...view.strip.pieces, ...view.inDealtOrder(groups)];
    const at = all.indexOf(layout.group[view.cursor]);
    if (all.length) goTo(all[at < 0 ? 0 : (at + step + all.length) % all.length]);
  }

  /** @param {Point} direction */
  function goTowards(direction) {
    const { layout } = view.scene.placed;
    const inStrip = view.strip.pieces.includes(view.cursor);
    if (inStrip && direction.x) return goToNext(direction.x > 0 ? 1 : -1);
    const onSurface = view.cursor >= 0 && !inStrip;
    const from = onSurface ? { x: layout.x[view.cursor], y: layout.y[view.cursor] } : camera.centre;
    let [best, least] = [-1, Infinity];
    for (const piece of view.scene.placed.shown()) {
      const [dx, dy] = [layout.x[piece] - from.x, layout.y[piece] - from.y];
      const ahead = dx * direction.x + dy * direction.y;
      const cost = Math.abs(ahead) + 2.5 * Math.abs(dx * direction.y - dy * direction.x);
      const counts = !onSurface || (ahead > 0 && layout.group[piece] !== layout.group[view.cursor]);
      if (counts && cost < least) [best, least] = [piece, cost];
    }
    if (best < 0 && (!onSurface || direction.y > 0)) best = view.strip.pieces[0] ?? -1;
    if (best >= 0) goTo(best);
  }

  /** @param {Point} cells */
  function carry(cells) {
    const { hold } = view;
    if (!hold) return;
    const x = clamp(
      hold.x + cells.x * table.cellWidth,
      table.cellWidth,
      table.width - table.cellWidth,
    );
    const y = clamp(
      hold.y + cells.y * table.cellHeight,
      table.cellHeight,
      table.height - table.cellHeight,
    );
    const col = Math.round((x - first.x) / table.cellWidth);
    const row = Math.round((y - first.y) / table.cellHeight);
    Object.assign(hold, cellCentre(table, col, row));
    view.reveal(hold);
    hold.draw();
    announce(
      format(gettext("Over row %(row)s, column %(column)s."), { row: row + 1, column: col + 1 }),
    );
  }

  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const commands = {
    n: () => view.hold || goToNext(1),
    p: () => view.hold || goToNext(-1),
    r: ({ repeat }) => repeat || view.turn(view.cursor),
    s: ({ repeat }) => repeat || view.hold || view.toggleSelected(view.cursor),
    c() {
      // To the middle of the frame, which is a long way from the outer pieces of a large table.
      if (view.hold) Object.assign(view.hold, cellCentre(table, table.cols >> 1, table.rows >> 1));
      carry({ x: 0, y: 0 });
    },
    0: () => view.fitAll(),
    "+": () => camera.zoom(1.3, { x: camera.width / 2, y: camera.height / 2 }),
    "=": (event) => commands["+"](event),
    "-": () => camera.zoom(1 / 1.3, { x: camera.width / 2, y: camera.height / 2 }),
    escape: ({ defaultPrevented }) => defaultPrevented || view.clearSelection(),
  };
  view.element.addEventListener(
    "keydown",
    (event) => {
      const command = commands[event.key.toLowerCase()];
      if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
      command(event);
      event.preventDefault();
    },
    { signal },
  );

  return {
    /** @type {import("#js/input/controller.js").Cursor} */
    cursor: {
      keys: LONG_STEPS,
      position: () => ({ x: 0.5, y: 0.5 }),
      // The view moves what is held itself, so the input layer sees every put-down as a tap.
      step(direction, holding) {
        if (holding) carry(direction);
        else if (view.playable) goTowards(direction);
        return null;
      },
    },
    /** @returns {Action | null} */
    pickUp() {
      if (!view.playable) return null;
      if (view.cursor < 0) {
        goToNext(1);
        return null;
      }
      view.lift(view.cursor, view.strip.pieces.includes(view.cursor) ? camera.centre : undefined);
      carry({ x: 0, y: 0 });
      return { tap: () => view.putDown() };
    },
  };
}
