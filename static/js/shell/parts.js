/** Finds and updates the elements that a page's template marks with `data-part`. */

/** @param {string} name */
export const part = (name) =>
  /** @type {HTMLElement} */ (document.querySelector(`[data-part="${name}"]`));

/**
 * The page is drawn after every change; text that has not changed must cost no layout.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows a button as busy while its work is under way, and ignores presses meanwhile.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await work();
  } finally {
    button.ariaBusy = null;
  }
}
