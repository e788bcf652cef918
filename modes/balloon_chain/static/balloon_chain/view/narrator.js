/** Tells a screen reader what the eye gets from the pile. */
import { announce } from "#js/shell/announce.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { findChains, touching } from "../rules/chains.js";
import { forecast } from "../rules/moves.js";
import { waysOn } from "./ways.js";
import { balloonName, chainText, figure, wayText } from "./words.js";

/** @import {Balloon, Game} from "../rules/game.js" */

/** @param {Game} game @param {Balloon} balloon */
export function tellCursor(game, balloon) {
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
export function tellChain(game, byKeyboard) {
  const parts = [chainText(game.chain)];
  const points = forecast(game)?.points;
  if (points) {
    const worth = ngettext("Worth %(points)s point.", "Worth %(points)s points.", points);
    parts.push(format(worth, { points: figure(points) }));
  }
  for (const [arrow, to] of byKeyboard ? waysOn(game) : []) {
    parts.push(wayText(arrow, game.chain.includes(to) ? gettext("undo") : balloonName(game, to)));
  }
  announce(parts.join(" "));
}
