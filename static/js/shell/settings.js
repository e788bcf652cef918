/**
 * The player's settings, kept in this browser and shared by its tabs.
 * @typedef {object} Settings
 * @property {boolean} sound
 * @property {boolean} vibration
 * @property {boolean} hideClock Games show no time until their result.
 * @property {"system" | "dark" | "light"} theme
 * @property {"system" | "reduce" | "full"} motion
 * @property {string} motionCaptureUrl A WebSocket address, or "" for none.
 */

const KEY = "tilelight:settings";
const PANEL = "tilelight:settings-panel";

/** @returns {Settings} */
function read() {
  /** @type {any} */
  const values = {
    sound: true,
    vibration: true,
    hideClock: false,
    theme: "system",
    motion: "system",
    motionCaptureUrl: "",
  };
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    for (const name in values) {
      if (typeof stored[name] === typeof values[name]) values[name] = stored[name];
    }
  } catch {
    // Blocked or damaged storage leaves the defaults.
  }
  return values;
}

let current = read();

/** @type {(type: string, detail: unknown) => void} */
const emit = (type, detail) => dispatchEvent(new CustomEvent(type, { detail }));

/** @type {(type: string, listener: (detail: any) => void) => () => void} */
const subscribe = (type, listener) => {
  const relay = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
  addEventListener(type, relay);
  return () => removeEventListener(type, relay);
};

/** @returns {Readonly<Settings>} */
export const getSettings = () => current;

/** @param {Partial<Settings>} changes */
export function updateSettings(changes) {
  current = { ...current, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // The change still holds for this page.
  }
  emit(KEY, current);
}

/**
 * Returns a function that unsubscribes.
 * @param {(settings: Settings) => void} listener
 */
export const onSettingsChange = (listener) => subscribe(KEY, listener);

/**
 * Tells when the panel opens and closes. Returns a function that unsubscribes.
 * @param {(open: boolean) => void} listener
 */
export const onSettingsPanel = (listener) => subscribe(PANEL, listener);

/** The player's choice, or else the system's. */
export const reducedMotion = () => document.documentElement.dataset.motion === "reduce";

let panelOpen = false;

/** Resolves when the panel has closed. */
export async function openSettings() {
  if (panelOpen) return;
  panelOpen = true;
  emit(PANEL, true);
  try {
    await (await import("./settings-panel.js")).showSettingsPanel();
  } finally {
    panelOpen = false;
    emit(PANEL, false);
  }
}

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key !== KEY) return;
  current = read();
  emit(KEY, current);
});
