/** One run of a level, from its start or from a fork to its finish. */
import { forkAt } from "./clues.js";
import { BRANCH_LENGTH, emptyCourse, FINISH_LENGTH } from "./course.js";
import { newBody, STEPS_PER_SECOND, STRIDE, seedsTouched, stepBody } from "./physics.js";
import { newToy, stepToy, TOY_STEPS } from "./toys.js";

/**
 * @import {Fork} from "./clues.js"
 * @import {Branch, Level, Way} from "./course.js"
 * @import {Body, Button, Move} from "./physics.js"
 * @typedef {"running" | "fork" | "detour" | "toy" | "finished"} Phase
 * @typedef {Move | Phase | "seed" | "keepsake" | "reward"} Happening A phase says that it has begun.
 */

export const DETOUR_STEPS = 8 * STEPS_PER_SECOND;
export const KEEPSAKE_X = DETOUR_STEPS * STRIDE * 0.6;
export const DETOUR_COURSE = {
  ...emptyCourse(),
  hills: [
    [300, 1000, 50],
    [1700, 2250, 36],
  ],
};

/** Where the rabbit waits at a fork. @param {Branch} branch */
export const signpostX = ({ at }) => at + BRANCH_LENGTH / 2;
/** @param {Level} level */
export const finishX = ({ length }) => length - FINISH_LENGTH / 2;

export class Journey {
  /** @type {Phase} */
  phase = "running";
  steps = 0;
  /** The indexes of the seeds picked up in this run. @type {Set<number>} */
  seeds = new Set();
  /** The fork reached last. @type {(Fork & {index: number}) | null} */
  fork = null;
  /** The rabbit while it is away from the trail. @type {Body | null} */
  detour = null;
  /** What lies along that detour, which also tells its place. @type {string | null} */
  keepsake = null;
  /** @type {import("./toys.js").Toy | null} */
  toy = null;
  #toyPlayed = false;
  #lastWays;

  /**
   * @param {Level} level
   * @param {Record<string, Way>} [lastWays] Where each clue pointed when it was last met.
   * @param {{index: number, way: Way} | null} [resumed] A fork to start at, as it was shown.
   */
  constructor(level, lastWays = {}, resumed = null) {
    this.level = level;
    this.body = newBody(0);
    this.#lastWays = lastWays;
    const branch = resumed && level.branches[resumed.index];
    if (!branch) return;
    this.body.x = signpostX(branch);
    this.#toyPlayed = (level.playSpotAt ?? 0) < branch.at;
    const fork = this.#reachFork(resumed.index);
    if (fork.exits.includes(resumed.way)) fork.way = resumed.way;
  }

  /** Whether time passes. At a fork and at the finish it does not. */
  get isMoving() {
    return this.phase !== "fork" && this.phase !== "finished";
  }

  /** @param {Button} button @returns {Happening[]} */
  step(button) {
    if (!this.isMoving) return [];
    this.steps++;
    if (this.detour) return this.#stepDetour(this.detour, button);
    if (!this.toy) return this.#stepTrail(button);
    stepToy(this.toy);
    return this.toy.steps < TOY_STEPS ? [] : this.leaveToy();
  }

  /** @param {Way} way @returns {Happening[]} */
  choose(way) {
    const { fork } = this;
    if (this.phase !== "fork" || !fork?.exits.includes(way)) return [];
    if (way === fork.way) return this.#leaveFork();
    const wrongExits = fork.exits.filter((exit) => exit !== fork.way);
    this.keepsake = this.level.branches[fork.index].detour[wrongExits.indexOf(way)];
    this.detour = newBody(0);
    return this.#begin("detour");
  }

  /** @returns {Happening[]} */
  leaveToy() {
    if (!this.toy) return [];
    this.toy = null;
    return this.#begin("running");
  }

  /** @param {Phase} phase @returns {Happening[]} */
  #begin(phase) {
    this.phase = phase;
    return [phase];
  }

  /** @param {Button} button @returns {Happening[]} */
  #stepTrail(button) {
    const { body, level } = this;
    const nextFork = (this.fork?.index ?? -1) + 1;
    const forkX = nextFork < level.branches.length ? signpostX(level.branches[nextFork]) : Infinity;
    const toyX = (this.#toyPlayed ? null : level.playSpotAt) ?? Infinity;
    const stopX = Math.min(forkX, toyX, finishX(level));

    const move = stepBody(body, level.course, button, stopX);
    /** @type {Happening[]} */
    const happened = move ? [move] : [];
    for (const seed of seedsTouched(body, level.course)) {
      if (!this.seeds.has(seed)) happened.push("seed");
      this.seeds.add(seed);
    }
    if (body.x < stopX || !body.standing) return happened;

    body.wantsHop = 0;
    if (stopX === forkX) {
      this.#reachFork(nextFork);
    } else if (stopX === toyX && level.toy) {
      this.#toyPlayed = true;
      this.toy = newToy(level.toy, level.id);
      this.phase = "toy";
    } else {
      this.phase = "finished";
    }
    return [...happened, this.phase];
  }

  /** @param {number} index */
  #reachFork(index) {
    const branch = this.level.branches[index];
    this.phase = "fork";
    this.fork = { ...forkAt(branch, this.#lastWays[branch.clue]), index };
    return this.fork;
  }

  /** @param {Body} body @param {Button} button @returns {Happening[]} */
  #stepDetour(body, button) {
    const move = stepBody(body, DETOUR_COURSE, button);
    if (body.x >= DETOUR_STEPS * STRIDE) return this.#leaveFork();
    /** @type {Happening[]} */
    const happened = move ? [move] : [];
    return body.x === KEEPSAKE_X ? [...happened, "keepsake"] : happened;
  }

  /** Every exit ends here, with the same reward. @returns {Happening[]} */
  #leaveFork() {
    const { branches, course } = this.level;
    const passed = branches.slice(0, (this.fork?.index ?? 0) + 1).flatMap(({ reward }) => reward);
    for (const index of passed.keys()) this.seeds.add(course.seeds.length + index);
    this.detour = null;
    this.keepsake = null;
    return [...this.#begin("running"), "reward"];
  }
}
