/** The input layer's one entry point: gives a game every device. */
import { DragController } from "./controller.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";

/**
 * @typedef {object} Input
 * @property {() => void} cancel Ends whatever is held, as Escape does.
 * @property {() => void} detach Leaves no listener, timer or socket behind.
 */

/**
 * @template Target
 * @param {HTMLElement} element Points are normalised to its rectangle.
 * @param {import("./controller.js").Game<Target>} game
 * @returns {Input}
 */
export function attachInput(element, game) {
  const controller = new DragController(game);
  const attached = new AbortController();
  const { signal } = attached;
  const cancel = () => controller.cancel();

  listenToPointers(element, controller, { signal, everySample: Boolean(game.stride) });
  if (game.cursor) listenToKeys(element, controller, { signal, cursor: game.cursor });

  /** @param {KeyboardEvent} event */
  function cancelOnEscape(event) {
    if (event.key !== "Escape" || !controller.device) return;
    event.preventDefault();
    cancel();
  }
  addEventListener("keydown", cancelOnEscape, { signal, capture: true });
  addEventListener("blur", cancel, { signal });
  addEventListener("resize", cancel, { signal });
  document.addEventListener("visibilitychange", cancel, { signal });

  return {
    cancel,
    detach() {
      cancel();
      attached.abort();
    },
  };
}
