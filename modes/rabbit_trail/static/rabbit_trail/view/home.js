/** The meadow, with the choice of level. */
import { h, icon } from "#js/shell/dom.js";
import { format, gettext, ngettext, pgettext } from "#js/shell/i18n.js";
import { painted } from "../art/brush.js";
import { paintMeadow } from "../art/meadow.js";
import { blossom, leaf } from "../art/plants.js";
import { fallingThing } from "../art/toys.js";
import { SEASONS, seedTotal } from "../rules/course.js";
import { flowersGrown } from "../rules/meadow.js";
import { seedCount, seedsFound } from "../rules/saves.js";
import { LEVEL_NAMES, SEASON_NAMES } from "../texts/names.js";
import {
  bigButton,
  drawToFit,
  emblem,
  iconButton,
  pixelRatio,
  seedEmblem,
  seedsText,
  settingsButton,
} from "./parts.js";

/**
 * @import {Level} from "../rules/course.js"
 * @import {Game, Screen} from "./game.js"
 */

/** @type {Record<string, (brush: import("../art/brush.js").Brush) => void>} */
const SEASON_SIGNS = {
  spring: (b) => blossom(b, "rose"),
  summer(b) {
    b.around(8, () => b.line("orange", 2, "M0-10v-3"));
    b.oval("gold", 0, 0, 7);
  },
  autumn: (b) => b.put({ angle: -0.7 }, () => leaf(b, "fleck")),
  winter: fallingThing,
};

/** @param {number} seeds */
function meadowText(seeds) {
  const count = flowersGrown(seeds);
  if (!count) return gettext("Collect seeds, and flowers will grow here.");
  return format(
    ngettext(
      "Your seeds have grown %(count)s flower.",
      "Your seeds have grown %(count)s flowers.",
      count,
    ),
    { count },
  );
}

/**
 * The level in progress, or else the first that is unfinished, or else one that still has seeds.
 * @param {import("../rules/saves.js").Save} save
 * @param {Level[]} levels
 */
function levelToPlay(save, levels) {
  return (
    levels.find(({ id }) => id === save.place?.level) ??
    levels.find(({ id }) => !save.finished.includes(id)) ??
    levels.find((level) => seedsFound(save, level.id).size < seedTotal(level)) ??
    levels[0]
  );
}

/** @param {Game} game @param {AbortSignal} closed @returns {Screen} */
export function homeScreen(game, closed) {
  const save = game.save();
  const seeds = seedCount(save);
  const suggested = levelToPlay(save, game.levels);
  /** @param {Level} level */
  const play = (level) => game.showRun(level, { resume: true });

  /** @param {Level} level */
  function levelButton(level) {
    const number = game.levels.indexOf(level) + 1;
    const [found, total] = [seedsFound(save, level.id).size, seedTotal(level)];
    const finished = save.finished.includes(level.id);
    const facts = [number, LEVEL_NAMES[level.name], seedsText(found, total)];
    const label = [...facts, ...(finished ? [pgettext("trail", "finished")] : [])].join(", ");
    const button = h(
      "button",
      {
        class: "rt-level",
        "aria-label": label,
        title: label,
        "aria-current": level === suggested,
        onclick: () => play(level),
      },
      h("span", {}, number),
      finished && icon(found === total ? "star-filled" : "check"),
    );
    button.style.setProperty("--rt-share", String(found / total));
    return button;
  }

  const levels = h("div", { class: "rt-levels" });
  const tabs = SEASONS.map((season, index) =>
    h(
      "button",
      { class: "rt-tab", onclick: () => showBand(index + 1) },
      emblem(30, SEASON_SIGNS[season], season),
      SEASON_NAMES[season],
    ),
  );
  /** @param {number} band */
  function showBand(band) {
    for (const [index, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(index + 1 === band));
    levels.replaceChildren(...game.levels.filter((level) => level.band === band).map(levelButton));
  }
  showBand(suggested.band);

  const meadow = h("div", {
    class: "rt-meadow",
    role: "img",
    "aria-label": gettext("Rabbit's meadow"),
  });
  const playButton = bigButton("play", LEVEL_NAMES[suggested.name], () => play(suggested), true);
  const element = h(
    "div",
    { class: "rt-screen rt-home" },
    meadow,
    h(
      "div",
      { class: "rt-bar" },
      iconButton("back", gettext("All games"), { onclick: game.ctx.goHome }),
      h("h1", {}, gettext("Rabbit Trail")),
      settingsButton(),
    ),
    h(
      "div",
      { class: "rt-menu" },
      h(
        "p",
        { class: "rt-growth" },
        h("strong", { class: "rt-count" }, seedEmblem(), seeds),
        meadowText(seeds),
      ),
      h(
        "div",
        { class: "rt-tabs", role: "group", "aria-label": pgettext("trail", "Seasons") },
        tabs,
      ),
      levels,
      h(
        "div",
        { class: "rt-actions" },
        bigButton("leaf", pgettext("trail", "Album"), game.showAlbum),
        playButton,
      ),
    ),
  );

  /** New flowers fade in over the meadow as it was. @param {number} width @param {number} height */
  function paint(width, height) {
    const zoom = Math.min(width / 440, height / 520);
    const size = { width: width / zoom, height: height / zoom };
    const counts = new Set([game.seedsShown ?? seeds, seeds]);
    const sheet = { ...size, scene: "spring", scale: zoom * pixelRatio() };
    meadow.replaceChildren(
      ...[...counts].map((count) =>
        painted(sheet, (b) => paintMeadow(b, { ...size, seeds: count })),
      ),
    );
    game.seedsShown = seeds;
  }

  return {
    element,
    start() {
      drawToFit(meadow, paint, closed);
      playButton.focus({ preventScroll: true });
    },
  };
}
