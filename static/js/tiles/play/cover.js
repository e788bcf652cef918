/** The message shown in place of a covered board. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { part } from "#js/shell/parts.js";
import { statusOf } from "#js/shell/retry.js";

/**
 * @import {Attempt} from "../run/attempt.js"
 * @typedef {{symbol?: string, title: string, text?: string, action?: string}} Message
 *   Without a symbol it shows a spinner.
 */

const TRYING = {
  offline: gettext("No connection. Trying again."),
  busy: gettext("The server is busy. Trying again."),
};

/** @param {Attempt} attempt @returns {Message} */
function explain({ clock, trouble, level, outOfTime }) {
  const trying = trouble ? TRYING[trouble] : "";
  if (outOfTime && trouble) return { symbol: "clock", title: gettext("Time is up"), text: trying };
  if (clock.elsewhere && !clock.claiming) {
    return {
      symbol: "swap",
      title: gettext("Pick up where you left off"),
      text: clock.paused
        ? gettext("This game was paused in another tab or on another device.")
        : gettext("The clock is running in another tab or on another device."),
      action: gettext("Continue here"),
    };
  }
  if (!clock.reasons.size) return { title: gettext("Resuming"), text: trying };
  if (!clock.paused && level.timeLimitMs !== null) {
    return { title: gettext("The clock is still running"), text: trying };
  }
  const action = clock.reasons.has("player") ? gettext("Resume") : undefined;
  return { symbol: "pause", title: gettext("Paused"), text: trying, action };
}

/** @param {unknown} error The refusal that stopped the game. Its moves are kept either way. */
export function recoveryButton(error) {
  const look = "button button--primary button--large";
  if (statusOf(error) !== 401) {
    return h("button", { class: look, onclick: () => location.reload() }, gettext("Reload"));
  }
  const link = part("sign-in");
  const href = `${link.getAttribute("href")}?next=${encodeURIComponent(location.pathname + location.search)}`;
  return h("a", { class: look, href }, link.textContent);
}

export class Cover {
  #element = part("cover");
  #shown = "";
  #page;

  /** @param {import("./page.js").PlayPage} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {Attempt} attempt */
  draw(attempt) {
    this.#element.hidden = !attempt.covered;
    if (!attempt.covered) return;
    this.#show(explain(attempt), () => {
      this.#page.view.focus();
      this.#page.attempt?.clock.claim();
    });
  }

  /** @param {unknown} error Why the tiles or the run have not loaded yet. */
  showWait(error) {
    const text = statusOf(error) ? /** @type {Error} */ (error).message : TRYING.offline;
    this.#show({ title: gettext("Loading the picture"), text });
  }

  /** @param {Error} error */
  showError(error) {
    this.#shown = "";
    this.#show({ symbol: "alert", title: gettext("The game cannot go on"), text: error.message });
    this.#element.firstElementChild?.appendChild(recoveryButton(error)).focus();
  }

  /** @type {(message: Message, onclick?: () => void) => void} */
  #show(message, onclick) {
    const { symbol, title, text, action } = message;
    this.#element.hidden = false;
    if (this.#shown === JSON.stringify(message)) return;
    this.#shown = JSON.stringify(message);
    this.#element.replaceChildren(
      h(
        "div",
        { class: symbol ? "empty" : "empty play-wait" },
        symbol ? icon(symbol) : h("span", { class: "spinner" }),
        h("h2", null, title),
        text && h("p", null, text),
        action && h("button", { class: "button button--primary button--large", onclick }, action),
      ),
    );
  }
}
