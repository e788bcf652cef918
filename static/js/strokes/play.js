/** The screen on which one level is played. */
import { announce } from "#js/shell/announce.js";
import { h } from "#js/shell/dom.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { Attempt } from "./attempt.js";
import { Board } from "./board.js";
import { attachControls } from "./controls.js";
import { solvedPanel, toolButton, topBar } from "./parts.js";
import { SOLVED, STARRED } from "./progress.js";

/**
 * @import {Entry} from "./progress.js"
 * @import {Outcome, Puzzle, Stroke} from "./puzzle.js"
 */

/**
 * @template {Stroke} State
 * @param {object} options
 * @param {Puzzle<State>} options.puzzle
 * @param {{eyebrow: string, title: string}} options.names
 * @param {Entry} options.entry
 * @param {import("#js/shell/modes/contract.js").ModeContext} options.ctx
 * @param {(change: Partial<Entry>) => void} options.keep
 * @param {() => boolean} options.allSolved
 * @param {{home: () => void, levels: () => void, again: () => void, next: () => void}} options.go
 */
export function playScreen({ puzzle, names, entry, ctx, keep, allSolved, go }) {
  const { rules } = puzzle;
  const total = puzzle.layout.centres.length;
  const attempt = new Attempt(rules, entry);
  const board = new Board(puzzle);
  const controls = attachControls(board, puzzle, { state: () => attempt.state, play, commit });
  const undoButton = toolButton("undo", gettext("Undo"), undo, "U");
  const resetButton = toolButton("restart", gettext("Reset"), reset, "R");
  const hintButton = toolButton("hint", gettext("Hint"), hint, "H");
  const tools = h(
    "div",
    { class: "level-tools" },
    undoButton,
    resetButton,
    hintButton,
    puzzle.tools,
  );
  const message = h("p", { class: "level-message" });
  const meter = h("div", {
    class: "level-meter",
    role: "progressbar",
    "aria-label": gettext("Cells filled"),
    "aria-valuemax": total,
  });
  const foot = h(
    "div",
    { class: "level-foot" },
    tools,
    h("p", { id: "level-keys" }, puzzle.keyHelp),
  );
  const element = h(
    "div",
    { class: "level-play", onkeydown: shortcut },
    topBar(names, go),
    meter,
    message,
    h("div", { class: "level-stage" }, board.element),
    foot,
  );
  for (const tool of puzzle.tools ?? []) tool.addEventListener("click", show);
  show();

  /** What stops the path from going on, if anything. */
  function trouble() {
    const { state } = attempt;
    if (attempt.solved || rules.exits(state).length) return null;
    const count = total - state.path.length;
    const text = ngettext(
      "%(count)s cell is still empty. Go back along the path and try another way.",
      "%(count)s cells are still empty. Go back along the path and try another way.",
      count,
    );
    return puzzle.stuck?.(state) ?? format(text, { count });
  }

  /** @param {string | null} warning */
  function say(warning) {
    const text = warning ?? puzzle.tip;
    if (message.textContent !== text) message.textContent = text;
    message.classList.toggle("is-warning", warning !== null);
  }

  function show() {
    const filled = attempt.state.path.length;
    board.show(attempt.state);
    meter.setAttribute("aria-valuenow", String(filled));
    meter.style.setProperty("--filled", String((filled - 1) / (total - 1)));
    undoButton.setAttribute("aria-disabled", String(!attempt.canUndo));
    resetButton.setAttribute("aria-disabled", String(attempt.untouched));
    say(trouble());
  }

  /** @param {State} before */
  function sound(before) {
    const { state } = attempt;
    const grown = state.path.length - before.path.length;
    const reached = rules.passed(state) > rules.passed(before);
    if (reached) ctx.playSound("checkpoint", { size: rules.passed(state) });
    else if (grown) ctx.playSound("step", { size: state.path.length });
    else ctx.playSound("turn");
    ctx.vibrate(reached ? "drop" : "tap");
  }

  /** @param {Outcome<State>} outcome @param {{cell?: number | null, moving?: boolean}} options */
  function play({ state, refusal }, { cell, moving }) {
    const before = attempt.state;
    if (state !== before) {
      attempt.state = state;
      show();
      controls.ringNearest();
      if (attempt.solved) finish();
      else sound(before);
    }
    // A drag often crosses cells by accident, so warn only when it breaks a game rule.
    if (!refusal || attempt.solved || (moving && ["far", "visited", "hole"].includes(refusal)))
      return;
    const warning = trouble() ?? puzzle.explain(refusal, state);
    const head = state.path[state.path.length - 1];
    if (refusal === "far") board.ping(head, "look");
    else board.ping(cell ?? head, "refused");
    if (warning !== message.textContent || !moving) {
      ctx.playSound("drop");
      ctx.vibrate("error");
      announce(warning);
    }
    say(warning);
  }

  function commit() {
    const { path } = attempt.committed;
    if (attempt.solved || !attempt.commit()) return;
    undoButton.setAttribute("aria-disabled", "false");
    keepDraft();
    if (path !== attempt.state.path) report();
  }

  function keepDraft() {
    keep({ draft: attempt.untouched ? null : attempt.state, hinted: attempt.hinted });
  }

  function report() {
    const count = format(gettext("%(filled)s of %(total)s filled."), {
      filled: attempt.state.path.length,
      total,
    });
    announce([puzzle.describe(attempt.state), trouble() ?? count].join(" "));
  }

  /** Runs a toolbar action once any drag has ended. @param {() => void} change */
  function act(change) {
    if (attempt.solved) return;
    controls.cancel();
    change();
    attempt.commit();
    show();
    controls.ringNearest();
    if (attempt.solved) return finish();
    keepDraft();
    report();
  }

  function undo() {
    if (!attempt.canUndo) return;
    act(() => {
      attempt.undo();
      ctx.playSound("undo");
    });
  }

  function reset() {
    if (attempt.untouched) return;
    act(() => {
      attempt.state = rules.start;
      ctx.playSound("undo");
    });
  }

  function hint() {
    act(() => {
      attempt.state = rules.hint(attempt.state);
      attempt.hinted = true;
      board.ping(attempt.state.path[attempt.state.path.length - 1], "look");
      ctx.playSound("hint");
    });
  }

  function finish() {
    const starred = !attempt.hinted;
    keep({ mark: starred ? STARRED : SOLVED, draft: null, hinted: false });
    const panel = solvedPanel({ starred, allSolved: allSolved(), again: go.again, next: go.next });
    element.classList.add("is-solved");
    foot.append(panel.element);
    panel.onward.focus({ preventScroll: true });
    announce(panel.title);
    announce(panel.detail);
    ctx.playSound("clear");
    ctx.vibrate("clear");
  }

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    /** @type {Record<string, () => void>} */
    const actions = { u: undo, backspace: undo, r: reset, h: hint, t: controls.ringNext };
    const action = actions[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      // A held key would undo the whole path, or give the solution away.
      if (!event.repeat) action();
    } else if (event.key.startsWith("Arrow") && !attempt.solved) {
      board.element.focus();
    }
  }

  return {
    element,
    focus() {
      board.element.focus({ preventScroll: true });
      announce([names.title, puzzle.tip, puzzle.describe(attempt.state)].join(" · "));
    },
    close() {
      controls.detach();
      board.stop();
    },
  };
}
