/** How to play, and the question before a new game. */
import { openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { RAINBOW } from "../rules/chains.js";
import { TUNING } from "../rules/tuning.js";
import { recipe } from "./art.js";
import { lessonText } from "./tips.js";

export function keysText() {
  return gettext(
    "Arrow keys move. Space starts a chain, the arrows extend it, and Space plays it. Escape drops it. H shows a hint.",
  );
}

/**
 * Opens a dialog that closes when the game does. The last label is the main action.
 * @param {{title: string, body: HTMLElement[], labels: string[], signal: AbortSignal}} options
 * @returns {Promise<boolean>} Whether the main action was chosen.
 */
async function ask({ title, body, labels, signal }) {
  const actions = labels.map((label, index) => {
    const main = index === labels.length - 1;
    const onclick = () => dialog.close(main ? "yes" : "");
    return h("button", { class: main ? "button button--primary" : "button", onclick }, label);
  });
  const dialog = openDialog({ title, body, actions, className: "bc-dialog" });
  const close = () => dialog.close();
  signal.addEventListener("abort", close);
  const answer = await dialog.closed;
  signal.removeEventListener("abort", close);
  return answer === "yes";
}

/** @param {AbortSignal} signal */
export function showRules(signal) {
  /** @param {number[]} numbers @param {string} text */
  const rule = (numbers, text) => h("li", null, recipe(numbers), text);
  const relay = format(
    gettext(
      "New balloons glow for %(seconds)s seconds. Use one in each chain to keep a relay going: the multiplier climbs to ×%(top)s, and every %(steps)s steps earn a rainbow.",
    ),
    { seconds: TUNING.relayWindow, top: TUNING.topMultiplier, steps: TUNING.stepsPerRainbow },
  );
  const rules = h(
    "ul",
    // Focus the list, or a short screen would open scrolled down to the button.
    { class: "bc-rules", tabindex: -1, autofocus: true },
    rule([2, 2, 2], lessonText("same")),
    rule([4, 4, 4], gettext("Chains of 4s fly away.")),
    rule([1, 2, 3], gettext("The run 1, 2, 3 makes a 4. Runs always start at 1.")),
    rule([1, 2, 3, 4], lessonText("fullRun")),
    rule([3, RAINBOW, 3], lessonText("rainbow")),
  );
  const body = [rules, h("p", null, relay), h("p", { class: "bc-keys" }, keysText())];
  return ask({ title: gettext("How to play"), body, labels: [gettext("Got it")], signal });
}

/** @param {AbortSignal} signal */
export function confirmNewGame(signal) {
  return ask({
    title: gettext("Start a new game?"),
    body: [h("p", null, gettext("Your score goes back to 0. Your records stay."))],
    labels: [gettext("Keep playing"), gettext("New game")],
    signal,
  });
}
