/** Tiles with no run on the server. Its state is its moves, each `[from, to, isDrag]`. */
import { gettext } from "#js/shell/i18n.js";
import { BoardView } from "#js/tiles/board/view.js";
import { applyMove, hint, isCleared, replay } from "#js/tiles/rules/board.js";

/** @type {import("./types.js").StartPuzzle} */
export async function start(host, { puzzle, picture, saved, onProgress, onSolved }) {
  const earlier = (saved ?? []).map(([from, to, isDrag]) => {
    return { kind: /** @type {"drag" | "swap"} */ (isDrag ? "drag" : "swap"), from, to };
  });
  const resumed = replay(puzzle.tiles, earlier);
  const moves = (resumed && saved) || [];
  let tiles = resumed ?? puzzle.tiles;

  const view = new BoardView(host, {
    onMove(move) {
      const after = applyMove(tiles, move);
      if (!after) return;
      tiles = after;
      moves.push([move.from, move.to, Number(move.kind === "drag")]);
      onProgress(moves);
      show();
    },
  });

  function show() {
    const isSolved = isCleared(tiles);
    view.update({ pieces: tiles, playable: !isSolved, status: isSolved ? "cleared" : "playing" });
    if (isSolved) onSolved(moves);
  }

  view.load({ picture, gridSize: puzzle.gridSize, lookAlikes: puzzle.lookAlikes }, tiles);
  show();
  return {
    advice: gettext("Drag a tile to its place, or tap two tiles to swap them."),
    help() {
      const move = hint(tiles);
      if (move) view.showHint(move);
    },
  };
}
