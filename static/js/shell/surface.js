/**
 * Painting happens off screen, and the page gets finished bitmaps. Chromium hands a 2D canvas
 * to the compositor again in every frame, changed or not, which was a third of a drag's cost.
 *
 * @typedef {OffscreenCanvasRenderingContext2D} Surface
 */

/** @type {(width: number, height: number) => Surface} */
export const createSurface = (width, height) =>
  /** @type {Surface} */ (new OffscreenCanvas(width, height).getContext("2d"));

/**
 * Moves what was painted onto a canvas of the page, and leaves the surface blank.
 * @param {Surface} surface
 * @param {HTMLCanvasElement} [canvas]
 */
export function present(surface, canvas = document.createElement("canvas")) {
  const { width, height } = surface.canvas;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas
    .getContext("bitmaprenderer")
    ?.transferFromImageBitmap(surface.canvas.transferToImageBitmap());
  return canvas;
}
