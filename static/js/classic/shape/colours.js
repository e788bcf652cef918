/** Puts the pieces in order of colour. */

/** @import {Cut} from "../types.js" */

const HUES = 14;
const GREY_BELOW_CHROMA = 22;
const SAMPLES = 4;

/**
 * A number for each piece: greys from dark to light, then each hue from dark to light.
 * @param {Cut} cut
 * @param {ImageBitmap} picture
 */
export function colourOrder({ cols, rows }, picture) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: cols * SAMPLES,
    height: rows * SAMPLES,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const means = new Float32Array(cols * rows * 3);
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const [x, y] = [pixel % canvas.width, pixel / canvas.width];
    const piece = Math.floor(y / SAMPLES) * cols + Math.floor(x / SAMPLES);
    for (let c = 0; c < 3; c++) means[piece * 3 + c] += data[pixel * 4 + c] / SAMPLES ** 2;
  }
  return Float32Array.from({ length: cols * rows }, (_, piece) => {
    const [r, g, b] = means.subarray(piece * 3);
    const lightness = (0.3 * r + 0.59 * g + 0.11 * b) / 256;
    if (Math.max(r, g, b) - Math.min(r, g, b) < GREY_BELOW_CHROMA) return lightness;
    const hue = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) / (2 * Math.PI) + 0.5;
    return 1 + Math.floor(hue * HUES) + lightness;
  });
}
