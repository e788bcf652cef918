/** The drawn line. It grows or shrinks smoothly to its end, and changes colour along its length. */
import { between } from "#js/input/geometry.js";
import { svg } from "#js/shell/dom.js";
import { reducedMotion } from "#js/shell/settings.js";
import { setAttributes } from "./drawing.js";

/** @import {Point} from "#js/input/geometry.js" */

/** The line covers about two thirds of what is left in this time. */
const EASE_MS = 35;

export class PathLine {
  #centres;
  #segments;
  #head = svg("circle", { class: "stroke-head", r: 0.24 });
  /** The cells the line runs through. While it shrinks, these are more than the path. @type {number[]} */
  #route = [];
  #length = 0;
  #goal = 0;
  #frame = 0;

  /** @param {Point[]} centres */
  constructor(centres) {
    this.#centres = centres;
    const steps = centres.length - 1;
    /** @param {number} step @param {number} offset */
    const stop = (step, offset) => {
      const element = svg("stop", { offset, class: "stroke-tinted" });
      element.style.setProperty("--along", String((step + offset) / steps));
      return element;
    };
    this.#segments = Array.from({ length: steps }, (_, step) => {
      const id = `stroke-segment-${step}`;
      return {
        paint: svg(
          "linearGradient",
          { id, gradientUnits: "userSpaceOnUse" },
          stop(step, 0),
          stop(step, 1),
        ),
        line: svg("line", { stroke: `url(#${id})`, visibility: "hidden" }),
        drawn: "",
      };
    });
    this.#head.classList.add("stroke-tinted");
    const parts = this.#segments.flatMap(({ paint, line }) => [paint, line]);
    this.element = svg("g", { class: "stroke-line" }, ...parts, this.#head);
  }

  /** @param {number[]} route @param {number} length How many steps of it to draw, with fractions. */
  animateTo(route, length) {
    const fork = route.findIndex((cell, step) => cell !== this.#route[step]);
    if (fork >= 0) {
      this.#length = Math.min(this.#length, Math.max(0, fork - 1));
      this.#route = route;
    }
    this.#goal = length;
    if (this.#frame) return;
    let last = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      const left = (this.#goal - this.#length) * Math.exp(-Math.max(now - last, 8) / EASE_MS);
      const arrived = Math.abs(left) < 0.005 || reducedMotion();
      last = now;
      this.#length = arrived ? this.#goal : this.#goal - left;
      this.#draw();
      this.#frame = arrived ? 0 : requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  #draw() {
    let tip = this.#centres[this.#route[0]];
    this.#segments.forEach((segment, step) => {
      const part = Math.min(1, this.#length - step);
      const drawn = part > 0 ? `${this.#route[step]} ${this.#route[step + 1]} ${part}` : "";
      const changed = drawn !== segment.drawn;
      segment.drawn = drawn;
      if (changed) segment.line.setAttribute("visibility", drawn ? "visible" : "hidden");
      if (!drawn) return;
      const [from, to] = [step, step + 1].map((at) => this.#centres[this.#route[at]]);
      tip = between(from, to, part);
      if (!changed) return;
      setAttributes(segment.paint, { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
      setAttributes(segment.line, { x1: from.x, y1: from.y, x2: tip.x, y2: tip.y });
    });
    setAttributes(this.#head, { cx: tip.x, cy: tip.y });
    this.#head.style.setProperty("--along", String(this.#length / this.#segments.length));
  }
}

// Its former name, which other people's modes may import.
export { PathLine as Ribbon };
