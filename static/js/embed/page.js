/** The page inside another site's frame: a puzzle with no clock, and then the picture's credit. */
import { confirmDialog } from "#js/shell/dialog.js";
import { pageData } from "#js/shell/dom.js";
import { guardScreen } from "#js/shell/guard.js";
import { gettext } from "#js/shell/i18n.js";
import { part } from "#js/shell/parts.js";
import { untilAnswered } from "#js/shell/retry.js";
import { loadPicture } from "#js/tiles/board/sheet.js";
import { shuffle } from "#js/tiles/rules/shuffle.js";
import { connectFrame, showOriginal } from "./frame.js";
import { keepLevel, keepProgress, lastLevel, readProgress } from "./progress.js";

const puzzle = pageData("embed-data");

/** @param {unknown} error */
function showProblem(error) {
  part("status").textContent = /** @type {Error} */ (error).message;
}

function showEnd() {
  showOriginal(false);
  part("playing").hidden = true;
  part("end").hidden = false;
  guardScreen();
  // A puzzle that loads as solved must not take the focus from the page around it.
  if (document.hasFocus()) part("end").focus({ preventScroll: true });
  // The credit took some of the puzzle's room. A jigsaw is fitted again once it has measured it.
  if (puzzle.table) requestAnimationFrame(() => setTimeout(() => part("help").click()));
}

function startOver() {
  keepProgress(puzzle.saveKey, null);
  location.reload();
}

async function askToStartOver() {
  const [title, text] = [part("restart").title, gettext("Your moves in this puzzle will be lost.")];
  if (await confirmDialog({ title, text, confirmLabel: title, danger: true })) startOver();
}

async function play() {
  const { seed, state: saved } = readProgress(puzzle.saveKey);
  const [{ start }, picture] = await Promise.all([
    puzzle.table ? import("#js/standalone/classic.js") : import("#js/standalone/tiles.js"),
    untilAnswered(() => loadPicture(puzzle), showProblem),
  ]);
  const { help, advice } = await start(part("stage"), {
    puzzle: { ...puzzle, tiles: shuffle(puzzle.gridSize, seed) },
    picture,
    saved,
    onProgress(state) {
      if (keepProgress(puzzle.saveKey, { seed, state })) return;
      part("status").textContent = gettext("This browser does not keep your progress here.");
    },
    onSolved: showEnd,
  });
  part("status").textContent = advice;
  part("help").onclick = () => {
    showOriginal(false);
    help();
  };
  part("help").removeAttribute("disabled");
}

// The frame's address is always replaced, so that Back still belongs to the page around it.
const stoppedAt = puzzle.otherLevels[lastLevel(puzzle.placeKey)];
if (stoppedAt) {
  location.replace(stoppedAt);
} else {
  keepLevel(puzzle.placeKey, puzzle.levelId);
  connectFrame();
  part("again").onclick = startOver;
  part("restart").onclick = askToStartOver;
  part("onward")?.addEventListener("click", () => {
    location.replace(`${part("onward").dataset.path}`);
  });
  play()
    .catch(showProblem)
    .finally(() => part("loading").remove());
}
