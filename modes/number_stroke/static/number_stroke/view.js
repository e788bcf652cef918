/** How a Number Stroke level looks, what a screen reader says, and what the arrow keys do. */
import { announce } from "#js/shell/announce.js";
import { svg } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { toolButton } from "#js/strokes/parts.js";
import { Grid } from "./rules.js";
import { explain, tipFor } from "./texts.js";

/**
 * @import {Parts, Puzzle} from "#js/strokes/puzzle.js"
 * @import {Level, State} from "./rules.js"
 */

const CORNER = "a.17 .17 0 0 1";
const TILE = `M-.29-.46h.58${CORNER} .17 .17v.58${CORNER}-.17 .17h-.58${CORNER}-.17-.17v-.58${CORNER} .17-.17z`;

/** @param {Level} level */
export function solvedShape(level) {
  return level.solution.map(([y, x]) => ({ x, y }));
}

/** @param {Level} level @returns {Puzzle<State>} */
export function present(level) {
  const grid = new Grid(level);
  const chessboard = level.openEnd ? chessboardFor(grid, level.id === "parity-01") : null;
  return {
    rules: grid,
    layout: {
      centres: grid.cells.map(({ row, col }) => ({ x: col, y: row })),
      outline: TILE,
      margin: 0.5,
      core: 0.46,
    },
    get tip() {
      return chessboard?.advice() ?? tipFor(level);
    },
    keyHelp: gettext("Arrow keys draw. U undoes, R resets, H gives a hint."),
    openEnd: level.openEnd,
    lesson: level.id === "tutorial-01" ? grid.solution : undefined,
    explain: (refusal, state) => explain(refusal, grid.passed(state) + 1),
    describe: (state) => describe(grid, state),
    steer(state, { x, y }) {
      const cell = grid.beside(state, y, x);
      const crossing = state.path.slice(0, -2).includes(cell);
      return crossing ? { state, refusal: "visited" } : grid.press(state, cell);
    },
    tools: chessboard ? [chessboard.button] : [],
    decorate: chessboard?.decorate,
  };
}

/** The colouring that shows on which cells an open-ended path can end. @param {Grid} grid @param {boolean} on */
function chessboardFor(grid, on) {
  const marks = svg("g", { class: "chessboard" });
  const button = toolButton("theme", gettext("Colours"), () => {
    on = !on;
    paint();
    announce(advice() ?? gettext("Colours off."));
  });
  const advice = () =>
    on
      ? gettext("Every step changes colour, so this path must end on a tinted cell with a diamond.")
      : null;

  function paint() {
    button.setAttribute("aria-pressed", String(on));
    marks.setAttribute("visibility", on ? "visible" : "hidden");
  }

  /** @param {Parts} parts */
  function decorate({ under }) {
    grid.cells.forEach(({ row, col }, cell) => {
      if (grid.colour(cell) !== grid.endColour) return;
      const transform = `translate(${col} ${row})`;
      marks.append(
        svg("path", { class: "chessboard__cell", d: TILE, transform }),
        svg("path", { class: "chessboard__mark", d: "M0-.11L.11 0 0 .11-.11 0z", transform }),
      );
    });
    under.append(marks);
    paint();
  }

  return { button, advice, decorate };
}

/** @param {Grid} grid @param {State} state */
function describe(grid, state) {
  /** @param {number} cell */
  const place = (cell) => ({ row: grid.cells[cell].row + 1, column: grid.cells[cell].col + 1 });
  const head = state.path[state.path.length - 1];
  const exits = grid.exits(state);
  const ways = [
    { cell: grid.beside(state, -1, 0), name: gettext("up") },
    { cell: grid.beside(state, 0, 1), name: gettext("right") },
    { cell: grid.beside(state, 1, 0), name: gettext("down") },
    { cell: grid.beside(state, 0, -1), name: gettext("left") },
  ].flatMap(({ cell, name }) => (exits.includes(cell) ? [name] : []));
  const passed = grid.passed(state);
  const due = grid.numbers[passed];
  const parts = [format(gettext("Row %(row)s, column %(column)s."), place(head))];
  if (ways.length) parts.push(format(gettext("Open: %(ways)s."), { ways: ways.join(", ") }));
  if (due !== undefined) {
    const text = gettext("%(number)s is at row %(row)s, column %(column)s.");
    parts.push(format(text, { number: passed + 1, ...place(due) }));
  }
  return parts.join(" ");
}
