/** What lies under the pieces: the surface, the picture's frame and the trays. */
import { frameOf, reachOf } from "../rules/surface.js";

/** @import {Art, Cut, Rect, Region, Tray} from "../types.js" */
/** @import {Palette} from "./palette.js" */

/** @type {(cut: Cut, tray: Tray) => Rect} The band along a tray's top, by which it is dragged. */
export const labelOf = (cut, tray) => ({ ...tray, height: 2 * reachOf(cut) });

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {Region} region
 * @param {{art: Art, palette: Palette, trays: Tray[], faintPicture: boolean}} scene
 */
export function paintBackdrop(context, region, { art, palette, trays, faintPicture }) {
  const { originX, originY, scale } = region;
  /** @type {(rect: Rect, alpha: number) => void} */
  const outline = ({ x, y, width, height }, alpha) => {
    context.globalAlpha = alpha;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 0.3;
    context.strokeRect(x, y, width, height);
  };
  context.save();
  context.fillStyle = palette.beyond;
  context.fillRect(region.x, region.y, region.width, region.height);
  context.setTransform(scale, 0, 0, scale, -originX * scale, -originY * scale);
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, art.table.width, art.table.height);

  context.fillStyle = context.strokeStyle = palette.ink;
  context.lineWidth = Math.max(1.5, 1 / scale);
  const frame = frameOf(art.table);
  outline(frame, 0.04);
  if (faintPicture) {
    context.globalAlpha = 0.25;
    context.drawImage(art.picture, frame.x, frame.y, frame.width, frame.height);
  }
  for (const tray of trays) {
    const label = labelOf(art.table, tray);
    outline(tray, 0.05);
    outline(label, 0.08);
    context.globalAlpha = 0.9;
    context.font = `600 ${label.height * 0.45}px ${palette.font}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(
      tray.name,
      label.x + label.width / 2,
      label.y + label.height / 2,
      label.width * 0.9,
    );
  }
  context.restore();
}
