/** Announces the cursor and the chain to screen readers. */
import { announce } from "#js/shell/announce.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { findChains, touching } from "../rules/chains.js";
import { forecast } from "../rules/moves.js";
import { arrowTargets } from "./arrows.js";
import { arrowText, balloonName, chainText, formatNumber } from "./texts.js";

/** @import {Balloon, Game} from "../rules/game.js" */

/** @param {Game} game @param {Balloon} balloon */
export function announceCursor(game, balloon) {
  const neighbours = game.balloons
    .filter((other) => other !== balloon && touching(balloon, other))
    .map((other) => balloonName(game, other))
    .join(", ");
  const names = { balloon: balloonName(game, balloon), neighbours };
  const starts = findChains(game.balloons).some(([first]) => first === balloon);
  const text = starts
    ? gettext("%(balloon)s, starts a chain. Touches %(neighbours)s.")
    : gettext("%(balloon)s. Touches %(neighbours)s.");
  announce(neighbours ? format(text, names) : names.balloon);
}

/** @param {Game} game @param {boolean} byKeyboard */
export function announceChain(game, byKeyboard) {
  const parts = [chainText(game.chain)];
  const points = forecast(game)?.points;
  if (points) {
    const worth = ngettext("Worth %(points)s point.", "Worth %(points)s points.", points);
    parts.push(format(worth, { points: formatNumber(points) }));
  }
  for (const [arrow, to] of byKeyboard ? arrowTargets(game) : []) {
    parts.push(arrowText(arrow, game.chain.includes(to) ? gettext("undo") : balloonName(game, to)));
  }
  announce(parts.join(" "));
}
