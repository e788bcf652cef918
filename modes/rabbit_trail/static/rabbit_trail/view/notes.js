/** Chooses the note shown over a run. Notes are timed in steps, so a pause keeps one on screen. */
import { announce } from "#js/shell/announce.js";
import { h } from "#js/shell/dom.js";
import { gettext, pgettext } from "#js/shell/i18n.js";
import { PLACE_OF } from "../rules/clues.js";
import { SEASONS, segmentsOf } from "../rules/course.js";
import { STEPS_PER_SECOND } from "../rules/physics.js";
import { CLUE_TEXTS, describeFork } from "../texts/clues.js";
import { GROUND_TIPS, KEEPSAKE_NAMES, PLACE_NAMES, TOY_TIPS } from "../texts/names.js";
import { meaningNote, note } from "./cards.js";
import { keepsakeEmblem } from "./parts.js";

/** @import {Happening, Journey} from "../rules/journey.js" */

export class Notes {
  element = h("div", { class: "rt-notes" });
  #until = 0;
  #detoured = false;
  #journey;
  #skipToy;
  /** The first segment of each kind of ground that is still to be explained. */
  #lessons;

  /** @param {Journey} journey @param {{teach: boolean, skipToy: () => void}} options */
  constructor(journey, { teach, skipToy }) {
    this.#journey = journey;
    this.#skipToy = skipToy;
    const ahead = segmentsOf(journey.level).filter(({ from }) => from >= journey.body.x);
    const isFirst = (/** @type {typeof ahead[0]} */ segment) =>
      segment === ahead.find(({ kind }) => kind === segment.kind);
    this.#lessons = teach ? ahead.filter((each) => GROUND_TIPS[each.kind] && isFirst(each)) : [];
  }

  /** @param {HTMLElement} content @param {number} seconds */
  #show(content, seconds) {
    this.element.replaceChildren(content);
    this.#until = this.#journey.steps + seconds * STEPS_PER_SECOND;
    announce(content.querySelector("p")?.textContent ?? "");
  }

  #hide() {
    this.element.replaceChildren();
    this.#until = 0;
  }

  step() {
    const { steps, body } = this.#journey;
    if (this.#until && steps >= this.#until) this.#hide();
    if (!this.#lessons.length || body.x < this.#lessons[0].from) return;
    const { kind, to } = this.#lessons[0];
    // A tip waits for any other note, and is dropped if its ground has nearly gone by.
    if (body.x > to - 600) this.#lessons.shift();
    else if (!this.#until) {
      this.#lessons.shift();
      this.#show(note({ text: GROUND_TIPS[kind] }), 3.6);
    }
  }

  /** @param {Happening} happening */
  react(happening) {
    const { fork, toy, level, keepsake } = this.#journey;
    if (["running", "fork", "finished"].includes(happening)) this.#hide();
    if (happening === "toy" && toy) {
      const action = h(
        "button",
        { class: "button", onclick: this.#skipToy },
        pgettext("trail", "Skip"),
      );
      this.#show(note({ text: TOY_TIPS[toy.kind], action }), Infinity);
    }
    if (!fork) return;
    if (happening === "fork") {
      announce(`${CLUE_TEXTS[fork.clue].observation} ${describeFork(fork)}`);
    } else if (happening === "detour" && keepsake) {
      this.#detoured = true;
      const title = PLACE_NAMES[PLACE_OF[keepsake]];
      this.#show(note({ title, text: gettext("A little detour! What is hiding here?") }), Infinity);
    } else if (happening === "keepsake" && keepsake) {
      const [title, picture] = [KEEPSAKE_NAMES[keepsake], keepsakeEmblem(keepsake)];
      this.#show(note({ title, text: gettext("A keepsake for your album!"), picture }), Infinity);
    } else if (happening === "reward") {
      this.#show(
        meaningNote(fork, SEASONS[level.band - 1], this.#detoured),
        this.#detoured ? 10 : 4,
      );
      this.#detoured = false;
    }
  }
}
