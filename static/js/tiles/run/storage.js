/** Browser storage that may be full, forbidden or tampered with; the game goes on without it. */

const PREFIX = "tilelight.jigsaw.";

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [area]
 * @returns {any}
 */
export function readStored(key, area = "localStorage") {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function writeStored(key, value, area = "localStorage") {
  try {
    if (value === null) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // A ranked run still has the server's copy.
  }
}
