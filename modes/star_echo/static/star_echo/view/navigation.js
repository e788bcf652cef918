/** The bar at the top and the tabs. A screen's button appears once its system has opened. */

import { h } from "#js/shell/dom.js";
import { gettext, pgettext } from "#js/shell/i18n.js";
import { canAscend } from "../rules/ascension.js";
import { finishedOn, unclaimed } from "../rules/beacon.js";
import { EXPEDITIONS } from "../rules/data.js";
import { energyOf } from "../rules/expeditions.js";
import { nextTech, techStatus } from "../rules/research.js";
import { isOpen, todayOf } from "../rules/state.js";
import { SCREENS } from "../texts/names.js";
import { showHelp } from "./dialogs.js";
import { box, button, iconButton, span, symbol } from "./parts.js";

/**
 * @import {Game} from "../rules/state.js"
 * @import {App} from "./page.js"
 * @import {Part} from "./patch.js"
 */

const IN_THE_BAR = ["beacon", "records"];
const TABS = Object.keys(SCREENS).filter((screen) => !IN_THE_BAR.includes(screen));

/** @type {Record<string, (game: Game) => unknown>} Whether something waits on a screen. */
const WAITING = {
  tech: (game) => techStatus(game, nextTech(game) ?? game.run.techs[0]) === "ready",
  explore: (game) => energyOf(game) === EXPEDITIONS.energy.most,
  stars: (game) => game.offer || canAscend(game),
  beacon: (game) => unclaimed(game) || !(game.beacon.lit || finishedOn(game, todayOf(game))),
};

/** @type {(app: App, screen: string, current: string, goal: string) => Record<string, unknown>} */
const stateOf = ({ game }, screen, current, goal) => ({
  "aria-current": screen === current ? "page" : null,
  "data-waiting": screen !== current && Boolean(screen === goal || WAITING[screen]?.(game)),
  hidden: !isOpen(game, screen),
});

/** @type {(app: App, current: string, goal: string) => Part[]} */
export const tabs = (app, current, goal) =>
  TABS.map((screen) => {
    const state = stateOf(app, screen, current, goal);
    const [name, icon] = SCREENS[screen];
    return {
      facts: Object.values(state),
      build: () =>
        button({ class: "se-tab", ...state }, () => app.show(screen), symbol(icon), span("", name)),
    };
  });

/** @type {(app: App, current: string, goal: string) => Part} */
export function bar(app, current, goal) {
  const states = IN_THE_BAR.map((screen) => stateOf(app, screen, current, goal));
  const build = () =>
    box(
      "se-bar__row",
      iconButton("shell:back", gettext("All games"), {}, () => app.ctx.goHome()),
      h("h1", null, pgettext("Star Echo", "Star Echo")),
      IN_THE_BAR.map((screen, index) =>
        iconButton(SCREENS[screen][1], SCREENS[screen][0], states[index], () => app.show(screen)),
      ),
      iconButton("shell:help", gettext("How to play"), {}, () => showHelp(app)),
      iconButton("shell:settings", gettext("Settings"), { "data-open-settings": true }, () => {}),
    );
  return { facts: states.flatMap(Object.values), build };
}
