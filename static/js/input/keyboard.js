/** Arrows move the game's cursor; Space or Enter picks up and puts down; with Shift they tap. */

/**
 * @import {Cursor, DragController} from "./controller.js"
 * @import {Point} from "./geometry.js"
 */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @template Target
 * @param {HTMLElement} element
 * @param {DragController<Target>} controller
 * @param {{signal: AbortSignal, cursor: Cursor}} options
 */
export function listenToKeys(element, controller, { signal, cursor }) {
  /** @param {KeyboardEvent} event */
  function keyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const holding = controller.device === "keyboard";
    const direction = cursor.keys?.[event.code] ?? ARROWS[event.key];
    if (direction) {
      event.preventDefault();
      const point = cursor.step(direction, holding);
      if (point) controller.move("keyboard", point);
    } else if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (event.repeat) return;
      if (!holding) controller.press("keyboard", cursor.position());
      if (holding || event.shiftKey) controller.release("keyboard");
    }
  }

  /** @param {FocusEvent} event */
  function focusOut({ relatedTarget }) {
    const stillInside = relatedTarget instanceof Node && element.contains(relatedTarget);
    if (!stillInside) controller.cancel("keyboard");
  }

  element.addEventListener("keydown", keyDown, { signal });
  element.addEventListener("focusout", focusOut, { signal });
}
