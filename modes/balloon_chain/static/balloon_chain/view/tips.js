/** The line under the trough: a lesson, a tip, or else the example chains. */
import { h } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { recipe } from "./art.js";
import { animateIfAllowed } from "./effects.js";

/** @param {import("./lessons.js").Lesson} lesson */
export function lessonText(lesson) {
  return {
    same: gettext("Draw through three or more touching balloons of one number."),
    run: gettext("Now count up: the run 1, 2, 3 makes a 4."),
    relay: gettext("Be quick: use a glowing balloon to multiply your score."),
    fullRun: gettext("The run 1, 2, 3, 4 flies away for the top score."),
    rainbow: gettext("A rainbow stands for any number and doubles the score."),
  }[lesson];
}

export class Tips {
  element = h("div", { class: "bc-tips" });
  /** @type {string | null} */
  #shown = null;

  /** @param {string} text @param {number[]} [numbers] A chain to draw beside the text. */
  say(text, numbers) {
    this.#show(
      `${text}${numbers}`,
      h("p", { class: "bc-lesson" }, numbers && recipe(numbers), text),
    );
  }

  remind() {
    const recipes = [recipe([1, 1, 1]), recipe([1, 2, 3]), recipe([1, 2, 3, 4])];
    this.#show("", h("div", { class: "bc-reminder" }, recipes));
  }

  /** @param {string} key @param {HTMLElement} content */
  #show(key, content) {
    if (key === this.#shown) return;
    this.#shown = key;
    this.element.replaceChildren(content);
    animateIfAllowed(content, { translate: ["0 6px", "0 0"] }, 220);
  }
}
