/** One game on the page: passes input to the rules, then draws, sounds and saves the results. */
import { attachInput } from "#js/input/input.js";
import { announce } from "#js/shell/announce.js";
import { gettext } from "#js/shell/i18n.js";
import { numbersOf } from "../rules/chains.js";
import { isIdle, isSettled, stepGame } from "../rules/game.js";
import { dropChain, forecast, playChain } from "../rules/moves.js";
import { packGame } from "../rules/saves.js";
import { announceChain, announceCursor } from "./announcements.js";
import { Drawing } from "./drawing.js";
import { Effects } from "./effects.js";
import { hintChain, lessonsIn, nextLesson } from "./lessons.js";
import { Scoreboard } from "./scoreboard.js";
import { chainText, playedText, refusalText } from "./texts.js";
import { createTicker } from "./ticker.js";
import { lessonText, Tips } from "./tips.js";
import { Trough } from "./trough.js";

/**
 * @import {Balloon, Game, GameEvent} from "../rules/game.js"
 * @import {Refusal} from "../rules/moves.js"
 * @import {Save} from "../rules/saves.js"
 *
 * @typedef {object} Services
 * @property {Save} save Updated in place.
 * @property {() => void} store
 * @property {typeof import("#js/shell/sound.js").playSound} sound
 * @property {typeof import("#js/shell/vibration.js").vibrate} vibrate
 */

export class Session {
  trough = new Trough();
  scoreboard = new Scoreboard();
  tips = new Tips();
  #effects = new Effects(this.trough);
  #ended = new AbortController();
  /** @type {Balloon[]} The chain that a lesson or a hint points out. */
  #guide = [];
  /** @type {import("./lessons.js").Lesson | "hint" | null} */
  #lesson = null;
  /** Set only by play. If opening a game set it, that game would replace another device's. */
  #playedAtMs;
  #beatBest;
  #game;
  #services;
  #drawing;
  #input;
  #wake;

  /** @param {Game} game @param {Services} services */
  constructor(game, services) {
    this.#game = game;
    this.#services = services;
    this.#playedAtMs = services.save.game?.playedAtMs ?? 0;
    this.#beatBest = game.score >= services.save.bestScore;
    const work = {
      step: () => {
        for (const event of stepGame(game)) this.#handle(event);
      },
      draw: (/** @type {number} */ ahead) => this.#draw(ahead),
      isIdle: () => isIdle(game),
    };
    this.#wake = createTicker(work, this.#ended.signal);
    this.#drawing = new Drawing(game, {
      drew: (balloon, result) => this.#drew(balloon, result),
      letGo: () => this.#letGo(),
      tapped: () => this.#tapped(),
      dropped: () => this.#dropped(),
      cursorMoved: () => this.#cursorMoved(),
      changed: this.#wake,
    });
    const { element } = this.trough;
    this.#input = attachInput(element, this.#drawing.gestures);
    const onFocus = () => element.matches(":focus-visible") && this.#cursorMoved();
    element.addEventListener("focus", onFocus, { signal: this.#ended.signal });
    if (services.save.learned.length > 0) this.tips.remind();
    else this.tips.say(lessonText("same"), [1, 1, 1]);
    this.#draw(0);
    this.#wake();
  }

  get score() {
    return this.#game.score;
  }

  hint() {
    this.#input.cancel();
    dropChain(this.#game);
    this.#services.sound("hint");
    this.trough.element.focus();
    this.#showHint();
  }

  #showHint() {
    const chain = hintChain(this.#game);
    this.#lesson = "hint";
    this.#pointOut(chain);
    if (chain.length === 0) return;
    this.tips.say(gettext("Try this chain."), numbersOf(chain));
    announce(`${gettext("The cursor is at the start of a chain.")} ${chainText(chain)}`);
  }

  /** Saves this game as the one played last. */
  keep() {
    this.#playedAtMs = Math.max(Date.now(), (this.#services.save.game?.playedAtMs ?? 0) + 1);
    this.#store();
  }

  end() {
    this.#input.detach();
    this.#ended.abort();
    for (const { element } of [this.trough, this.scoreboard, this.tips]) {
      for (const animation of element.getAnimations({ subtree: true })) animation.cancel();
    }
  }

  /** @param {number} ahead */
  #draw(ahead) {
    const game = this.#game;
    const settled = isSettled(game);
    const scene = { drawing: this.#drawing, guide: this.#guide, ahead: settled ? 0 : ahead };
    this.trough.draw(game, scene);
    this.trough.element.toggleAttribute("data-settled", settled);
    this.scoreboard.draw(game, this.#services.save);
  }

  /** @param {GameEvent} event */
  #handle(event) {
    if (event.type === "landed") {
      this.#effects.squash(event.balloon);
      this.#services.sound("tap");
    } else if (event.type === "settled") {
      this.#store();
      this.#teach();
    } else if (event.type === "rescued") {
      for (const balloon of event.balloons) this.#effects.appear(balloon);
      this.#services.sound("hint");
      this.#store();
      this.#teach();
      this.#tip(gettext("No chains were left, so the pile has a new one."));
    } else if (event.type === "faded") {
      if (event.relay > 0) announce(gettext("The relay is over."));
      if (this.#lesson === "relay") this.#pointOut([]);
    }
  }

  #teach() {
    // A hint asked for while the pile moved is given again, now that the pile is still.
    if (this.#lesson === "hint") return this.#showHint();
    const next = nextLesson(this.#game, this.#services.save.learned);
    if (next && next.lesson !== this.#lesson) announce(lessonText(next.lesson));
    this.#lesson = next?.lesson ?? null;
    // Only the basic lessons show the hand icon: later it would distract from a relay.
    const pointing = next && ["same", "run", "relay"].includes(next.lesson);
    this.#pointOut(pointing ? next.chain : []);
    if (next) this.tips.say(lessonText(next.lesson), numbersOf(next.chain));
    else this.tips.remind();
  }

  /** @param {Balloon[]} chain */
  #pointOut(chain) {
    const drawing = this.#game.chain.length > 0;
    this.#guide = chain;
    this.#effects.trace(drawing ? [] : chain);
    if (chain.length > 0 && !drawing) this.#drawing.cursor = chain[0];
    this.#wake();
  }

  /** @param {string} text */
  #tip(text) {
    this.tips.say(text);
    announce(text);
  }

  /** @param {Balloon} balloon @param {"linked" | "unlinked" | Refusal} result */
  #drew(balloon, result) {
    const { sound, vibrate } = this.#services;
    const size = this.#game.chain.length;
    this.#wake();
    if (result === "linked" || result === "unlinked") {
      this.#effects.trace([]);
      this.#effects.squash(balloon);
      const ready = forecast(this.#game) !== null;
      sound(result === "unlinked" ? "undo" : ready ? "checkpoint" : "step", { size });
      vibrate(ready ? "drop" : "tap");
      announceChain(this.#game, this.#drawing.byKeyboard);
    } else if (this.#drawing.byKeyboard || !forecast(this.#game)) {
      // Dragging past the end of a valid chain gives no warning.
      this.#effects.shake(balloon);
      this.#tip(refusalText(result));
    }
  }

  #tapped() {
    if (forecast(this.#game)) this.#tip(gettext("Tap the last balloon again to play the chain."));
  }

  #dropped() {
    announce(gettext("Chain dropped."));
    this.#lesson = null;
    if (isSettled(this.#game)) this.#teach();
    else this.#pointOut([]);
  }

  #cursorMoved() {
    const { cursor } = this.#drawing;
    this.#drawing.byKeyboard = true;
    if (cursor) announceCursor(this.#game, cursor);
    this.#wake();
  }

  #letGo() {
    const game = this.#game;
    const { save, sound, vibrate } = this.#services;
    const drawn = game.chain.length;
    const played = playChain(game);
    if (!played) {
      sound("undo");
      if (drawn > 1) this.#tip(refusalText("tooShort"));
      return this.#pointOut(this.#guide);
    }
    if (this.#lesson === "hint") {
      this.#lesson = null;
      this.tips.remind();
    }
    this.#pointOut([]);
    this.#effects.play(played);
    sound("pop", { size: played.relay + 1 });
    sound(played.merged ? "merge" : "whoosh", { size: drawn + played.relay });
    vibrate(played.merged ? "merge" : "clear");
    announce(playedText(played, game.score));
    if (played.earnedRainbow) {
      sound("reward");
      this.tips.say(gettext("You earned a rainbow!"));
    }
    if (!this.#beatBest && game.score > save.bestScore) {
      this.#beatBest = true;
      sound("achievement");
      this.#tip(gettext("A new best score!"));
    }
    save.bestScore = Math.max(save.bestScore, game.score);
    save.bestRelay = Math.max(save.bestRelay, game.relay);
    const shown = lessonsIn(played.chain, played.relay > 0);
    save.learned = [...new Set([...save.learned, ...shown])].sort();
    this.keep();
  }

  #store() {
    this.#services.save.game = packGame(this.#game, this.#playedAtMs);
    this.#services.store();
  }
}
