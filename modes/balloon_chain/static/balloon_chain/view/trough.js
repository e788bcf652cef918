/** Draws the pile and the current chain from the game's state, moving things by transforms only. */
import { h, icon, svg } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { canFollow } from "../rules/chains.js";
import { glowLeft } from "../rules/game.js";
import { forecast } from "../rules/moves.js";
import { distance } from "../rules/physics.js";
import { TUNING } from "../rules/tuning.js";
import { arrowTargets } from "./arrows.js";
import { balloonFace, outcomeSign } from "./art.js";
import { pathPoint, spotAt } from "./coordinates.js";
import { balloonName, formatNumber } from "./texts.js";

/**
 * @import {Balloon, Game} from "../rules/game.js"
 * @import {Point} from "../rules/physics.js"
 * @typedef {{spot: HTMLElement, body: HTMLElement, glow: SVGElement, number: number}} Sprite
 */

const { width, height } = TUNING.trough;
/** Links stop this far from a balloon's centre, which keeps its number readable. */
const LINK_INSET = 0.66;
const LONGEST_POINTER_LINE = 2.2;

/** Writing an attribute restyles its element even when the value is the same. @param {Element} element @param {string} name @param {string} value */
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Point} from @param {Point} to @param {number} start @param {number} end */
function segment(from, to, start, end) {
  const length = distance(from, to);
  if (end <= start || length === 0) return "";
  /** @param {number} along */
  const at = (along) =>
    pathPoint({
      x: from.x + ((to.x - from.x) * along) / length,
      y: from.y + ((to.y - from.y) * along) / length,
    });
  return `M${at(start)}L${at(end)}`;
}

/** @param {Balloon[]} chain */
function linksPath(chain) {
  return chain
    .slice(1)
    .map((to, i) => segment(chain[i], to, LINK_INSET, distance(chain[i], to) - LINK_INSET))
    .join("");
}

export class Trough {
  /** @type {Map<Balloon, Sprite>} */
  #sprites = new Map();
  #pile = h("div", { class: "bc-layer" });
  #links = ["bc-link-edge", "bc-link"].map((name) => svg("path", { class: name }));
  #forecast = h("div", { class: "bc-spot bc-forecast", "aria-hidden": "true" });
  #forecastKey = "";
  effectsLayer = h("div", { class: "bc-layer", "aria-hidden": "true" });
  element = h(
    "div",
    {
      class: "bc-trough",
      role: "application",
      tabindex: "0",
      "aria-label": gettext("Balloon trough"),
      "aria-describedby": "bc-keys",
    },
    this.#pile,
    svg(
      "svg",
      { class: "bc-layer", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      ...this.#links,
    ),
    this.effectsLayer,
    this.#forecast,
  );

  /** The part of a balloon that effects may squash and shake. @param {Balloon} balloon */
  bodyOf(balloon) {
    return this.#spriteOf(balloon).body;
  }

  /**
   * @param {Game} game
   * @param {object} scene
   * @param {import("./drawing.js").Drawing} scene.drawing
   * @param {Balloon[]} scene.guide A chain to point out.
   * @param {number} scene.ahead Seconds since the last step: a fast screen draws between steps.
   */
  draw(game, { drawing, guide, ahead }) {
    for (const [balloon, { spot }] of this.#sprites) {
      if (game.balloons.includes(balloon)) continue;
      spot.remove();
      this.#sprites.delete(balloon);
    }
    const { chain } = game;
    const arrows = drawing.byKeyboard ? [...arrowTargets(game)] : [];
    for (const balloon of game.balloons) {
      const { spot } = this.#place(game, balloon, ahead);
      update(spot, "data-state", stateOf(chain, guide, balloon));
      update(spot, "data-arrow", arrows.find(([, to]) => to === balloon)?.[0] ?? "");
      spot.classList.toggle("bc-cursor", drawing.byKeyboard && balloon === drawing.cursor);
    }

    const last = chain.at(-1);
    const { pointer } = drawing;
    const pointerLine =
      last && pointer
        ? segment(
            last,
            pointer,
            LINK_INSET,
            Math.min(distance(last, pointer), LONGEST_POINTER_LINE),
          )
        : "";
    for (const path of this.#links)
      update(path, "d", linksPath(last ? chain : guide) + pointerLine);
    this.#drawForecast(game);
  }

  /** @param {Game} game @param {Balloon} balloon @param {number} ahead */
  #place(game, balloon, ahead) {
    const sprite = this.#spriteOf(balloon);
    const { spot, body, glow } = sprite;
    if (sprite.number !== balloon.number) {
      sprite.number = balloon.number;
      body.firstElementChild?.replaceWith(balloonFace(balloon.number));
    }
    const { x, y, vx, vy, radius } = balloon;
    spot.style.translate = spotAt({ x: x + vx * ahead, y: y + vy * ahead });
    spot.style.scale = radius.toFixed(3);
    spot.style.opacity = Math.min(Math.max(height + 1 - y, 0), 1).toFixed(2);
    const left = glowLeft(game, balloon);
    spot.classList.toggle("bc-glowing", left > 0);
    update(glow, "stroke-dashoffset", (1 - left).toFixed(2));
    update(spot, "aria-label", balloonName(game, balloon));
    return sprite;
  }

  /** @param {Balloon} balloon */
  #spriteOf(balloon) {
    let sprite = this.#sprites.get(balloon);
    if (!sprite) {
      const glow = svg("circle", { r: 0.85, pathLength: 1, "stroke-dasharray": "1 1" });
      const ring = svg("svg", { class: "bc-glow", viewBox: "-1 -1 2 2" }, glow);
      const body = h("div", { class: "bc-body" }, balloonFace(balloon.number), ring);
      const arrow = h("span", { class: "bc-arrow" }, icon("forward"));
      const spot = h("div", { class: "bc-spot bc-balloon", role: "img" }, body, arrow);
      // Each knot gets a different angle.
      spot.style.setProperty("--bc-knot", `${((balloon.id * 37) % 90) - 45}deg`);
      sprite = { spot, body, glow, number: balloon.number };
      this.#sprites.set(balloon, sprite);
      this.#pile.append(spot);
    }
    return sprite;
  }

  /** Shows the chain's result above it, where the player's finger does not hide it. @param {Game} game */
  #drawForecast(game) {
    const result = forecast(game);
    this.#forecast.hidden = !result;
    this.element.classList.toggle("bc-ready", Boolean(result));
    if (!result) return;
    const x = Math.min(Math.max(game.chain[game.chain.length - 1].x, 2), width - 2);
    const y = Math.min(Math.max(...game.chain.map((link) => link.y)) + 2.1, height);
    this.#forecast.style.translate = spotAt({ x, y });
    const key = `${result.becomes} ${result.points}`;
    if (key === this.#forecastKey) return;
    this.#forecastKey = key;
    const made = outcomeSign(result.becomes);
    this.#forecast.replaceChildren(h("span", {}, made, `+${formatNumber(result.points)}`));
  }
}

/** @param {Balloon[]} chain @param {Balloon[]} guide @param {Balloon} balloon */
function stateOf(chain, guide, balloon) {
  if (chain.includes(balloon)) return "linked";
  if (chain.length > 0) return canFollow(chain, balloon) ? "next" : "aside";
  return guide.includes(balloon) ? "shown" : "free";
}
