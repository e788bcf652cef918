/** The lesson's own picture, so that it shows nothing of the level that follows. */
import { token } from "#js/shell/tokens.js";

const SIZE = 900;

/** A sun over hills. Each piece carries its number, so that its place is plain to see. */
export function paintLessonPicture() {
  const canvas = new OffscreenCanvas(SIZE, SIZE);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const sky = context.createLinearGradient(0, 0, 0, SIZE * 0.75);
  sky.addColorStop(0, token("--lesson-sky"));
  sky.addColorStop(1, token("--lesson-horizon"));
  context.fillStyle = sky;
  context.fillRect(0, 0, SIZE, SIZE);

  /** @type {(colour: string, x: number, y: number, radius: number) => void} */
  const disc = (colour, x, y, radius) => {
    context.fillStyle = token(colour);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  };
  disc("--sprite-frame", 450, 450, 250);
  disc("--lesson-sky", 760, 1230, 680);
  disc("--lesson-hill", 120, 1300, 700);

  Object.assign(context, {
    font: "700 84px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let piece = 0; piece < 9; piece++) {
    const [x, y] = [piece % 3, Math.floor(piece / 3)].map((place) => ((place + 0.5) * SIZE) / 3);
    disc("--over-picture", x, y, 62);
    context.fillStyle = token("--on-picture");
    context.fillText(`${piece + 1}`, x, y + 4);
  }
  return canvas;
}
