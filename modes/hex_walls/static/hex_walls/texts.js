/** What Hex Walls tells the player. */
import { format, gettext } from "#js/shell/i18n.js";
import { headOf } from "./rules.js";

/** @import {Level, Maze, State} from "./rules.js" */

export function packs() {
  return [
    { id: "main", title: gettext("The hive"), blurb: gettext("Six ways on, and walls between.") },
    {
      id: "turning",
      title: gettext("Turning walls"),
      blurb: gettext("Turn the walls before you draw through them."),
    },
  ];
}

/** @param {Level} level */
export function tipFor({ id, turners }) {
  /** @type {Record<string, string>} */
  const ideas = {
    "main-01": gettext("Drag from 1 through the numbers in order, and fill every cell."),
    "main-02": gettext("Walls block the way. Drag backwards to change your mind."),
    "main-03": gettext("A cell with only two open sides needs both of them."),
    "turning-01": gettext(
      "Tap the cell with the arrow to turn its walls, then draw through the gaps.",
    ),
    "turning-02": gettext("A turner cannot turn once the path has touched it."),
  };
  const goal = turners.length
    ? gettext("Turn the marked cells, pass the numbers in order and fill every cell.")
    : gettext("Pass the numbers in order and fill every cell.");
  return ideas[id] ?? goal;
}

/** @param {string} refusal @param {number} due The number that the path needs next. */
export function explain(refusal, due) {
  /** @type {Record<string, string>} */
  const reasons = {
    wall: gettext("A wall is in the way."),
    turner: gettext("That wall turns. Tap the cell with the arrow."),
    order: format(gettext("Not yet: %(number)s comes first."), { number: due }),
    edge: gettext("There is no cell that way."),
    visited: gettext("The path cannot cross itself."),
  };
  return reasons[refusal] ?? gettext("Carry on from the end of the path.");
}

/** Advice for a path that only a turner blocks. @param {Maze} maze @param {State} state */
export function stuckAdvice(maze, state) {
  if (maze.turners.includes(headOf(state))) {
    return gettext("No way on. Step back out of this cell to turn it.");
  }
  const blocked = maze.around[0].some((_, side) => maze.step(state, side).refusal === "turner");
  return blocked ? explain("turner", 0) : null;
}

/** @param {(side: number) => boolean} isOpen */
function listSides(isOpen) {
  const names = [
    gettext("right"),
    gettext("down right"),
    gettext("down left"),
    gettext("left"),
    gettext("up left"),
    gettext("up right"),
  ];
  const ways = names.filter((_, side) => isOpen(side)).join(", ");
  return ways && format(gettext("Open: %(ways)s."), { ways });
}

/** Counts rows from the top, and cells from the left of their row. @param {Maze} maze @param {number} cell */
function place({ cells }, cell) {
  const [q, r] = cells[cell];
  return {
    row: r - Math.min(...cells.map((other) => other[1])) + 1,
    cell: cells.filter((other) => other[1] === r && other[0] <= q).length,
  };
}

/** @param {Maze} maze @param {State} state */
export function describeHead(maze, state) {
  const number = maze.passed(state) + 1;
  const due = maze.numbers[number - 1];
  const next = gettext("%(number)s is at row %(row)s, cell %(cell)s.");
  return [
    format(gettext("Row %(row)s, cell %(cell)s."), place(maze, headOf(state))),
    listSides((side) => !maze.step(state, side).refusal),
    due !== undefined && format(next, { number, ...place(maze, due) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Maze} maze @param {State} state @param {number} cell */
export function describeTurner(maze, state, cell) {
  const where = format(gettext("Turner at row %(row)s, cell %(cell)s."), place(maze, cell));
  return `${where} ${listSides((side) => !maze.wallsOf(state, cell).includes(side))}`;
}
