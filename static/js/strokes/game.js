/** Runs a game made of levels: moves between its picker and its boards, and keeps its save. */
import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { pickerScreen } from "./picker.js";
import { playScreen } from "./play.js";
import { entryOf, levelToResume, nextUnsolved, noProgress, record } from "./progress.js";

/**
 * @import {Point} from "#js/input/geometry.js"
 * @import {ModeContext} from "#js/shell/modes/contract.js"
 * @import {Progress} from "./progress.js"
 * @import {Puzzle, Stroke} from "./puzzle.js"
 * @typedef {{element: HTMLElement, focus(): void, close(): void}} Screen
 */

/**
 * @template {{id: string, pack: string}} Level
 * @template {Stroke} State
 * @typedef {object} LevelGame
 * @property {string} title
 * @property {URL} levelsUrl
 * @property {{id: string, title: string, blurb: string}[]} packs
 * @property {(level: Level) => Puzzle<State>} present
 * @property {(level: Level) => Point[]} solvedShape
 */

/**
 * The `mount` and `unmount` of a mode.
 * @template {{id: string, pack: string}} Level
 * @template {Stroke} State
 * @param {LevelGame<Level, State>} game
 */
export function levelGame(game) {
  /** @type {AbortController | undefined} */
  let mounted;
  return {
    /** @param {HTMLElement} root @param {ModeContext} ctx */
    async mount(root, ctx) {
      mounted = new AbortController();
      const { signal } = mounted;
      const response = await fetch(game.levelsUrl);
      if (!response.ok) throw new Error(`The levels did not load: ${response.status}`);
      const { levels } = await response.json();
      if (!signal.aborted) run(game, levels, { root, ctx, signal });
    },
    unmount() {
      mounted?.abort();
    },
  };
}

/**
 * @template {{id: string, pack: string}} Level
 * @template {Stroke} State
 * @param {LevelGame<Level, State>} game
 * @param {Level[]} levels
 * @param {{root: HTMLElement, ctx: ModeContext, signal: AbortSignal}} host
 */
function run(game, levels, { root, ctx, signal }) {
  const ids = levels.map(({ id }) => id);
  const frame = root.appendChild(h("div", { class: "levels" }));
  // Screens take the focus as they open, and browsers would show a focus ring after a touch too.
  for (const type of ["keydown", "pointerdown"]) {
    const note = () => frame.classList.toggle("by-keyboard", type === "keydown");
    addEventListener(type, note, { signal, capture: true });
  }
  /** Read afresh each time, since a sync may have added to it. @returns {Progress} */
  const progress = () => ctx.load() ?? noProgress();
  /** @type {Screen | undefined} */
  let screen;

  /** @param {() => Screen} build */
  function show(build) {
    screen?.close();
    screen = build();
    frame.replaceChildren(screen.element);
    screen.focus();
  }

  /** @param {string | null} current */
  function showPicker(current) {
    const packs = game.packs.map((pack) => ({
      ...pack,
      cards: levels.flatMap((level, index) =>
        level.pack === pack.id
          ? [{ id: level.id, number: index + 1, outline: game.solvedShape(level) }]
          : [],
      ),
    }));
    const go = { home: ctx.goHome, level: choose };
    show(() => pickerScreen({ title: game.title, packs, progress: progress(), current, go }));
  }

  /** Opens a level, and saves it as the one played last. @param {string} id */
  function choose(id) {
    ctx.save(record(progress(), id, {}, Date.now()));
    ctx.playSound("tap");
    showLevel(id);
  }

  /** @param {string} id */
  function showLevel(id) {
    const index = ids.indexOf(id);
    const upNext = () => nextUnsolved(progress(), ids, id);
    show(() =>
      playScreen({
        puzzle: game.present(levels[index]),
        names: {
          eyebrow: game.title,
          title: format(gettext("Level %(number)s"), { number: index + 1 }),
        },
        entry: entryOf(progress(), id),
        ctx,
        keep: (change) => ctx.save(record(progress(), id, change, Date.now())),
        allSolved: () => upNext() === null,
        go: {
          home: ctx.goHome,
          levels: () => showPicker(id),
          again: () => choose(id),
          next() {
            const next = upNext();
            if (next) choose(next);
            else showPicker(id);
          },
        },
      }),
    );
  }

  signal.addEventListener("abort", () => screen?.close(), { once: true });
  const resumed = levelToResume(progress(), ids);
  if (resumed) showLevel(resumed);
  else showPicker(null);
}
