/** Teaches the three moves on a first visit, before any clock has started. */
import { openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { guardScreen } from "#js/shell/guard.js";
import { gettext } from "#js/shell/i18n.js";
import { BoardView } from "../board/view.js";
import { applyMove, isCleared } from "../rules/board.js";
import { paintLessonPicture } from "./picture.js";

/** @import {Move, Tiles} from "../rules/board.js" */

/** How long a solved step stays in view. */
const STEP_PAUSE_MS = 900;

/** @type {{text: string, keys: string, tiles: Tiles, move: Move}[]} */
const STEPS = [
  {
    text: gettext("Drag piece 8 to its place."),
    keys: gettext("Keyboard: arrows move, and Space picks up and puts down."),
    tiles: [0, 1, 2, 3, 4, 5, 6, 8, 7],
    move: { kind: "drag", from: 8, to: 7 },
  },
  {
    text: gettext("You can also swap: tap piece 1, then piece 3."),
    keys: gettext("Keyboard: Shift+Space on each."),
    tiles: [2, 1, 0, 3, 4, 5, 6, 7, 8],
    move: { kind: "swap", from: 2, to: 0 },
  },
  {
    text: gettext("Pieces that fit join and move as one. Drag 1, 2, 3 to the top."),
    keys: gettext("Keyboard: arrows move, and Space picks up and puts down."),
    tiles: [3, 4, 5, 0, 1, 2, 6, 7, 8],
    move: { kind: "drag", from: 3, to: 0 },
  },
];

/** Resolves when the player has finished or skipped it. */
export async function teach() {
  const art = { picture: paintLessonPicture(), gridSize: 3, lookAlikes: [] };
  const text = h("p", { class: "lesson__text", "aria-live": "polite" });
  const keys = h("p", { class: "lesson__keys muted small" });
  const stage = h("div", { class: "lesson__stage" });
  const progress = h("progress", {
    class: "progress",
    max: STEPS.length,
    value: 0,
    "aria-label": gettext("How to play"),
  });
  const leave = h("button", { class: "button", onclick: () => dialog.close() }, gettext("Skip"));
  const dialog = openDialog({
    title: gettext("How to play"),
    className: "lesson",
    body: [progress, text, stage, keys],
    actions: [leave],
  });
  // A piece that is dropped or tapped beside the dialog must not end the lesson.
  dialog.element.onclick = null;
  const view = new BoardView(stage, { onMove, thumbnail: true });
  let done = 0;
  let timer = 0;

  function showStep() {
    const step = STEPS[done];
    text.textContent = step.text;
    keys.textContent = step.keys;
    view.load(art, step.tiles);
    view.update({ status: "playing", playable: true });
    view.showHint(step.move);
    view.focus();
  }

  function showEnd() {
    text.textContent = gettext("That is all. Now put a whole picture back together.");
    keys.textContent = "";
    leave.textContent = gettext("Start");
    leave.classList.add("button--primary");
    leave.focus();
    guardScreen();
  }

  /** @param {Move} move Any other move than the one being taught is put back. */
  function onMove(move) {
    const step = STEPS[done];
    const pieces = applyMove(step.tiles, move);
    if (!pieces || !isCleared(pieces) || move.kind !== step.move.kind) return;
    view.update({ pieces, playable: false });
    progress.value = ++done;
    if (done < STEPS.length) timer = setTimeout(showStep, STEP_PAUSE_MS);
    else showEnd();
  }

  showStep();
  await dialog.closed;
  clearTimeout(timer);
  view.destroy();
}
