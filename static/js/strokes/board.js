/** Draws a stroke puzzle: tiles, the line, numbers and whatever the mode adds. */
import { h, svg } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { reducedMotion } from "#js/shell/settings.js";
import { boxAround, placed, through } from "./drawing.js";
import { PathLine } from "./line.js";

/**
 * @import {Point} from "#js/input/geometry.js"
 * @import {Puzzle, Stroke} from "./puzzle.js"
 */

/** @template {Stroke} State */
export class Board {
  #puzzle;
  #box;
  #tiles;
  #numbers;
  #line;
  #lesson;
  #decorate;
  #ping = svg("circle", { class: "stroke-ping", r: 0.36 });
  #ring = svg("circle", { class: "stroke-ring", r: 0.37 });

  /** @param {Puzzle<State>} puzzle */
  constructor(puzzle) {
    const { centres, outline, margin } = puzzle.layout;
    this.#puzzle = puzzle;
    this.#box = boxAround(centres, margin);
    this.#line = new PathLine(centres);
    this.#tiles = centres.map(({ x, y }) => {
      const tile = svg("path", { class: "stroke-tile stroke-tinted", d: outline });
      tile.style.setProperty("--order", String(x - this.#box.x + y - this.#box.y));
      return tile;
    });
    const { numbers } = puzzle.rules;
    this.#numbers = numbers.map((_, index) =>
      drawNumber(index + 1, index === numbers.length - 1 && !puzzle.openEnd),
    );
    this.#lesson = drawLesson((puzzle.lesson ?? []).map((cell) => centres[cell]));
    const [under, over] = [svg("g"), svg("g")];
    this.#decorate = puzzle.decorate?.({ tiles: this.#tiles, under, over }) ?? undefined;
    this.element = h(
      "div",
      {
        class: "stroke-board",
        role: "application",
        tabindex: 0,
        "aria-label": gettext("Board"),
        "aria-describedby": "level-keys",
      },
      svg(
        "svg",
        { viewBox: this.#box.viewBox, "aria-hidden": true },
        this.#tiles.map((tile, cell) => placed(centres[cell], tile)),
        under,
        this.#lesson.trail,
        this.#line.element,
        over,
        this.#numbers.map((number, index) => placed(centres[numbers[index]], number)),
        this.#lesson.dot,
        this.#ring,
        this.#ping,
      ),
    );
    this.element.style.setProperty("--columns", String(this.#box.width));
    this.element.style.setProperty("--rows", String(this.#box.height));
    this.ring(null);
  }

  /** From the input layer's 0..1 to cells. @param {Point} point */
  toCells({ x, y }) {
    const box = this.#box;
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  }

  /** @param {State} state */
  show(state) {
    const { rules } = this.#puzzle;
    const { path } = state;
    const last = this.#tiles.length - 1;
    this.#tiles.forEach((tile, cell) => {
      const step = path.indexOf(cell);
      tile.classList.toggle("is-filled", step >= 0);
      if (step >= 0) tile.style.setProperty("--along", String(step / last));
    });
    const passed = rules.passed(state);
    this.#numbers.forEach((number, index) => {
      number.classList.toggle("is-passed", index < passed);
      number.classList.toggle("is-due", index === passed);
      const step = path.indexOf(rules.numbers[index]);
      if (step >= 0) number.style.setProperty("--along", String(step / last));
    });
    const solved = rules.solved(state);
    this.element.classList.toggle("is-begun", path.length > 1);
    this.element.classList.toggle("is-solved", solved);
    this.element.classList.toggle("is-stuck", !solved && !rules.exits(state).length);
    this.#decorate?.(state);
    this.lean(state, { toward: null, by: 0 });
  }

  /** @param {State} state @param {{toward: number | null, by: number}} lean */
  lean({ path }, { toward, by }) {
    this.#line.animateTo(toward === null ? path : [...path, toward], path.length - 1 + by);
  }

  /** Marks the cell that the keyboard would tap. @param {number | null} cell */
  ring(cell) {
    this.#ring.setAttribute("visibility", cell === null ? "hidden" : "visible");
    if (cell !== null) this.#moveTo(this.#ring, cell);
  }

  /** Flashes a ring on a cell. @param {number} cell @param {"look" | "refused"} tone */
  ping(cell, tone) {
    this.#moveTo(this.#ping, cell);
    this.#ping.dataset.tone = tone;
    const scale = reducedMotion() ? [1.15, 1.15] : [0.9, 1.6];
    this.#ping.animate({ opacity: [1, 0], scale }, { duration: 620, easing: "ease-out" });
  }

  stop() {
    this.#line.stop();
    for (const animation of this.#ping.getAnimations()) animation.cancel();
  }

  /** @param {SVGElement} element @param {number} cell */
  #moveTo(element, cell) {
    const { x, y } = this.#puzzle.layout.centres[cell];
    element.style.translate = `${x}px ${y}px`;
  }
}

/** @param {number} number @param {boolean} isGoal */
function drawNumber(number, isGoal) {
  return svg(
    "g",
    { class: "stroke-number stroke-tinted" },
    svg("circle", { class: "stroke-number__halo", r: 0.3 }),
    isGoal && svg("circle", { class: "stroke-number__goal", r: 0.375 }),
    svg("circle", { class: "stroke-number__disc", r: 0.29 }),
    // Browsers round or enlarge tiny font sizes, so the text is set large and scaled down.
    svg("text", { transform: "scale(0.01)", dy: "0.355em" }, number),
  );
}

/** @param {Point[]} points */
function drawLesson(points) {
  if (!points.length) return { trail: null, dot: null };
  const dot = svg("circle", { class: "stroke-lesson stroke-lesson--dot", r: 0.2 });
  dot.style.offsetPath = `path("${through(points)}")`;
  return { trail: svg("path", { class: "stroke-lesson", d: through(points) }), dot };
}
