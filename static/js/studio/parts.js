/** Small pieces that the studio's panels and dialogs are built from. */

import { h, icon } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";

let fieldCount = 0;

/** @param {import("./store.js").Level} level */
export function levelName(level) {
  return level.title || format(gettext("Level %(position)s"), { position: level.position });
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {string} [look] Further classes.
 */
export function button(symbol, label, onclick, look = "") {
  return h("button", { type: "button", class: `button ${look}`, onclick }, icon(symbol), label);
}

/**
 * Wraps a button's action so that a press is ignored while the last one is still being handled.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} action
 */
export function oneAtATime(control, action) {
  return async () => {
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} [help]
 */
export function field(label, input, help) {
  input.id = `studio-field-${++fieldCount}`;
  input.setAttribute("aria-describedby", `${input.id}-help ${input.id}-error`);
  return h(
    "div",
    { class: "field" },
    h("label", { for: input.id }, label),
    input,
    h("p", { class: "field__help", id: `${input.id}-help` }, help),
    h("p", { class: "field__error", id: `${input.id}-error`, role: "alert" }),
  );
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function segmented(label, choices, chosen, onChoose) {
  const name = `studio-choice-${++fieldCount}`;
  const options = choices.map(([value, text]) => {
    const onchange = () => onChoose(value);
    const input = h("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return h("label", null, input, text);
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, options);
}

/**
 * @param {string} symbol
 * @param {string} look A `notice--` class, or "".
 * @param {...import("#js/shell/dom.js").Child} content
 */
export function notice(symbol, look, ...content) {
  return h("div", { class: `notice ${look}` }, icon(symbol), h("div", null, content));
}
