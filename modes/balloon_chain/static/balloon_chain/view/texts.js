/** Balloons, chains and scores in words, for the page and for screen readers. */
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { RAINBOW } from "../rules/chains.js";
import { glowLeft } from "../rules/game.js";
import { multiplierOf } from "../rules/moves.js";

/**
 * @import {Balloon, Game} from "../rules/game.js"
 * @import {Played, Refusal} from "../rules/moves.js"
 */

/** @param {number} value */
export function formatNumber(value) {
  return value.toLocaleString(document.documentElement.lang || undefined);
}

/** @param {number} relay */
export function multiplierText(relay) {
  return `×${formatNumber(multiplierOf(relay))}`;
}

/** @param {number} number */
export function numberName(number) {
  return number === RAINBOW ? gettext("rainbow") : String(number);
}

/** @param {Game} game @param {Balloon} balloon */
export function balloonName(game, balloon) {
  const number = numberName(balloon.number);
  return glowLeft(game, balloon) > 0 ? format(gettext("glowing %(number)s"), { number }) : number;
}

/** @param {Balloon[]} chain */
export function chainText(chain) {
  const numbers = chain.map(({ number }) => numberName(number)).join(", ");
  return format(gettext("Chain: %(numbers)s."), { numbers });
}

/** @param {string} arrow @param {string} balloon */
export function arrowText(arrow, balloon) {
  /** @type {Record<string, string>} */
  const texts = {
    left: gettext("Left: %(balloon)s."),
    right: gettext("Right: %(balloon)s."),
    up: gettext("Up: %(balloon)s."),
    down: gettext("Down: %(balloon)s."),
  };
  return format(texts[arrow], { balloon });
}

/** @param {Refusal | "tooShort"} refusal */
export function refusalText(refusal) {
  return {
    apart: gettext("Those two balloons are not touching."),
    secondRainbow: gettext("A chain holds only one rainbow."),
    wrongNumber: gettext("Stay on one number, or count up from 1."),
    tooShort: gettext("A chain needs at least three balloons."),
  }[refusal];
}

/** @param {Played} played @param {number} score */
export function playedText({ becomes, points, relay, earnedRainbow }, score) {
  const parts = [
    becomes === null
      ? gettext("The chain flew away.")
      : format(gettext("Merged into a %(number)s."), { number: becomes }),
    format(ngettext("%(points)s point.", "%(points)s points.", points), {
      points: formatNumber(points),
    }),
  ];
  if (relay > 0) {
    parts.push(format(gettext("Relay %(multiplier)s."), { multiplier: multiplierText(relay) }));
  }
  if (earnedRainbow) parts.push(gettext("You earned a rainbow!"));
  parts.push(format(gettext("Score: %(score)s."), { score: formatNumber(score) }));
  return parts.join(" ");
}
