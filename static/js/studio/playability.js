/** Shows a picture as it will be cut, with the tiles that look alike. */

import { h } from "#js/shell/dom.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { notice, segmented } from "./parts.js";

/** @typedef {import("./store.js").Level} Level */

/** @param {Level} level */
export function firstGridWithLookAlikes({ grids }) {
  return Object.keys(grids).find((grid) => grids[grid]?.lookAlikes.length);
}

/**
 * @param {Level} level
 * @param {string} chosen
 * @param {(grid: string) => void} onChoose
 */
export function gridChoice(level, chosen, onChoose) {
  /** @type {[string, string][]} */
  const choices = Object.keys(level.grids).map((grid) => [grid, `${grid}×${grid}`]);
  return segmented(gettext("Grid"), choices, chosen, onChoose);
}

/**
 * @param {HTMLElement} overlay An element of class `tile-lines`.
 * @param {number} grid
 * @param {number[]} [marked]
 */
export function drawTiles(overlay, grid, marked = []) {
  overlay.style.setProperty("--grid", `${grid}`);
  const tiles = Array.from({ length: grid * grid }, (_, piece) =>
    h("span", { "data-alike": marked.includes(piece) }),
  );
  overlay.replaceChildren(...tiles);
}

/** @param {Level} level A level that has a picture. */
export function playabilityCheck(level) {
  const lines = h("div", { class: "tile-lines" });
  const picture = h("img", { src: level.pictureUrl, alt: level.altText, draggable: "false" });
  const board = h("div", { class: "playability__board" }, picture, lines);
  board.style.setProperty("--ratio", `calc(${level.aspect.replace(":", " / ")})`);
  const verdict = h("div", { role: "status" });

  /** @param {string} grid */
  const show = (grid) => {
    const alike = level.grids[grid]?.lookAlikes ?? [];
    drawTiles(lines, Number(grid), alike);
    const warning = ngettext(
      "%(count)s tile looks like another. Players see a small mark on it; a tighter crop may help.",
      "%(count)s tiles look alike. Players see a small mark on them; a tighter crop may help.",
      alike.length,
    );
    verdict.replaceChildren(
      alike.length
        ? notice("info", "notice--amber", format(warning, { count: alike.length }))
        : notice("check-circle", "notice--success", gettext("Every tile is distinct.")),
    );
  };
  const first = firstGridWithLookAlikes(level) ?? "3";
  const choice = gridChoice(level, first, show);
  for (const input of choice.querySelectorAll("input")) {
    input.parentElement?.toggleAttribute(
      "data-alike",
      !!level.grids[input.value]?.lookAlikes.length,
    );
  }
  show(first);
  return h("div", { class: "playability" }, board, choice, verdict);
}
