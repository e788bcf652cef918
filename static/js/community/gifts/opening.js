/** A gift's page: the puzzle, and then the picture and the message. Progress stays in the browser. */
import { request } from "#js/shell/api.js";
import { confirmDialog } from "#js/shell/dialog.js";
import { pageData } from "#js/shell/dom.js";
import { guardScreen } from "#js/shell/guard.js";
import { gettext } from "#js/shell/i18n.js";
import { part } from "#js/shell/parts.js";
import { untilAnswered } from "#js/shell/retry.js";
import { reducedMotion } from "#js/shell/settings.js";
import { createSurface } from "#js/shell/surface.js";
import { loadPicture } from "#js/tiles/board/sheet.js";

/** Time to see the last piece join. */
const PAUSE_MS = 900;

/** @type {import("./types.js").Gift} */
const gift = pageData("gift-data");
const KEY = `tilelight:gift:${gift.giftId}`;

/** @returns {number[][] | null} */
function readProgress() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return saved.every(Array.isArray) ? saved : null;
  } catch {
    return null;
  }
}

/** @param {number[][] | null} state */
function saveProgress(state) {
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // The puzzle still works, until the page is closed.
  }
}

/** @param {unknown} error */
function showProblem(error) {
  part("status").textContent = /** @type {Error} */ (error).message;
}

/** @param {OffscreenCanvas} shuffled */
function unshuffle(shuffled) {
  const { gridSize: size, tiles } = gift;
  const [width, height] = [shuffled.width / size, shuffled.height / size];
  /** @type {(cell: number) => [number, number, number, number]} */
  const box = (cell) => [(cell % size) * width, Math.floor(cell / size) * height, width, height];
  const context = createSurface(shuffled.width, shuffled.height);
  for (const [cell, piece] of tiles.entries()) {
    context.drawImage(shuffled, ...box(cell), ...box(piece));
  }
  return context.canvas;
}

/** @param {number[][]} moves */
async function open(moves) {
  part("status").textContent = gettext("Opening your gift…");
  const path = `/api/gifts/${gift.giftId}/solution`;
  const [{ message, pictureUrl }] = await Promise.all([
    untilAnswered(() => request("POST", path, { body: { moves } }), showProblem),
    new Promise((resolve) => setTimeout(resolve, reducedMotion() ? 0 : PAUSE_MS)),
  ]);
  const picture = /** @type {HTMLImageElement} */ (part("picture"));
  picture.src = pictureUrl;
  // The message is shown even if the picture fails to load.
  await picture.decode().catch(() => {});
  part("message").textContent = message;
  part("save").setAttribute("href", pictureUrl);
  part("playing").hidden = true;
  part("opened").hidden = false;
  guardScreen();
  part("opened").focus();
}

async function play() {
  const [{ start }, shuffled] = await Promise.all([
    gift.table ? import("#js/standalone/classic.js") : import("#js/standalone/tiles.js"),
    untilAnswered(() => loadPicture(gift), showProblem),
  ]);
  part("status").textContent = "";
  const { help, advice } = await start(part("stage"), {
    puzzle: gift,
    picture: unshuffle(shuffled),
    saved: readProgress(),
    onProgress: saveProgress,
    onSolved: (moves) => open(moves).catch(showProblem),
  });
  // A puzzle that was solved earlier is already being opened.
  part("status").textContent ||= advice;
  part("help").onclick = help;
  part("help").removeAttribute("disabled");
}

part("again").onclick = async () => {
  const text = gettext("The picture and the message are hidden until you solve it again.");
  const title = `${part("again").textContent}`;
  if (!(await confirmDialog({ title, text, confirmLabel: title }))) return;
  saveProgress(null);
  location.reload();
};
play()
  .catch(showProblem)
  .finally(() => part("loading").remove());
