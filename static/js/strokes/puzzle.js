/**
 * What a mode supplies to have a stroke puzzle shown. This folder draws and reads input; every
 * decision about a move is the mode's. A cell is an index into `centres`.
 */

/**
 * @import {Point} from "#js/input/geometry.js"
 * @typedef {{path: number[]}} Stroke A mode's state holds at least this, and is never changed in place.
 */

/**
 * @template {Stroke} State
 * @typedef {{state: State, refusal?: string}} Outcome A move that changes nothing returns the same state.
 */

/**
 * @template {Stroke} State
 * @typedef {object} Rules
 * @property {State} start
 * @property {number[]} numbers The numbered cells, in order.
 * @property {(state: State) => number} passed How many numbers the path has passed.
 * @property {(state: State) => number[]} exits
 * @property {(state: State) => boolean} solved
 * @property {(state: State, cell: number) => Outcome<State>} press
 * @property {(state: State, cell: number) => Outcome<State>} drag
 * @property {(state: State) => State} hint
 * @property {(saved: unknown) => State} restore
 */

/**
 * Distances are in cells: neighbouring centres are 1 apart.
 * @typedef {object} Layout
 * @property {Point[]} centres
 * @property {string} outline The SVG path of one tile around 0,0.
 * @property {number} margin Room around the outermost centres.
 * @property {number} core A moving finger enters a cell this near its centre.
 */

/**
 * Cells that do something else when tapped.
 * @template {Stroke} State
 * @typedef {object} Switches
 * @property {(state: State) => number[]} cells
 * @property {(state: State, cell: number) => Outcome<State>} tap
 * @property {(state: State, cell: number) => string} describe
 */

/**
 * @template {Stroke} State
 * @typedef {object} Puzzle
 * @property {Rules<State>} rules
 * @property {Layout} layout
 * @property {string} tip Read again after every move and every use of a tool.
 * @property {string} keyHelp
 * @property {boolean} [openEnd] The last number is not drawn as a goal.
 * @property {number[]} [lesson] Cells along which a moving dot shows how to draw.
 * @property {(refusal: string, state: State) => string} explain
 * @property {(state: State) => string | null} [stuck] Advice for a path that cannot go on.
 * @property {(state: State) => string} describe Where the head is and what lies around it.
 * @property {(state: State, direction: Point) => Outcome<State>} steer
 * @property {Record<string, Point>} [keys] Directions beyond the arrows.
 * @property {Switches<State>} [switches]
 * @property {HTMLElement[]} [tools] More buttons for the toolbar.
 * @property {(parts: Parts) => ((state: State) => void) | void} [decorate] Adds the mode's own drawing and returns its update.
 */

/** @typedef {{tiles: SVGElement[], under: SVGElement, over: SVGElement}} Parts */

export {};
