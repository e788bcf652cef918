/** Shows a journey on the stage: where the camera is, and all that moves. */
import { reducedMotion } from "#js/shell/settings.js";
import { KEEPSAKES } from "../art/places.js";
import { seed, springFlower } from "../art/plants.js";
import { TOY_ART } from "../art/toys.js";
import { PLACE_OF } from "../rules/clues.js";
import { groundAt, SEASONS, segmentsOf } from "../rules/course.js";
import { DETOUR_COURSE, finishX, KEEPSAKE_X, signpostX } from "../rules/journey.js";
import { BODY_MIDDLE, STRIDE } from "../rules/physics.js";
import { Effects } from "./effects.js";
import { Figure } from "./figure.js";
import { Stage } from "./stage.js";

/**
 * @import {Brush} from "../art/brush.js"
 * @import {Happening, Journey} from "../rules/journey.js"
 */

/** The rabbit's place across the screen while it runs. */
const RUNNING_SHARE = 0.2;
const FLOWER_COLOURS = ["rose", "lilac", "coral"];

const SEED = {
  name: "seed",
  size: 50,
  paint: (/** @type {Brush} */ b) => b.put({ size: 1.1 }, seed),
};
const PALE_SEED = {
  name: "pale seed",
  size: 50,
  paint: (/** @type {Brush} */ b) => b.put({ size: 0.85, alpha: 0.4 }, seed),
};

export class Scene {
  stage = new Stage();
  #figure = new Figure();
  #effects = new Effects();
  #share = RUNNING_SHARE;
  #cameraX = 0;
  #steps = 0;
  #bouncedAt = -Infinity;
  #journey;
  #foundBefore;

  /** @param {Journey} journey @param {Set<number>} foundBefore The seeds of earlier runs. */
  constructor(journey, foundBefore) {
    this.#journey = journey;
    this.#foundBefore = foundBefore;
  }

  get #body() {
    return this.#journey.detour ?? this.#journey.body;
  }

  get #course() {
    return this.#journey.detour ? DETOUR_COURSE : this.#journey.level.course;
  }

  /** The place of the detour that the rabbit is on, if any. */
  get #place() {
    const { keepsake } = this.#journey;
    return keepsake && PLACE_OF[keepsake];
  }

  /** Paints the scenery afresh, for a new size or a new place. */
  arrange() {
    const { level } = this.#journey;
    const place = this.#place;
    const signposts = level.branches.map((branch) => ({
      x: signpostX(branch),
      ways: branch.options.map(({ label }) => label),
    }));
    const { course, playSpotAt } = level;
    const trail = place
      ? { course: DETOUR_COURSE, segments: [], signposts: [], homeX: null, playSpotAt: null }
      : { course, segments: segmentsOf(level), signposts, homeX: finishX(level), playSpotAt };
    const scene = place ?? SEASONS[level.band - 1];
    this.stage.arrange({ name: place ?? level.id, scene, trail }, reducedMotion());
  }

  /** @param {Happening} happening */
  react(happening) {
    const { x, y } = this.#body;
    const atFeet = ["land", "bounce", "splash"].includes(happening);
    this.#figure.react(happening);
    this.#effects.burst(happening, x + (atFeet ? 0 : 24), -y - (atFeet ? 0 : BODY_MIDDLE));
    if (happening === "bounce") this.#bouncedAt = this.#steps;
  }

  step() {
    const { phase, toy } = this.#journey;
    const runs = phase === "running" || phase === "detour";
    this.#figure.step(this.#body, this.#course, runs);
    this.#effects.step();
    const share = toy ? 0.5 : RUNNING_SHARE;
    this.#share += (share - this.#share) * (reducedMotion() && toy ? 1 : 0.025);
    this.#steps++;
  }

  /** From shares of the screen to a toy's px. @param {{x: number, y: number}} point */
  toToy({ x, y }) {
    const { width, top, bottom } = this.stage.view;
    return { x: this.#cameraX + x * width - this.#body.x, y: -top - y * (bottom - top) };
  }

  /** @param {number} ahead The part of a step that has passed since the last one. */
  draw(ahead = 0) {
    const { toy, level, phase, keepsake } = this.#journey;
    const calm = reducedMotion();
    const runs = phase === "running" || phase === "detour";
    const body = { ...this.#body, x: this.#body.x + (runs ? ahead * STRIDE : 0) };
    const cameraX = body.x - this.stage.view.width * this.#share;
    this.#cameraX = cameraX;
    const { stage } = this;
    const wide = toy && toy.aimX < toy.rabbitX ? -1 : 1;
    stage.beginFrame(cameraX);
    this.#drawFlowers(calm);
    if (!toy) this.#drawSeeds(calm);
    stage.paint((b) => {
      if (keepsake) this.#drawKeepsake(b, keepsake);
      this.#figure.draw(b, { ...body, x: body.x + (toy?.rabbitX ?? 0) }, this.#course, {
        wide,
        calm,
      });
      if (toy) b.put({ x: body.x }, () => TOY_ART[toy.kind](b, toy));
    });
    // Weather would seem to show the wind beside a clue about it.
    if (!calm && !toy && phase !== "fork")
      this.#effects.draw(stage, { cameraX, name: this.#place ?? level.name });
  }

  /** @param {number} x */
  #shows(x) {
    return x > this.#cameraX - 80 && x < this.#cameraX + this.stage.view.width + 80;
  }

  /** @param {boolean} calm */
  #drawSeeds(calm) {
    for (const [index, [x, y]] of this.#course.seeds.entries()) {
      if (!this.#shows(x) || this.#journey.seeds.has(index)) continue;
      const bob = calm ? 0 : 3 * Math.sin(this.#steps / 26 + x / 70);
      this.stage.stamp(this.#foundBefore.has(index) ? PALE_SEED : SEED, x, bob - y);
    }
  }

  /** @param {boolean} calm */
  #drawFlowers(calm) {
    const since = this.#steps - this.#bouncedAt;
    for (const [index, [x, height]] of this.#course.flowers.entries()) {
      if (!this.#shows(x)) continue;
      const wobbles = !calm && since < 60 && Math.abs(x - this.#body.x + since * STRIDE) < 80;
      const squash = 0.35 * Math.sin(since / 5) * (1 - since / 60);
      const colour =
        this.stage.scene === "winter" ? "white" : FLOWER_COLOURS[index % FLOWER_COLOURS.length];
      const sprite = {
        name: colour,
        size: 140,
        paint: (/** @type {Brush} */ brush) => springFlower(brush, colour),
      };
      const how = { x, y: -height * (1 - squash), tall: 1 - squash, wide: 1 + squash / 2 };
      if (wobbles) this.stage.paint((b) => b.put(how, sprite.paint));
      else this.stage.stamp(sprite, x, -height);
    }
  }

  /** It drifts to the rabbit's height as they meet, so that it cannot be missed. @param {Brush} b @param {string} keepsake */
  #drawKeepsake(b, keepsake) {
    const { x, y } = this.#body;
    if (x >= KEEPSAKE_X || !this.#shows(KEEPSAKE_X)) return;
    const near = Math.max(0, 1 - (KEEPSAKE_X - x) / 160);
    const height = groundAt(DETOUR_COURSE, KEEPSAKE_X) * (1 - near) + y * near + 56;
    b.put({ x: KEEPSAKE_X + 30, y: -height }, () => {
      for (const radius of [62, 48]) b.put({ alpha: 0.45 }, () => b.oval("cream", 0, 0, radius));
      KEEPSAKES[keepsake](b);
    });
  }
}
