/** The screen of a run: its frames, presses, pauses and saves. */
import { h } from "#js/shell/dom.js";
import { guardScreen } from "#js/shell/guard.js";
import { pgettext } from "#js/shell/i18n.js";
import { setText } from "#js/shell/parts.js";
import { onSettingsChange, onSettingsPanel } from "#js/shell/settings.js";
import { SEASONS, seedTotal } from "../rules/course.js";
import { finishX, Journey } from "../rules/journey.js";
import { STEPS_PER_SECOND } from "../rules/physics.js";
import { record, seedsFound } from "../rules/saves.js";
import { StepClock } from "../rules/steps.js";
import { pressToy, touchToy } from "../rules/toys.js";
import { LEVEL_NAMES } from "../texts/names.js";
import { finishCard, forkCard, pauseCard } from "./cards.js";
import { giveFeedback } from "./feedback.js";
import { HopGuard } from "./hop-guard.js";
import { Notes } from "./notes.js";
import { drawToFit, iconButton, seedEmblem, settingsButton } from "./parts.js";
import { Scene } from "./scene.js";

/**
 * @import {Level, Way} from "../rules/course.js"
 * @import {Happening} from "../rules/journey.js"
 * @import {Game} from "./game.js"
 */

/** @type {Record<string, [Way, number]>} Each arrow's exit, and its side in a toy. */
const ARROWS = { ArrowLeft: ["left", -1], ArrowUp: ["ahead", 0], ArrowRight: ["right", 1] };
const HOP_KEYS = [" ", "Enter", "ArrowUp"];
/** After the rabbit stops, frames go on this long so that its ears come to rest. */
const SETTLING_STEPS = STEPS_PER_SECOND;
const SAVE_EVERY_STEPS = 10 * STEPS_PER_SECOND;
/** Tips on the ground are shown until the player has finished this many levels. */
const LEVELS_WITH_TIPS = 2;

export class RunScreen {
  #button = { pressed: false, held: false };
  #clock = new StepClock();
  #frame = 0;
  #settling = SETTLING_STEPS;
  #toyWins = 0;
  #hopGuard = new HopGuard();
  /** @type {string[]} */
  #keepsakes = [];
  #cards = h("div", { class: "rt-cards" });
  #count = h("span");
  #progress = h("i");
  #game;
  #closed;
  #reopened;
  #paused;
  #journey;
  #foundBefore;
  #scene;
  #notes;

  /** @param {Game} game @param {Level} level @param {AbortSignal} closed */
  constructor(game, level, closed, { resume = false, reopened = false } = {}) {
    const save = game.save();
    const fork = resume && save.place?.level === level.id ? save.place.fork : null;
    this.#game = game;
    this.#closed = closed;
    this.#journey = new Journey(level, save.clues, fork);
    this.#reopened = reopened;
    this.#paused = reopened && this.#journey.isMoving;
    this.#foundBefore = seedsFound(save, level.id);
    this.#scene = new Scene(this.#journey, this.#foundBefore);
    this.#notes = new Notes(this.#journey, {
      teach: save.finished.length < LEVELS_WITH_TIPS,
      skipToy: () => this.#react(this.#journey.leaveToy()),
    });
    const bar = h(
      "div",
      { class: "rt-bar" },
      iconButton("pause", pgettext("trail", "Pause"), {
        onclick: () => this.#setPaused(!this.#paused),
      }),
      h(
        "div",
        { class: "rt-trail" },
        h("h1", {}, LEVEL_NAMES[level.name]),
        h("div", {}, this.#progress),
      ),
      h("p", { class: "rt-count" }, seedEmblem(), this.#count),
      settingsButton(),
    );
    const parts = [this.#scene.stage.element, bar, this.#notes.element, this.#cards];
    this.element = h("div", { class: "rt-screen rt-run", tabindex: -1 }, parts);
  }

  start() {
    const signal = this.#closed;
    const pause = () => this.#journey.isMoving && this.#setPaused(true);
    const redraw = () => {
      this.#scene.arrange();
      this.#scene.draw();
    };
    const unsubscribers = [onSettingsPanel((open) => open && pause()), onSettingsChange(redraw)];
    addEventListener("blur", pause, { signal });
    addEventListener("pagehide", pause, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
    this.#cards.addEventListener("pointerdown", () => this.#hopGuard.ignoresPress(), { signal });
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      this.#hopGuard.end();
      for (const unsubscribe of unsubscribers) unsubscribe();
    });
    drawToFit(this.#scene.stage.element, redraw, signal);
    // Reopening the page is not playing, so it must not replace another device's place.
    if (!this.#reopened) this.#save();
    this.#showState();
    this.#showCounts();
  }

  /** @type {import("./controls.js").Presses} */
  presses = {
    press: (point) => {
      this.#hop();
      this.presses.move(point);
    },
    move: (point) => {
      const { toy } = this.#journey;
      if (toy && !this.#paused) touchToy(toy, this.#scene.toToy(point));
    },
    release: () => {
      this.#button.held = false;
    },
    key: ({ key, repeat }) => {
      const { toy, phase } = this.#journey;
      const [way, side = null] = ARROWS[key] ?? [];
      if (key === "Escape" || key.toLowerCase() === "p") {
        if (!repeat) this.#setPaused(!this.#paused);
      } else if (this.#paused || phase === "finished" || !(way || HOP_KEYS.includes(key))) {
        return false;
      } else if (toy) {
        pressToy(toy, side);
      } else if (phase === "fork") {
        if (!this.#hopGuard.ignoresPress() && way && !repeat) this.#choose(way);
      } else if (HOP_KEYS.includes(key) && !repeat) {
        this.#hop();
      }
      return true;
    },
  };

  #hop() {
    const { isMoving, toy } = this.#journey;
    if (isMoving && !toy && !this.#paused) this.#button = { pressed: true, held: true };
    else this.#hopGuard.ignoresPress();
  }

  /** @param {Way} way */
  #choose(way) {
    this.#react(this.#journey.choose(way));
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    if (paused === this.#paused || this.#journey.phase === "finished") return;
    this.#paused = paused;
    this.#button = { pressed: false, held: false };
    this.#save();
    this.#showState();
  }

  #save(open = true) {
    const game = this.#game;
    game.ctx.save(record(game.save(), this.#journey, { nowMs: Date.now(), open }));
  }

  /** @param {number} nowMs */
  #tick = (nowMs) => {
    const journey = this.#journey;
    for (let due = this.#clock.advance(nowMs); due > 0; due--) {
      this.#react(journey.step(this.#button));
      this.#button.pressed = false;
      this.#scene.step();
      this.#notes.step();
      this.#settling = journey.isMoving ? SETTLING_STEPS : this.#settling - 1;
      if (!journey.isMoving) continue;
      if (journey.steps % SAVE_EVERY_STEPS === 0) this.#save();
      if (journey.steps % STEPS_PER_SECOND === 0) this.#showCounts();
    }
    const wins = journey.toy?.won ?? 0;
    if (wins > this.#toyWins) giveFeedback(this.#game.ctx, "won", wins);
    this.#toyWins = wins;
    this.#scene.draw(this.#clock.ahead);
    this.#frame = journey.isMoving || this.#settling > 0 ? requestAnimationFrame(this.#tick) : 0;
  };

  /** @param {Happening[]} happened */
  #react(happened) {
    const { keepsake, seeds, phase } = this.#journey;
    for (const happening of happened) {
      giveFeedback(this.#game.ctx, happening, seeds.size);
      this.#scene.react(happening);
      this.#notes.react(happening);
      if (happening === "keepsake" && keepsake) this.#keepsakes.push(keepsake);
      if (happening === "seed") this.#showCounts();
    }
    if (!happened.includes(phase)) return;
    if (phase === "detour" || this.element.dataset.phase === "detour") {
      this.#scene.arrange();
      this.#scene.draw();
    }
    this.#showCounts();
    this.#save();
    this.#showState();
    if (!this.#journey.isMoving) this.#hopGuard.start(this.#cards);
  }

  get #found() {
    return new Set([...this.#foundBefore, ...this.#journey.seeds]).size;
  }

  #showCounts() {
    const { body, level } = this.#journey;
    setText(this.#count, String(this.#found));
    this.#progress.style.transform = `scaleX(${body.x / finishX(level)})`;
  }

  /** Shows the card that belongs to this moment, if any, and starts or stops the frames. */
  #showState() {
    const card = this.#card();
    this.#hopGuard.end();
    this.element.dataset.phase = this.#paused ? "paused" : this.#journey.phase;
    this.#cards.replaceChildren(...(card ? [card] : []));
    if (card || this.#journey.toy) guardScreen();
    // A fork's buttons do not take the focus, or a late Space would choose one.
    const focused = (this.#paused && card?.querySelector("button")) || card || this.element;
    focused.focus({ preventScroll: true });

    if (this.#paused) {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    } else if (!this.#frame) {
      this.#clock = new StepClock();
      this.#frame = requestAnimationFrame(this.#tick);
    }
  }

  #card() {
    const game = this.#game;
    const { level, fork, phase } = this.#journey;
    const restart = () => game.showRun(level);
    const home = () => {
      this.#save(false);
      game.showHome();
    };
    if (this.#paused) return pauseCard({ resume: () => this.#setPaused(false), restart, home });
    if (phase === "fork" && fork)
      return forkCard(fork, SEASONS[level.band - 1], (way) => this.#choose(way));
    if (phase !== "finished") return null;
    const following = game.levels[game.levels.indexOf(level) + 1];
    const found = this.#found;
    return finishCard(
      {
        found,
        total: seedTotal(level),
        added: found - this.#foundBefore.size,
        keepsakes: this.#keepsakes,
      },
      { next: following ? () => game.showRun(following) : null, restart, home },
    );
  }
}
