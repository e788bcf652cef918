import { getSettings } from "./settings.js";

/** Milliseconds on, off, on. */
const PATTERNS = {
  tap: [6],
  pick: [8],
  drop: [12],
  merge: [14, 40, 20],
  error: [30, 50, 30],
  clear: [20, 60, 20, 60, 70],
  fail: [140],
};

/** @typedef {keyof typeof PATTERNS} VibrationName */

/**
 * Does nothing when vibration is off or the device has none.
 * @param {VibrationName} name
 */
export function vibrate(name) {
  if (getSettings().vibration && globalThis.navigator?.userActivation?.hasBeenActive) {
    navigator.vibrate?.(PATTERNS[name]);
  }
}
