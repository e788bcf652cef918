/** The input layer's one entry point: gives a game every device. */
import { getSettings, onSettingsChange } from "#js/shell/settings.js";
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
  followMotionSetting(element, controller, signal);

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

/**
 * Keeps a motion-capture socket open to whatever address the player's settings hold.
 * @template Target
 * @param {HTMLElement} element
 * @param {DragController<Target>} controller
 * @param {AbortSignal} attached
 */
function followMotionSetting(element, controller, attached) {
  let connection = new AbortController();
  let address = "";

  async function connect() {
    if (getSettings().motionCaptureUrl === address) return;
    address = getSettings().motionCaptureUrl;
    connection.abort();
    connection = new AbortController();
    const options = { address, signal: connection.signal };
    if (address) (await import("./motion.js")).listenToMotion(element, controller, options);
  }

  const unsubscribe = onSettingsChange(connect);
  attached.addEventListener("abort", () => {
    unsubscribe();
    connection.abort();
  });
  connect();
}
