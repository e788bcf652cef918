/** The box lid: the whole picture, in a panel that can be moved, resized and zoomed. */
import { clamp } from "#js/input/geometry.js";
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { Camera } from "../view/camera.js";
import { listenToZooming } from "../view/zooming.js";

/** @import {Table} from "../types.js" */

const WIDTHS_PX = [190, 340, 560];
const KEY_STEP_PX = 32;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(move: (dx: number, dy: number) => void) => (event: KeyboardEvent) => void} */
const byArrows = (move) => (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  move(arrow[0] * KEY_STEP_PX, arrow[1] * KEY_STEP_PX);
};

/**
 * @param {HTMLElement} stage
 * @param {Table} table
 * @param {() => void} onClose
 * @returns {() => void} Removes the lid.
 */
export function openLid(stage, table, onClose) {
  const [width, height] = [table.cols * table.cellWidth, table.rows * table.cellHeight];
  const picture = h("img", { src: table.pictureUrl, alt: table.altText, draggable: "false" });
  const camera = new Camera({ width, height, largestScale: 1.5 }, () => {
    const { x, y, scale } = camera;
    picture.style.width = `${width * scale}px`;
    picture.style.translate = `${-x * scale}px ${-y * scale}px`;
  });
  const zoom = (/** @type {number} */ factor) =>
    camera.zoom(factor, { x: camera.width / 2, y: camera.height / 2 });
  const window = h(
    "div",
    {
      class: "table-lid__window",
      tabindex: 0,
      role: "group",
      "aria-label": gettext("The picture. Plus and minus zoom it, and the arrow keys move it."),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        if ("+=-".includes(event.key)) zoom(event.key === "-" ? 1 / 1.4 : 1.4);
        byArrows((dx, dy) => camera.pan(-dx, -dy))(event);
      },
    },
    picture,
  );
  let size = stage.clientWidth > 700 ? 1 : 0;
  const place = { x: Infinity, y: 8 };

  /** @type {(dx: number, dy: number) => void} */
  function moveBy(dx, dy) {
    place.x = clamp(place.x + dx, 0, Math.max(0, stage.clientWidth - lid.offsetWidth));
    place.y = clamp(place.y + dy, 0, Math.max(0, stage.clientHeight - lid.offsetHeight));
    lid.style.translate = `${place.x}px ${place.y}px`;
  }
  function layOut() {
    const tallest = Math.max(120, stage.clientHeight * 0.7 - 44);
    camera.width = Math.max(
      150,
      Math.min(WIDTHS_PX[size], stage.clientWidth, (tallest * width) / height),
    );
    camera.height = Math.min(tallest, (camera.width * height) / width);
    Object.assign(window.style, { width: `${camera.width}px`, height: `${camera.height}px` });
    camera.set(camera.fitting({ x: 0, y: 0, width, height }, 0));
    moveBy(0, 0);
  }

  /** @type {(name: string, label: string, attributes: object) => HTMLElement} */
  const button = (name, label, attributes) =>
    h(
      "button",
      {
        class: "button button--quiet button--icon",
        "aria-label": label,
        title: label,
        ...attributes,
      },
      icon(name),
    );
  let grabbed = { x: 0, y: 0 };
  const handle = button("grip", gettext("Move the picture"), {
    class: "button button--quiet table-lid__handle",
    onkeydown: byArrows(moveBy),
    onpointerdown(/** @type {PointerEvent} */ event) {
      handle.setPointerCapture(event.pointerId);
      grabbed = { x: event.clientX - place.x, y: event.clientY - place.y };
    },
    onpointermove(/** @type {PointerEvent} */ { pointerId, clientX, clientY }) {
      if (!handle.hasPointerCapture(pointerId)) return;
      moveBy(clientX - grabbed.x - place.x, clientY - grabbed.y - place.y);
    },
  });
  function resize() {
    size = (size + 1) % (stage.clientWidth > 700 ? 3 : 2);
    layOut();
  }
  const lid = h(
    "section",
    { class: "table-lid", "aria-label": gettext("Box lid") },
    h(
      "div",
      { class: "table-lid__bar" },
      handle,
      button("classic:resize", gettext("Change its size"), { onclick: resize }),
      button("close", gettext("Close"), { onclick: onClose }),
    ),
    window,
  );

  const open = new AbortController();
  stage.append(lid);
  layOut();
  listenToZooming(window, camera, { signal: open.signal, oneFingerPans: true });
  addEventListener("resize", layOut, { signal: open.signal });
  return () => {
    open.abort();
    lid.remove();
  };
}
