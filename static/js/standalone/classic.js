/** A classic jigsaw with no table on the server. Its state is where every piece lies. */
import { Layout } from "#js/classic/rules/layout.js";
import { Shapes } from "#js/classic/shape/shapes.js";
import { TableView } from "#js/classic/view/view.js";
import { gettext } from "#js/shell/i18n.js";

/** @import {Table} from "#js/classic/types.js" */

/** @type {import("./types.js").StartPuzzle} */
export async function start(host, { puzzle, picture, saved, onProgress, onSolved }) {
  const table = /** @type {Table} */ ({ ...puzzle.table, rotation: false, cut: "classic" });
  const dealt = new Layout(table, table.pieces);
  let layout = saved?.length === dealt.count ? new Layout(table, saved) : dealt.clone();

  const view = new TableView(host, {
    onMove(moves) {
      layout = layout.clone();
      for (const move of moves) layout.apply(move);
      onProgress(layout.pieces());
      show();
    },
  });

  function show() {
    const { solved } = layout;
    view.update({ pieces: layout, playable: !solved, status: solved ? "cleared" : "playing" });
    if (!solved) return;
    view.fitAll();
    onSolved(movesTo(layout));
  }

  const shapes = new Shapes(table, table.cut, table.seed);
  view.load({ table, shapes, dealt, picture: await createImageBitmap(picture) }, layout);
  const strip = matchMedia("(max-width: 700px), (max-height: 500px)").matches;
  view.update({
    strip,
    surface: document.documentElement.dataset.theme === "light" ? "linen" : "slate",
  });
  view.camera.set(view.camera.fitting(view.everything));
  view.scene.repaintAll();
  show();
  const advice = strip
    ? gettext("Pull a piece up from the strip. Pinch to zoom.")
    : gettext("Drag pieces together. Scroll or pinch to zoom.");
  return { help: () => view.fitAll(), advice };
}

/** @param {Layout} layout Lays each piece where it ended, and then lets them all snap. */
function movesTo(layout) {
  const moves = layout.pieces().map(([x, y], piece) => [piece, x, y, 0]);
  return [...moves, [0, layout.x[0], layout.y[0], 1]];
}
