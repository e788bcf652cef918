/** The score, the relay and their records. */
import { h, icon } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { relayTimeLeft } from "../rules/game.js";
import { TUNING } from "../rules/tuning.js";
import { animateIfAllowed } from "./effects.js";
import { formatNumber, multiplierText } from "./texts.js";

/** @param {HTMLElement} element @param {string} text @returns {boolean} Whether it changed. */
function write(element, text) {
  if (element.textContent === text) return false;
  element.textContent = text;
  return true;
}

/** @param {string} name @param {string} label @param {...HTMLElement} lines */
function column(name, label, ...lines) {
  return h("div", { class: name }, h("span", { class: "bc-label" }, label), lines);
}

export class Scoreboard {
  #score = h("strong", { class: "bc-figure" });
  #bestScore = h("span", { class: "bc-best" });
  #multiplier = h("strong", { class: "bc-figure" });
  #bestRelay = h("span", { class: "bc-best" });
  #time = h("i");
  #pips = Array.from({ length: TUNING.stepsPerRainbow - 1 }, () => h("i"));
  #shown = "";
  element = h(
    "div",
    { class: "bc-scoreboard number" },
    column("bc-score", gettext("Score"), this.#score, this.#bestScore),
    h(
      "div",
      { class: "bc-meter", "aria-hidden": true },
      h("span", { class: "bc-pips" }, this.#pips, icon("star-filled")),
      h("span", { class: "bc-time" }, this.#time),
    ),
    column("bc-relay", gettext("Relay"), this.#multiplier, this.#bestRelay),
  );

  /** @param {import("../rules/game.js").Game} game @param {import("../rules/saves.js").Save} save */
  draw(game, { bestScore, bestRelay }) {
    const { score, relay } = game;
    this.#time.style.scale = `${relayTimeLeft(game).toFixed(3)} 1`;
    const values = String([score, relay, bestScore, bestRelay]);
    if (values === this.#shown) return;

    const bump = { scale: [1.22, 1] };
    if (write(this.#score, formatNumber(score)) && this.#shown)
      animateIfAllowed(this.#score, bump, 300);
    if (write(this.#multiplier, multiplierText(relay)) && relay > 0) {
      animateIfAllowed(this.#multiplier, bump, 300);
    }
    write(this.#bestScore, format(gettext("Best %(score)s"), { score: formatNumber(bestScore) }));
    write(
      this.#bestRelay,
      format(gettext("Longest %(steps)s"), { steps: formatNumber(bestRelay) }),
    );
    const lit = relay === 0 ? 0 : ((relay - 1) % TUNING.stepsPerRainbow) + 1;
    for (const [index, pip] of this.#pips.entries()) pip.classList.toggle("bc-lit", index < lit);
    this.element.classList.toggle("bc-relaying", relay > 0);
    this.element.classList.toggle("bc-rainbow-earned", lit === TUNING.stepsPerRainbow);
    this.#shown = values;
  }
}
