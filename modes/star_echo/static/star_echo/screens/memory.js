/** The memory graph: each epoch is a ring of fragments, and threads join those that recall others. */

import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { MEMORY } from "../rules/data.js";
import { isFragmentDue } from "../rules/decoding.js";
import { FRAGMENTS, needsOf, PER_EPOCH, STORY_LENGTH } from "../rules/memory.js";
import { percent } from "../texts/numbers.js";
import { EPOCHS } from "../texts/story.js";
import { showFragment } from "../view/dialogs.js";
import { box, button, drawing, line, path, span, styled, symbol } from "../view/parts.js";
import { patch } from "../view/patch.js";

/** @import {App, Screen} from "../view/page.js" */

/** In the drawing's units. */
const MAP = { width: 360, epochHeight: 400, across: 132, down: 148 };

/** @param {import("../rules/state.js").Game} game */
export function nextMemoryText(game) {
  if (game.fragments >= FRAGMENTS) return gettext("Every memory has been found.");
  if (isFragmentDue(game)) return gettext("The next crystal holds a memory.");
  const { ascensions, share } = needsOf(game.fragments);
  if (ascensions > game.totals.ascensions) {
    return format(gettext("The next memory comes after ascension %(number)s."), {
      number: ascensions,
    });
  }
  return format(gettext("The next memory comes at %(share)s contact."), {
    share: percent(share),
  });
}

/** @param {number} epoch */
const centreOf = (epoch) => ({ x: MAP.width / 2, y: (epoch + 0.46) * MAP.epochHeight });

/** @param {number} index The rings are read clockwise, from the top. */
function placeOf(index) {
  const { x, y } = centreOf(Math.floor(index / PER_EPOCH));
  const count = index < STORY_LENGTH ? PER_EPOCH : MEMORY.letters.length;
  const angle = ((index % PER_EPOCH) / count) * 2 * Math.PI;
  return {
    x: Math.round(x + Math.sin(angle) * MAP.across),
    y: Math.round(y - Math.cos(angle) * MAP.down),
  };
}

/** @type {(from: number, to: number) => string} It bends, so as to pass beside the emblems. */
function thread(from, to) {
  const [a, b] = [placeOf(from), placeOf(to)];
  const middle = (a.x + b.x) / 2;
  const x = middle < MAP.width / 2 ? 0 : MAP.width;
  return `M${a.x} ${a.y}Q${x} ${(a.y + b.y) / 2} ${b.x} ${b.y}`;
}

/** @param {number} index The link from the fragment before: along its ring, or from the last ring. */
function linkTo(index) {
  const [a, b] = [placeOf(index - 1), placeOf(index)];
  if (index % PER_EPOCH) return `M${a.x} ${a.y}A${MAP.across} ${MAP.down} 0 0 1 ${b.x} ${b.y}`;
  return `M${a.x} ${a.y}C${-MAP.width / 8} ${a.y - 10} ${-MAP.width / 12} ${b.y - 20} ${b.x} ${b.y}`;
}

/** @param {App} app */
function graph(app) {
  const found = app.game.fragments;
  const epochs = Math.min(EPOCHS.length, Math.floor(found / PER_EPOCH) + 1);
  const height = epochs * MAP.epochHeight;
  /** @type {(element: HTMLElement, place: { x: number, y: number }) => HTMLElement} */
  const put = (element, { x, y }) =>
    styled(element, { x: (x / MAP.width) * 100, y: (y / height) * 100 });
  const shown = app.story.slice(0, epochs * PER_EPOCH);
  const links = shown.flatMap(({ recalls }, index) => {
    const colour = `se-colour-${Math.floor(index / PER_EPOCH) % MEMORY.epochs}`;
    const isFound = index < found;
    const step = index > 0 && linkTo(index);
    return [
      step && path(isFound ? `se-link se-link--lit ${colour}` : "se-link", step),
      isFound && recalls !== undefined && path(`se-thread ${colour}`, thread(recalls, index)),
    ];
  });
  const emblems = EPOCHS.slice(0, epochs).map((name, epoch) => {
    const look = `se-placed se-emblem se-colour-${epoch % MEMORY.epochs}`;
    const title = found > epoch * PER_EPOCH ? name : "· · ·";
    return put(box(look, symbol(`epoch-${epoch}`), h("h2", null, title)), centreOf(epoch));
  });
  const nodes = shown.map(({ title }, index) => {
    const colour = `se-colour-${Math.floor(index / PER_EPOCH) % MEMORY.epochs}`;
    const dot = span("se-dot", (index % PER_EPOCH) + 1);
    const attributes = {
      class: `se-placed se-fragment ${colour}`,
      "data-main": index === found - 1,
    };
    const node =
      index < found
        ? button(attributes, () => showFragment(app, index), dot, span("se-label", title))
        : span(
            `se-placed se-fragment se-fragment--${index === found ? "next" : "lost"}`,
            span("se-dot"),
          );
    return put(node, placeOf(index));
  });
  return box("se-graph", drawing("", `0 0 ${MAP.width} ${height}`, links), emblems, nodes);
}

/** @type {(app: App) => Screen} */
export function memoryScreen(app) {
  const [map, footer] = [box("se-scroll"), box("se-footer")];
  let drawn = -1;
  return {
    element: box("se-screen", map, footer),
    draw() {
      const { game } = app;
      if (drawn !== game.fragments) patch(map, [graph(app)]);
      drawn = game.fragments;
      const count = `${Math.min(game.fragments, FRAGMENTS)} / ${game.fragments < STORY_LENGTH ? STORY_LENGTH : FRAGMENTS}`;
      patch(footer, [h("strong", null, count), line("muted small", nextMemoryText(game))]);
    },
    enter: () => map.querySelector("[data-main]")?.scrollIntoView({ block: "center" }),
  };
}
