/** How a Hex Walls level looks, and what the keys do. */
import { svg } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { placed, through } from "#js/strokes/drawing.js";
import { Maze } from "./rules.js";
import { steer } from "./steering.js";
import { describeHead, describeTurner, explain, stuckAdvice, tipFor } from "./texts.js";

/**
 * @import {Point} from "#js/input/geometry.js"
 * @import {Parts, Puzzle} from "#js/strokes/puzzle.js"
 * @import {Level, State} from "./rules.js"
 */

/** From a hexagon's centre to its corners, when neighbouring centres are 1 apart. */
const RADIUS = 1 / Math.sqrt(3);
const TURN_ARROW = "M.17-.085A.19 .19 0 1 0 .18 .06M.19-.21V-.07H.05";

/** @param {number[]} cell @returns {Point} */
const centreOf = ([q, r]) => ({ x: q + r / 2, y: r * 1.5 * RADIUS });

/** The corner at which a side begins, going clockwise. @param {number} side @param {number} radius */
function corner(side, radius) {
  const angle = ((side - 0.5) * Math.PI) / 3;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

function roundedHexagon() {
  const corners = [0, 1, 2, 3, 4, 5].map((side) => corner(side, RADIUS * 0.925));
  const curves = corners.map(({ x, y }, side) => {
    /** @param {Point} other */
    const toward = (other) => `${x + (other.x - x) * 0.17} ${y + (other.y - y) * 0.17}`;
    return `${toward(corners[(side + 5) % 6])}Q${x} ${y} ${toward(corners[(side + 1) % 6])}`;
  });
  return `M${curves.join("L")}z`;
}

/** @param {number[]} sides @param {number} radius */
function wallsPath(sides, radius) {
  return sides.map((side) => through([corner(side, radius), corner(side + 1, radius)])).join("");
}

/** @param {Level} level */
export function solvedShape(level) {
  return level.solution.map(centreOf);
}

/** @param {Level} level @returns {Puzzle<State>} */
export function present(level) {
  const maze = new Maze(level);
  const centres = level.cells.map(centreOf);
  const drawing = gettext(
    "W, E, A, D, Z and X draw, as do the arrows. U undoes, R resets, H gives a hint.",
  );
  const turning = gettext("Space turns the ringed turner, and T rings the next.");
  return {
    rules: maze,
    layout: { centres, outline: roundedHexagon(), margin: 0.58, core: 0.43 },
    tip: tipFor(level),
    keyHelp: maze.turners.length ? `${drawing} ${turning}` : drawing,
    lesson: level.id === "main-01" ? maze.solution : undefined,
    explain: (refusal, state) => explain(refusal, maze.passed(state) + 1),
    stuck: (state) => stuckAdvice(maze, state),
    describe: (state) => describeHead(maze, state),
    keys: {
      KeyW: { x: -1, y: -1 },
      KeyE: { x: 1, y: -1 },
      KeyA: { x: -1, y: 0 },
      KeyD: { x: 1, y: 0 },
      KeyZ: { x: -1, y: 1 },
      KeyX: { x: 1, y: 1 },
    },
    steer: (state, direction) => steer(maze, state, direction),
    switches: {
      cells: (state) => maze.looseTurners(state),
      tap: (state, cell) => maze.turn(state, cell),
      describe: (state, cell) => describeTurner(maze, state, cell),
    },
    decorate: (parts) => drawWalls(maze, centres, parts),
  };
}

/** @param {Maze} maze @param {Point[]} centres @param {Parts} parts */
function drawWalls(maze, centres, { tiles, over }) {
  maze.walls.forEach((sides, cell) => {
    if (!sides.length || maze.turners.includes(cell)) return;
    const wall = svg("path", { class: "hex-wall", d: wallsPath(sides, RADIUS) });
    over.append(placed(centres[cell], wall));
  });
  const turners = maze.turners.map((cell) => {
    const element = svg(
      "g",
      { class: "hex-turner" },
      svg("path", { class: "hex-wall", d: wallsPath(maze.walls[cell], RADIUS * 0.92) }),
      svg("path", { class: "hex-turner__arrow", d: TURN_ARROW }),
    );
    tiles[cell].classList.add("hex-turner-tile");
    over.append(placed(centres[cell], element));
    return { cell, element, turns: 0 };
  });

  return (/** @type {State} */ state) => {
    turners.forEach((turner, index) => {
      // Counts on past a full circle, so that the sixth tap does not spin it backwards.
      const ahead = (((state.turns[index] - turner.turns) % 6) + 6) % 6;
      turner.turns += ahead > 3 ? ahead - 6 : ahead;
      turner.element.style.rotate = `${turner.turns * 60}deg`;
      turner.element.classList.toggle("is-touched", state.path.includes(turner.cell));
    });
  };
}
