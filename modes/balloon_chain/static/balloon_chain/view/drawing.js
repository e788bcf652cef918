/** Turns the input layer's gestures into chains: by dragging, by tapping, or with the keyboard. */
import { canFollow } from "../rules/chains.js";
import { drawTo, dropChain } from "../rules/moves.js";
import { distance } from "../rules/physics.js";
import { TUNING } from "../rules/tuning.js";
import { arrowOf, arrowTargets, neighbourToward } from "./arrows.js";
import { fromInput, MIDDLE, toInput } from "./coordinates.js";

/**
 * @import {Gesture} from "#js/input/controller.js"
 * @import {Balloon, Game} from "../rules/game.js"
 * @import {Refusal} from "../rules/moves.js"
 * @import {Point} from "../rules/physics.js"
 *
 * @typedef {object} Listener
 * @property {(balloon: Balloon, result: "linked" | "unlinked" | Refusal) => void} drew
 * @property {() => void} letGo Play the chain, if it is one.
 * @property {() => void} tapped The chain stays, waiting for another tap.
 * @property {() => void} dropped
 * @property {() => void} cursorMoved
 * @property {() => void} changed
 */

/**
 * How near its centre the pointer must be to hit a balloon, in its radii. Undoing and being
 * refused need the nearest hit, so that passing over a balloon's edge does neither.
 */
const REACH = { press: 1.35, link: 0.92, other: 0.62 };

/** @param {Balloon[]} balloons @param {Point} point @param {number} reach */
function balloonAt(balloons, point, reach) {
  /** @param {Balloon} balloon */
  const away = (balloon) => distance(balloon, point) / balloon.radius;
  return balloons
    .filter((balloon) => away(balloon) <= reach)
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

export class Drawing {
  /** @type {Point | null} Where the pointer is, while it drags. */
  pointer = null;
  byKeyboard = false;
  /** @type {Balloon | undefined} */
  #cursor;
  /** @type {Balloon | undefined} The last one under the pointer, so that each is handled once. */
  #over;
  #leftFirstBalloon = false;
  #pressedLastLink = false;
  #game;
  #listener;

  /** @param {Game} game @param {Listener} listener */
  constructor(game, listener) {
    this.#game = game;
    this.#listener = listener;
  }

  /** The balloon under the keyboard cursor. When it is gone, the cursor moves to the nearest. */
  get cursor() {
    const { balloons } = this.#game;
    if (!this.#cursor || !balloons.includes(this.#cursor)) {
      this.#cursor = balloonAt(balloons, this.#cursor ?? MIDDLE, Infinity);
    }
    return this.#cursor;
  }

  set cursor(balloon) {
    this.#cursor = balloon;
  }

  /** @returns {import("#js/input/controller.js").Game<Point>} */
  get gestures() {
    return {
      stride: 0.25 / TUNING.trough.height,
      handTaps: true,
      pick: fromInput,
      press: (gesture) => this.#press(gesture),
      move: (gesture) => this.#move(gesture),
      tap: () => this.#lift(),
      drop: () => this.#lift(),
      cancel: () => this.#drop(),
      release: () => {
        this.pointer = null;
        this.#listener.changed();
      },
      cursor: {
        position: () => toInput(this.cursor ?? MIDDLE),
        step: (direction, holding) => this.#step(direction, holding),
      },
    };
  }

  /** @param {Gesture<Point>} gesture */
  #press({ target, device }) {
    const game = this.#game;
    const balloon = balloonAt(game.balloons, target, REACH.press);
    this.byKeyboard = device === "keyboard";
    if (this.byKeyboard) dropChain(game);
    this.#over = balloon;
    this.#leftFirstBalloon = false;
    this.#pressedLastLink = balloon === game.chain.at(-1);
    if (!balloon) return this.#drop();
    if (this.#pressedLastLink) return;
    if (balloon !== game.chain.at(-2) && !canFollow(game.chain, balloon)) dropChain(game);
    this.#draw(balloon);
  }

  /** @param {Gesture<Point>} gesture */
  #move({ point }) {
    if (this.byKeyboard) return;
    const game = this.#game;
    this.pointer = fromInput(point);
    this.#listener.changed();
    const onward = game.balloons.filter((balloon) => canFollow(game.chain, balloon));
    const balloon =
      balloonAt(onward, this.pointer, REACH.link) ??
      balloonAt(game.balloons, this.pointer, REACH.other);
    if (!balloon || balloon === this.#over) return;
    // A drag starts a new chain: links made by earlier taps are dropped.
    if (!this.#leftFirstBalloon) game.chain = game.chain.slice(-1);
    this.#leftFirstBalloon = true;
    this.#over = balloon;
    this.#draw(balloon);
  }

  #lift() {
    if (this.#game.chain.length === 0) return;
    if (this.byKeyboard || this.#leftFirstBalloon || this.#pressedLastLink) this.#listener.letGo();
    else this.#listener.tapped();
  }

  #drop() {
    if (this.#game.chain.length === 0) return;
    dropChain(this.#game);
    this.#listener.dropped();
  }

  /** @param {Balloon} balloon */
  #draw(balloon) {
    const result = drawTo(this.#game, balloon);
    this.#cursor = this.#game.chain.at(-1);
    if (result !== "unchanged") this.#listener.drew(balloon, result);
  }

  /** @param {Point} direction @param {boolean} holding */
  #step(direction, holding) {
    const from = this.cursor;
    if (!from) return null;
    const arrow = arrowOf(direction);
    const neighbour = neighbourToward(this.#game.balloons, from, arrow);
    this.byKeyboard = true;
    if (holding) {
      const next = arrowTargets(this.#game).get(arrow) ?? neighbour;
      if (next) this.#draw(next);
    } else {
      this.#cursor = neighbour ?? from;
      this.#listener.cursorMoved();
    }
    return toInput(this.#cursor ?? from);
  }
}
