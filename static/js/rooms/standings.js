/** A race's players with their progress, and its podium. */
import { h } from "#js/shell/dom.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { formatElapsed } from "#js/shell/time.js";
import { colourOf } from "./colours.js";

/** @import {Race, Racer} from "./types.js" */

/** @type {(list: HTMLElement, race: Race, userId: string) => void} */
export function showStandings(list, race, userId) {
  const isRacing = race.status !== "lobby";
  /** @type {(player: Racer, index: number) => HTMLElement} */
  function row({ name, progress, elapsedMs, rank, points, userId: id }, index) {
    const figure =
      elapsedMs === null
        ? progress !== null && `${Math.floor(100 * progress)}%`
        : formatElapsed(elapsedMs);
    const total =
      race.round > 1 &&
      points !== null &&
      format(ngettext("%(points)s point", "%(points)s points", points), { points });
    const item = h(
      "li",
      { class: "race-row", "data-me": id === userId },
      rank !== null && h("span", { class: "rank", "data-rank": rank }, rank),
      h("bdi", { class: "truncate" }, name),
      id === userId && h("span", { class: "badge" }, gettext("You")),
      total && h("span", { class: "muted small" }, total),
      isRacing && h("b", { class: "number" }, figure),
    );
    item.style.setProperty("--player", colourOf(index));
    item.style.setProperty("--progress", `${100 * (progress ?? 0)}%`);
    return item;
  }
  const rows = race.players.map((player, index) => ({ ...player, item: row(player, index) }));
  rows.sort((a, b) => (a.rank ?? 1e6) - (b.rank ?? 1e6) || (b.progress ?? 0) - (a.progress ?? 0));
  list.replaceChildren(...rows.map(({ item }) => item));
}

/** @type {(podium: HTMLElement, race: Race) => void} */
export function showPodium(podium, { players, status }) {
  const steps = [1, 2, 3].flatMap((place) => {
    const player = players.find(({ rank }) => rank === place);
    if (!player) return [];
    const time = h("span", { class: "number" }, formatElapsed(player.elapsedMs ?? 0));
    const step = h("div", null, h("span", { class: "rank", "data-rank": place }, place), time);
    return h("li", { "data-place": place }, h("bdi", null, player.name), step);
  });
  podium.replaceChildren(...steps);
  podium.hidden = status !== "ended" || !steps.length;
}

/** @param {number} ms */
export const formatDate = (ms) =>
  new Date(ms).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
