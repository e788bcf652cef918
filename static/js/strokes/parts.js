/** The pieces of interface around a board. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";

/** @param {string} iconName @param {string} label @param {object} behaviour */
function barButton(iconName, label, behaviour) {
  const look = { type: "button", class: "button button--quiet button--icon" };
  return h("button", { ...look, "aria-label": label, title: label, ...behaviour }, icon(iconName));
}

/**
 * @param {{eyebrow: string, title: string}} names
 * @param {{home: () => void, levels?: () => void}} go
 */
export function topBar({ eyebrow, title }, { home, levels }) {
  return h(
    "div",
    { class: "levels-bar" },
    barButton("back", gettext("All games"), { onclick: home }),
    h("div", null, h("p", { class: "eyebrow" }, eyebrow), h("h1", { tabindex: -1 }, title)),
    h(
      "div",
      { class: "levels-bar__end" },
      levels && barButton("grid", gettext("All levels"), { onclick: levels }),
      barButton("settings", gettext("Settings"), { "data-open-settings": true }),
    ),
  );
}

/** @param {string} iconName @param {string} label @param {() => void} onclick @param {string} [key] */
export function toolButton(iconName, label, onclick, key) {
  const attributes = { type: "button", class: "button level-tool", "aria-keyshortcuts": key };
  return h("button", { ...attributes, onclick }, icon(iconName), label);
}

/** @param {{starred: boolean, allSolved: boolean, again: () => void, next: () => void}} options */
export function solvedPanel({ starred, allSolved, again, next }) {
  const title = allSolved ? gettext("Every level solved") : gettext("Solved");
  const detail = starred
    ? gettext("No hints: you earn a star.")
    : gettext("Solve it without a hint to earn a star.");
  const onward = h(
    "button",
    { type: "button", class: "button button--primary button--large", onclick: next },
    allSolved ? gettext("All levels") : gettext("Next level"),
    icon("forward"),
  );
  const element = h(
    "section",
    { class: "level-solved", "aria-label": title },
    h("span", { class: "level-solved__mark" }, icon(starred ? "star-filled" : "check")),
    h("div", null, h("h2", null, title), h("p", { class: "muted small" }, detail)),
    h(
      "button",
      {
        type: "button",
        class: "button button--large",
        "aria-label": gettext("Play again"),
        onclick: again,
      },
      icon("restart"),
    ),
    onward,
  );
  return { element, onward, title, detail };
}
