/** The screen that lists every level with its progress. */
import { h, icon, svg } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { boxAround, through } from "./drawing.js";
import { topBar } from "./parts.js";
import { entryOf, STARRED } from "./progress.js";

/**
 * @import {Point} from "#js/input/geometry.js"
 * @import {Progress} from "./progress.js"
 *
 * @typedef {{id: string, number: number, outline: Point[]}} Card `outline` is the solved path.
 * @typedef {{title: string, blurb: string, cards: Card[]}} Pack
 */

/**
 * @param {object} options
 * @param {string} options.title
 * @param {Pack[]} options.packs
 * @param {Progress} options.progress
 * @param {string | null} options.current
 * @param {{home: () => void, level: (id: string) => void}} options.go
 */
export function pickerScreen({ title, packs, progress, current, go }) {
  /** @param {Card[]} cards */
  const tally = (cards) => ({
    solved: cards.filter(({ id }) => entryOf(progress, id).mark).length,
    total: cards.length,
  });

  /** @param {Card} card */
  function drawCard({ id, number, outline }) {
    const { mark } = entryOf(progress, id);
    const label = [
      gettext("Level %(number)s"),
      gettext("Level %(number)s, solved"),
      gettext("Level %(number)s, solved with a star"),
    ][mark];
    // An unsolved level shows only its shape: a dot for each cell, sorted to hide the solution.
    const dots = outline.map((point) => through([point, point])).sort();
    const button = h(
      "button",
      {
        type: "button",
        class: mark ? "level-card is-solved" : "level-card",
        "aria-label": format(label, { number }),
        "aria-current": id === current ? "true" : null,
        "data-level": id,
        onclick: () => go.level(id),
      },
      svg(
        "svg",
        { viewBox: boxAround(outline, 0.6).viewBox, class: "level-card__art", "aria-hidden": true },
        svg("path", { d: mark ? through(outline) : dots.join("") }),
      ),
      h("span", null, number, mark > 0 && icon(mark === STARRED ? "star-filled" : "check")),
    );
    button.classList.add("stroke-tinted");
    button.style.setProperty("--along", String((number - 1) / (everyCard.length - 1)));
    return h("li", null, button);
  }

  /** @param {Pack} pack */
  function drawPack({ title, blurb, cards }) {
    const count = format(gettext("%(solved)s of %(total)s"), tally(cards));
    return h(
      "section",
      { class: "level-pack" },
      h("h2", null, title),
      h("span", { class: "muted small number" }, count),
      h("p", { class: "muted small" }, blurb),
      h("ol", { class: "level-cards" }, cards.map(drawCard)),
    );
  }

  const everyCard = packs.flatMap(({ cards }) => cards);
  const element = h(
    "div",
    { class: "level-picker" },
    topBar(
      { eyebrow: format(gettext("%(solved)s of %(total)s solved"), tally(everyCard)), title },
      go,
    ),
    h("div", { class: "level-packs" }, packs.map(drawPack)),
  );
  return {
    element,
    focus() {
      const target = element.querySelector("[aria-current]") ?? element.querySelector("h1");
      /** @type {HTMLElement} */ (target).focus();
    },
    close() {},
  };
}
