/** Loads tile sheets and puts their tiles back together as one picture. */
import { ApiError } from "#js/shell/api.js";
import { gettext } from "#js/shell/i18n.js";
import { createSurface } from "#js/shell/surface.js";

/** @typedef {{sheetUrl: string, gutterPx: number, gridSize: number}} Sheet */

/** The current level, the next one and three similar works. */
const KEPT_SHEETS = 5;

/** @type {Map<string, Promise<HTMLImageElement>>} */
const sheets = new Map();

/**
 * Fetches a sheet once, however often it is asked for. A failure is not remembered.
 * @param {string} url
 */
export function loadSheet(url) {
  const sheet =
    sheets.get(url) ??
    new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = async () => {
        sheets.delete(url);
        // An image does not say why it failed, and a withdrawn picture is not worth retrying.
        const reply = await fetch(url).catch(() => null);
        const message = gettext("The picture did not load. Check your network and try again.");
        reject(new ApiError(reply?.status === 404 ? 404 : 0, "sheet_not_loaded", message));
      };
      image.src = url;
    });
  sheets.delete(url);
  sheets.set(url, sheet);
  if (sheets.size > KEPT_SHEETS) sheets.delete([...sheets.keys()][0]);
  return sheet;
}

/**
 * Copies the tiles pixel for pixel, without their gutters. Groups are later cut from this one
 * surface, which is why joined pieces can have no seam at any scale.
 * @param {Sheet} sheet
 */
export async function loadPicture({ sheetUrl, gutterPx, gridSize }) {
  const sheet = await loadSheet(sheetUrl);
  const [pitchX, pitchY] = [sheet.naturalWidth / gridSize, sheet.naturalHeight / gridSize];
  const [width, height] = [pitchX - 2 * gutterPx, pitchY - 2 * gutterPx];
  const context = createSurface(width * gridSize, height * gridSize);
  for (let y = 0; y < gridSize; y++) {
    for (let x = 0; x < gridSize; x++) {
      const [left, top] = [x * pitchX + gutterPx, y * pitchY + gutterPx];
      context.drawImage(sheet, left, top, width, height, x * width, y * height, width, height);
    }
  }
  return context.canvas;
}

/**
 * A picture's most vivid colour among a few broad patches, for the glow behind the board.
 * @param {OffscreenCanvas} picture
 */
export function glowOf(picture) {
  const context = createSurface(4, 4);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, 4, 4);
  const { data } = context.getImageData(0, 0, 4, 4);
  const patches = Array.from({ length: 16 }, (_, patch) => data.slice(patch * 4, patch * 4 + 3));
  const vividness = (/** @type {Uint8ClampedArray} */ rgb) => Math.max(...rgb) - Math.min(...rgb);
  const [vivid] = patches.sort((a, b) => vividness(b) - vividness(a));
  return `rgb(${vivid.join(" ")} / 26%)`;
}
