/**
 * Crop with a live grid. It shows the server's overview of the upload, so it works as well for
 * HEIC and TIFF, which most browsers cannot draw.
 */

import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import * as frames from "./crop-frame.js";
import { mayChangePicture } from "./leaderboard-warning.js";
import { oneAtATime, segmented } from "./parts.js";
import { drawTiles, gridChoice } from "./playability.js";

/** @typedef {import("./crop-frame.js").Frame} Frame */

const SOFT_BELOW_PX = 500;
/** @type {Record<string, [number, number]>} */
const KEY_MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./store.js").WorkStore} store
 * @param {import("./store.js").Rules} rules
 * @param {import("./store.js").Level} level
 */
export function openCropDialog(store, rules, level) {
  const picture = level.source;
  if (!picture) return;
  let { aspect } = level;
  let frame = frames.fromCrop(picture.crop, picture, frames.ratioOf(aspect));
  const before = `${aspect} ${frames.toCrop(frame, picture)}`;

  const lines = h("div", { class: "tile-lines" });
  const corners = ["nw", "ne", "sw", "se"].map((corner) => h("span", { "data-corner": corner }));
  const label = gettext("Crop frame. Move it with the arrow keys.");
  const focusable = { tabindex: 0, role: "application", "aria-label": label, autofocus: true };
  const box = h("div", { class: "crop__frame", ...focusable }, lines, corners);
  const shade = h("div", { class: "crop__shade" });
  const image = h("img", { src: picture.overviewUrl, alt: "", draggable: "false" });
  const stage = h(
    "div",
    { class: "crop" },
    h("div", { class: "crop__picture" }, image, shade),
    box,
  );
  stage.style.setProperty("--ratio", `${picture.width / picture.height}`);
  const zoom = h("input", { type: "range", min: 0, max: 100, "aria-label": gettext("Zoom") });
  const soft = h("p", { class: "muted small crop__hint" });

  /** @param {Frame} next */
  const show = (next) => {
    frame = next;
    const height = frame.width / frame.ratio;
    for (const { style } of [box, shade]) {
      style.left = `${(frame.x / picture.width) * 100}%`;
      style.top = `${(frame.y / picture.height) * 100}%`;
      style.width = `${(frame.width / picture.width) * 100}%`;
      style.height = `${(height / picture.height) * 100}%`;
    }
    const { least, most } = frames.widthRange(picture, frame.ratio);
    zoom.value = `${((most - frame.width) / (most - least)) * 100}`;
    soft.textContent =
      Math.min(frame.width, height) < SOFT_BELOW_PX
        ? gettext("At this size the board will look soft.")
        : `${gettext("Drag the frame or its corners.")} ${nearest}`;
  };

  followPointers(stage, picture, () => frame, show);
  zoom.oninput = () => {
    const { least, most } = frames.widthRange(picture, frame.ratio);
    show(frames.resized(frame, picture, most - (zoom.valueAsNumber / 100) * (most - least)));
  };
  stage.onwheel = (event) => {
    event.preventDefault();
    show(frames.resized(frame, picture, frame.width * Math.exp(event.deltaY / 600)));
  };
  box.onkeydown = (event) => {
    const move = KEY_MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const step = frame.width / (event.shiftKey ? 8 : 40);
    const [x, y] = [frame.x + move[0] * step, frame.y + move[1] * step];
    show(frames.fitted({ ...frame, x, y }, picture));
  };

  const shapes = segmented(
    gettext("Shape"),
    rules.aspects.map((each) => [each, each]),
    aspect,
    (chosen) => {
      aspect = chosen;
      show(frames.reshaped(frame, picture, frames.ratioOf(aspect)));
    },
  );
  shapes.classList.add("crop__shapes");
  const nearest = format(gettext("%(shape)s is nearest to this picture."), {
    shape: frames.nearestAspect(rules.aspects, picture),
  });
  const grids = gridChoice(level, "3", (grid) => drawTiles(lines, Number(grid)));

  const save = h("button", { class: "button button--primary" }, gettext("Save crop"));
  save.onclick = oneAtATime(save, async () => {
    const crop = frames.toCrop(frame, picture);
    if (`${aspect} ${crop}` === before) return dialog.close();
    if (!(await mayChangePicture(store, level.levelId, gettext("Save crop")))) return;
    const path = `/levels/${level.levelId}/crop`;
    if (await store.attempt("PUT", path, { aspect, crop })) dialog.close();
  });
  const dialog = openDialog({
    title: gettext("Crop"),
    className: "dialog--sheet dialog--wide",
    body: [
      stage,
      soft,
      h("div", { class: "crop__zoom" }, icon("minus"), zoom, icon("plus")),
      h("div", { class: "crop__choices" }, shapes, grids),
    ],
    actions: [
      h("button", { class: "button", onclick: () => dialog.close() }, gettext("Cancel")),
      save,
    ],
  });
  drawTiles(lines, 3);
  show(frame);
}

/**
 * One pointer moves the frame or a corner; two pinch it.
 * @param {HTMLElement} stage
 * @param {import("./crop-frame.js").Size} picture
 * @param {() => Frame} current
 * @param {(frame: Frame) => void} show
 */
function followPointers(stage, picture, current, show) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {{ frame: Frame, points: PointerEvent[], corner?: string | null }} */
  let start = { frame: current(), points: [] };
  /** @type {(a: PointerEvent, b: PointerEvent) => number} */
  const span = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;

  stage.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const corner = /** @type {Element} */ (event.target).getAttribute("data-corner");
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    start = { frame: current(), points: [...pointers.values()], corner };
  };
  stage.onlostpointercapture = (event) => {
    pointers.delete(event.pointerId);
    start = { frame: current(), points: [...pointers.values()] };
  };
  stage.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, event);
    const { frame, corner, points } = start;
    const [first, second] = pointers.values();
    if (!first || !points[0]) return;
    if (second && points[1]) {
      const spread = span(first, second) / span(points[0], points[1]);
      return show(frames.resized(frame, picture, frame.width * spread));
    }
    const scale = picture.width / stage.clientWidth;
    const dx = (first.clientX - points[0].clientX) * scale;
    const dy = (first.clientY - points[0].clientY) * scale;
    show(
      corner
        ? frames.cornerDragged(frame, picture, corner, dx, dy)
        : frames.fitted({ ...frame, x: frame.x + dx, y: frame.y + dy }, picture),
    );
  };
}
