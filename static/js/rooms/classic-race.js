/** A race on a classic table. */
import { pageData } from "#js/shell/dom.js";
import { artOf, loadArt, loadPicture } from "../classic/page/loading.js";
import { TablePage } from "../classic/page/table-page.js";
import { runRace } from "./racer.js";

const { smallPictureUrl } = pageData("race-data");
// Loaded in the lobby, so that a slow line costs no time.
const picture = loadPicture(smallPictureUrl);

runRace(async ({ tableId = "" }, deal) => {
  const art = deal
    ? artOf({ ...deal, tableId }, deal.pieces, await picture)
    : await loadArt({ tableId, smallPictureUrl });
  return new TablePage(art);
});
