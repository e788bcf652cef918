/** Decorative animations. They never change the game, and reduced motion skips them. */
import { h, icon } from "#js/shell/dom.js";
import { reducedMotion } from "#js/shell/settings.js";
import { TUNING } from "../rules/tuning.js";
import { balloonFace } from "./art.js";
import { spotAt } from "./coordinates.js";
import { formatNumber } from "./texts.js";

/**
 * @import {Balloon} from "../rules/game.js"
 * @import {Played} from "../rules/moves.js"
 * @import {Point} from "../rules/physics.js"
 */

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const GATHER_MS = 190;

/** @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
export function animateIfAllowed(element, frames, duration) {
  if (!reducedMotion()) element.animate(frames, { duration, easing: "ease-out" });
}

export class Effects {
  #trough;
  /** @type {HTMLElement | undefined} */
  #hand;

  /** @param {import("./trough.js").Trough} trough */
  constructor(trough) {
    this.#trough = trough;
  }

  /** @param {Balloon} balloon */
  squash(balloon) {
    const transform = ["scale(1)", "scale(1.13, 0.86)", "scale(0.95, 1.06)", "scale(1)"];
    animateIfAllowed(this.#trough.bodyOf(balloon), { transform }, 340);
  }

  /** @param {Balloon} balloon */
  shake(balloon) {
    const transform = [0, -7, 6, -3, 0].map((share) => `translateX(${share}%)`);
    animateIfAllowed(this.#trough.bodyOf(balloon), { transform }, 260);
  }

  /** @param {Balloon} balloon */
  appear(balloon) {
    const transform = [0.4, 0.7, 1.28, 0.94, 1].map((size) => `scale(${size})`);
    animateIfAllowed(this.#trough.bodyOf(balloon), { transform }, 480);
    this.#burst(balloon, [balloon.number], 10);
  }

  /** @param {Played} played */
  play({ chain, merged, points }) {
    const end = chain[chain.length - 1];
    if (merged) {
      for (let i = 0; i < chain.length - 1; i++) this.#gather(chain.slice(i));
      this.appear(merged);
    } else {
      for (const [index, balloon] of chain.entries()) this.#flyAway(balloon, index);
      const numbers = chain.map(({ number }) => number);
      this.#burst(end, numbers, 22);
    }
    this.#showPoints(end, points);
  }

  /** Moves a hand icon along the chain, repeatedly. An empty chain removes it. @param {Balloon[]} chain */
  trace(chain) {
    for (const animation of this.#hand?.getAnimations() ?? []) animation.cancel();
    this.#hand?.remove();
    if (chain.length === 0) return;
    const hand = h("div", { class: "bc-spot bc-hand" }, icon("hand"));
    this.#hand = this.#trough.effectsLayer.appendChild(hand);
    const stops = chain.map(spotAt);
    hand.style.translate = stops[0];
    if (reducedMotion()) return;
    const last = stops[stops.length - 1];
    hand.animate(
      [
        { translate: stops[0], opacity: 0, scale: 1.5 },
        ...stops.map((translate) => ({ translate, opacity: 1, scale: 1, easing: "ease-in-out" })),
        { translate: last, opacity: 0, scale: 1.5 },
        { translate: last, opacity: 0 },
      ],
      { duration: 420 * (stops.length + 2), iterations: Infinity },
    );
  }

  /** The first balloon slides along the rest of the chain into its end. @param {Balloon[]} path */
  #gather(path) {
    if (reducedMotion()) return;
    const frames = { translate: path.map(spotAt), scale: [1.05, 0.55], opacity: [1, 1, 0.2] };
    this.#showWhileAnimating("bc-ghost", balloonFace(path[0].number), frames, {
      duration: GATHER_MS,
      easing: "ease-in",
    });
  }

  /** @param {Balloon} balloon @param {number} index */
  #flyAway({ x, y, number, radius }, index) {
    if (reducedMotion()) return;
    const sway = index % 2 ? 0.7 : -0.7;
    const climb = TUNING.trough.height + 4 - y;
    const frames = {
      translate: [0, 1, -0.4, 0.8].map((side, leg) =>
        spotAt({ x: x + side * sway, y: y + (climb * leg) / 3 }),
      ),
      rotate: [0, 14, -10, 12].map((degrees) => `${degrees * sway}deg`),
      scale: [radius * 1.1, radius * 1.2, radius, radius * 0.8],
      opacity: [1, 1, 1, 0],
    };
    const timing = {
      duration: 1100,
      delay: index * 60,
      easing: "cubic-bezier(0.4, 0.1, 0.8, 0.8)",
    };
    this.#showWhileAnimating("bc-ghost bc-flying", balloonFace(number), frames, timing);
  }

  /** @param {Point} from @param {number[]} numbers Whose colours the confetti has. @param {number} count */
  #burst(from, numbers, count) {
    if (reducedMotion()) return;
    const ripple = { translate: [spotAt(from), spotAt(from)], scale: [0.8, 2.3], opacity: [1, 0] };
    const wave = h("i", { "data-number": String(numbers.at(-1)) });
    this.#showWhileAnimating("bc-ripple", wave, ripple, { duration: 520, easing: EASE_OUT });
    for (let i = 0; i < count; i++) {
      const angle = ((i + Math.random()) / count) * 2 * Math.PI;
      const reach = 1.8 + Math.random() * count * 0.13;
      const to = { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach };
      const frames = {
        translate: [spotAt(from), spotAt(to)],
        rotate: [`${angle}rad`, `${angle + 4}rad`],
        opacity: [1, 1, 1, 1, 0],
      };
      const scrap = h("i", { "data-number": String(numbers[i % numbers.length]) });
      this.#showWhileAnimating("bc-confetti", scrap, frames, { duration: 750, easing: EASE_OUT });
    }
  }

  /** @param {Point} at @param {number} points */
  #showPoints(at, points) {
    const x = Math.min(Math.max(at.x, 1.6), TUNING.trough.width - 1.6);
    const rise = reducedMotion() ? 0 : 1.4;
    const frames = {
      translate: [spotAt({ x, y: at.y + 1.4 }), spotAt({ x, y: at.y + 1.4 + rise })],
      opacity: [1, 1, 1, 1, 1, 1, 0],
    };
    const text = h("span", {}, `+${formatNumber(points)}`);
    this.#showWhileAnimating("bc-points", text, frames, { duration: 1000, easing: "ease-out" });
  }

  /**
   * Shows something for the length of one animation.
   * @param {string} name @param {HTMLElement} content
   * @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing
   */
  #showWhileAnimating(name, content, frames, timing) {
    const spot = h("div", { class: `bc-spot ${name}` }, content);
    this.#trough.effectsLayer.append(spot);
    spot.animate(frames, { ...timing, fill: "backwards" }).onfinish = () => spot.remove();
  }
}
