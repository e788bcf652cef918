/** Fetches a table and its pictures. */
import { ApiError, request } from "#js/shell/api.js";
import { gettext } from "#js/shell/i18n.js";
import { untilAnswered } from "#js/shell/retry.js";
import { Layout } from "../rules/layout.js";
import { Shapes } from "../shape/shapes.js";
import { sendUnsent } from "../sync/outbox.js";

/** @import {Art, Table} from "../types.js" */

const FIRST_POLL_MS = 1000;
const LONGEST_POLL_MS = 30_000;

/** @param {string} url Decoded off the main thread. */
async function fetchPicture(url) {
  const text = gettext("The picture did not load. Check your network and reload.");
  const response = await fetch(url).catch(() => null);
  const blob = response?.ok ? await response.blob().catch(() => null) : null;
  if (!blob) throw new ApiError(response?.ok ? 0 : (response?.status ?? 0), "no_picture", text);
  return createImageBitmap(blob);
}

/** @type {(url: string, onFailure?: () => void) => Promise<ImageBitmap>} */
export const loadPicture = (url, onFailure) => untilAnswered(() => fetchPicture(url), onFailure);

/** @type {(table: Table, dealt: number[][], picture: ImageBitmap) => Art} */
export const artOf = (table, dealt, picture) => ({
  table,
  picture,
  shapes: new Shapes(table, table.cut, table.seed),
  dealt: new Layout(table, dealt),
});

/**
 * @param {{tableId: string, smallPictureUrl: string}} entrance
 * @param {() => void} [onFailure] Told of each call that will be tried again.
 * @returns {Promise<Art>}
 */
export async function loadArt({ tableId, smallPictureUrl }, onFailure) {
  /** @param {string} path */
  const get = (path) =>
    untilAnswered(() => request("GET", `/api/tables/${tableId}${path}`), onFailure);
  /** @type {[Table, {pieces: number[][]}, ImageBitmap]} */
  const [table, deal, picture] = await Promise.all([
    sendUnsent(tableId, onFailure).then(() => get("")),
    get("/deal"),
    loadPicture(smallPictureUrl, onFailure),
  ]);
  return artOf(table, deal.pieces, picture);
}

/**
 * Waits for the large picture, and notes its address in `table`.
 * @param {Table} table
 * @returns {Promise<ImageBitmap | null>} Null if there will be none.
 */
export async function loadLargePicture(table) {
  let latest = table;
  for (let ms = FIRST_POLL_MS; latest.picturePending; ms = Math.min(2 * ms, LONGEST_POLL_MS)) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    latest = await untilAnswered(() => request("GET", `/api/tables/${table.tableId}?pieces=false`));
  }
  table.pictureUrl = latest.pictureUrl;
  if (table.pictureUrl === table.smallPictureUrl) return null;
  return loadPicture(table.pictureUrl);
}
